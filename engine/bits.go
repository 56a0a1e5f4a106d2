package engine

import "math/bits"

// widthOf is the fewest bits that hold the numbers from 0 to largest.
func widthOf(largest int) int { return bits.Len(uint(max(largest, 0))) }

// bitWriter packs numbers of any width, highest bit first.
type bitWriter struct {
	bytes  []byte
	used   int
	format int
}

func (w *bitWriter) flag(set bool) {
	if w.used%8 == 0 {
		w.bytes = append(w.bytes, 0)
	}
	if set {
		w.bytes[w.used/8] |= 0x80 >> (w.used % 8)
	}
	w.used++
}

func (w *bitWriter) write(value, width int) {
	for bit := width - 1; bit >= 0; bit-- {
		w.flag(value>>bit&1 == 1)
	}
}

// count writes five bits at a time, lowest first, each followed by whether more come.
func (w *bitWriter) count(n int) {
	for more := true; more; n >>= 5 {
		more = n >= 1<<5
		w.write(n, 5)
		w.flag(more)
	}
}

func (w *bitWriter) text(s string) {
	w.count(len(s))
	for _, b := range []byte(s) {
		w.write(int(b), 8)
	}
}

// bitReader reads what a bitWriter wrote. Past the end it gives zeros and sets overrun.
type bitReader struct {
	bytes   []byte
	used    int
	overrun bool
	format  int
}

func (r *bitReader) read(width int) int {
	if r.used+width > 8*len(r.bytes) {
		r.overrun = true
		return 0
	}
	value := 0
	for range width {
		value = value<<1 | int(r.bytes[r.used/8]>>(7-r.used%8)&1)
		r.used++
	}
	return value
}

// count refuses more items than the remaining bits, or a record, could hold.
func (r *bitReader) count(itemWidth int) int {
	n := 0
	for shift := 0; shift < 30; shift += 5 {
		n |= r.read(5) << shift
		if r.read(1) == 0 {
			break
		}
	}
	if n > (8*len(r.bytes)-r.used)/itemWidth || n > MaxRecordSize/len(" 1") {
		r.overrun = true
		return 0
	}
	return n
}

func (r *bitReader) text() string {
	text := make([]byte, r.count(8))
	for i := range text {
		text[i] = byte(r.read(8))
	}
	return string(text)
}
