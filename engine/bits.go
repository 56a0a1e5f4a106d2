package engine

import "lastone/internal/codes"

// A bitWriter packs a game's code in one format.
type bitWriter struct {
	codes.Writer
	format int
}

func (w *bitWriter) text(s string) {
	w.Count(len(s))
	w.Raw(s)
}

// A bitReader reads what a bitWriter wrote.
type bitReader struct {
	*codes.Reader
	format int
}

// count refuses more items than the remaining bits, or a record, could hold.
func (r *bitReader) count(itemWidth int) int {
	return r.Count(min(r.Left()/itemWidth, MaxRecordSize/len(" 1")))
}

func (r *bitReader) text() string { return r.Raw(r.count(8)) }
