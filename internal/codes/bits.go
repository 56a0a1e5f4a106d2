package codes

import (
	"math/bits"
	"unicode/utf8"
)

// Width is the fewest bits that hold the numbers from 0 to largest.
func Width(largest int) int { return bits.Len(uint(max(largest, 0))) }

// A Writer packs values, highest bit first. Its zero value is empty.
type Writer struct {
	bytes []byte
	used  int
}

// Bytes returns all that was written, padded with zeros.
func (w *Writer) Bytes() []byte { return w.bytes }

// Flag writes one bit.
func (w *Writer) Flag(set bool) {
	if w.used%8 == 0 {
		w.bytes = append(w.bytes, 0)
	}
	if set {
		w.bytes[w.used/8] |= 0x80 >> (w.used % 8)
	}
	w.used++
}

// Bits writes the lowest bits of a value.
func (w *Writer) Bits(value, width int) {
	for bit := width - 1; bit >= 0; bit-- {
		w.Flag(value>>bit&1 == 1)
	}
}

// Word writes 32 bits.
func (w *Writer) Word(value uint32) {
	w.Bits(int(value>>16), 16)
	w.Bits(int(value&0xffff), 16)
}

// Number writes an Exp-Golomb code of order 2: three bits up to 3, five up to 11, seven up to 27.
func (w *Writer) Number(n int) {
	n = max(n, 0) + 4
	w.Bits(n, 2*Width(n)-3)
}

// Count writes five bits at a time, lowest first, each followed by whether more come. A game's code uses it.
func (w *Writer) Count(n int) {
	for more := true; more; n >>= 5 {
		more = n >= 1<<5
		w.Bits(n, 5)
		w.Flag(more)
	}
}

// Raw writes the bytes of a text, without its length.
func (w *Writer) Raw(text string) {
	for _, b := range []byte(text) {
		w.Bits(int(b), 8)
	}
}

// Text writes a Number of bytes, and then those.
func (w *Writer) Text(text string) {
	w.Number(len(text))
	w.Raw(text)
}

// A Reader reads what a Writer wrote. Once it has failed it gives only zeros, so one check at the end is enough.
type Reader struct {
	bytes  []byte
	used   int
	failed bool
}

// NewReader reads from the start of some bytes.
func NewReader(bytes []byte) *Reader { return &Reader{bytes: bytes} }

// Left is the number of bits that have not been read.
func (r *Reader) Left() int { return 8*len(r.bytes) - r.used }

// Require makes the reader fail unless a condition holds.
func (r *Reader) Require(holds bool) { r.failed = r.failed || !holds }

// Failed reports whether a read went past the end, or a value was out of range.
func (r *Reader) Failed() bool { return r.failed }

// Finish reads the padding, and reports whether nothing failed and nothing else was left.
func (r *Reader) Finish() (whole bool) { return r.Left() < 8 && r.Bits(r.Left()) == 0 && !r.failed }

// Bits reads a value of some width.
func (r *Reader) Bits(width int) (value int) {
	r.Require(width <= r.Left())
	if r.failed {
		return 0
	}
	for range width {
		value = value<<1 | int(r.bytes[r.used/8]>>(7-r.used%8)&1)
		r.used++
	}
	return value
}

// Flag reads one bit.
func (r *Reader) Flag() bool { return r.Bits(1) == 1 }

// Word reads 32 bits.
func (r *Reader) Word() uint32 { return uint32(r.Bits(16))<<16 | uint32(r.Bits(16)) }

func (r *Reader) atMost(n, most int) int {
	r.Require(n <= most)
	if r.failed {
		return 0
	}
	return n
}

// Number reads what Writer.Number wrote, and fails above most.
func (r *Reader) Number(most int) int {
	const widest = 24
	width := 2
	for !r.Flag() && !r.failed {
		width++
		r.Require(width <= widest)
	}
	return r.atMost(1<<width+r.Bits(width)-4, most)
}

// Count reads what Writer.Count wrote, and fails above most.
func (r *Reader) Count(most int) int {
	n := 0
	for shift, more := 0, true; more && shift < 30; shift += 5 {
		n |= r.Bits(5) << shift
		more = r.Flag()
	}
	return r.atMost(n, most)
}

// Raw reads a text of so many bytes.
func (r *Reader) Raw(length int) string {
	text := make([]byte, length)
	for i := range text {
		text[i] = byte(r.Bits(8))
	}
	return string(text)
}

// Text reads what Writer.Text wrote, and fails unless it is UTF-8.
func (r *Reader) Text() string {
	text := r.Raw(r.Number(r.Left() / 8))
	r.Require(utf8.ValidString(text))
	return text
}
