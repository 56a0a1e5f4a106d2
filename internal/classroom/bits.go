package classroom

import (
	"math/bits"
	"unicode/utf8"
)

// bitWriter packs values, highest bit first. The engine keeps its own, since it imports only the standard library.
type bitWriter struct {
	bytes []byte
	used  int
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

func (w *bitWriter) word(value uint32) {
	w.write(int(value>>16), 16)
	w.write(int(value&0xffff), 16)
}

// number writes an Exp-Golomb code of order 2: three bits up to 3, five up to 11, seven up to 27.
func (w *bitWriter) number(n int) {
	n = max(n, 0) + 4
	w.write(n, 2*bits.Len(uint(n))-3)
}

func (w *bitWriter) text(text string) {
	w.number(len(text))
	for _, b := range []byte(text) {
		w.write(int(b), 8)
	}
}

// bitReader reads what a bitWriter wrote. After a fault it gives only zeros.
type bitReader struct {
	bytes  []byte
	used   int
	broken bool
}

func (r *bitReader) left() int { return 8*len(r.bytes) - r.used }

func (r *bitReader) require(holds bool) { r.broken = r.broken || !holds }

// endsWell reports whether all was sound, and only padding is left.
func (r *bitReader) endsWell() bool { return r.left() < 8 && r.read(r.left()) == 0 && !r.broken }

func (r *bitReader) read(width int) (value int) {
	if r.require(width <= r.left()); r.broken {
		return 0
	}
	for range width {
		value = value<<1 | int(r.bytes[r.used/8]>>(7-r.used%8)&1)
		r.used++
	}
	return value
}

func (r *bitReader) flag() bool { return r.read(1) == 1 }

func (r *bitReader) word() uint32 { return uint32(r.read(16))<<16 | uint32(r.read(16)) }

func (r *bitReader) number(most int) int {
	const widest = 24
	width := 2
	for !r.flag() && !r.broken {
		width++
		r.require(width <= widest)
	}
	n := 1<<width + r.read(width) - 4
	if r.require(n <= most); r.broken {
		return 0
	}
	return n
}

func (r *bitReader) text() string {
	text := make([]byte, r.number(r.left()/8))
	for i := range text {
		text[i] = byte(r.read(8))
	}
	r.require(utf8.Valid(text))
	return string(text)
}
