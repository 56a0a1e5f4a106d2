package classroom

import (
	"strings"

	"lastone/internal/codes"
)

// Names lists the pupil, or both of a pair.
func (h HandIn) Names() []string {
	if h.Partner == "" {
		return []string{h.Name}
	}
	return []string{h.Name, h.Partner}
}

// Label is the name under which the work is reported.
func (h HandIn) Label() string { return strings.Join(h.Names(), " + ") }

// IsPair reports whether two pupils did the work together.
func (h HandIn) IsPair() bool { return h.Partner != "" }

// IsByPair reports whether the work is that of two pupils, who may be named in either order and any case of letters.
func (h HandIn) IsByPair(one, other string) bool {
	is := func(name, partner string) bool {
		return strings.EqualFold(h.Name, name) && strings.EqualFold(h.Partner, partner)
	}
	return h.IsPair() && (is(one, other) || is(other, one))
}

// writePartner ends a pair's code. That of one pupil has nothing in its place.
func (h HandIn) writePartner(w *codes.Writer) {
	if h.IsPair() {
		w.Text(h.Partner)
	}
}

func readPartner(r *codes.Reader) string {
	if r.Left() < 8 { // only padding
		return ""
	}
	return readName(r)
}
