package classroom

import (
	"errors"

	"lastone/internal/lang"
)

// RemarkKind says why a hand-in needs a word.
type RemarkKind uint8

// The kinds of remark. A pupil who has LaterTries or is a Namesake also has a row.
const (
	LaterTries RemarkKind = iota
	Namesake
	OtherTask
	Damaged
	Newer
)

// A Remark names a hand-in that is not simply a row.
type Remark struct {
	Kind RemarkKind
	Text lang.Text
}

func (r *Report) remark(kind RemarkKind, f Found, text lang.Text) {
	r.Remarks = append(r.Remarks, Remark{kind, text.Raw("name", f.HandIn.Name)})
}

func (r *Report) remarkOnUnused(f Found) {
	if f.Err == nil {
		r.remark(OtherTask, f, lang.T("class.other-task"))
		return
	}
	remark := Remark{Damaged, lang.T("class.unread")}
	if newer, ok := errors.AsType[NewerFormat](f.Err); ok {
		remark = Remark{Newer, lang.T("class.unread-newer").Int("format", int(newer))}
	}
	if f.Context != "" {
		remark.Text = lang.Sentences(remark.Text, lang.T("class.beside").Raw("words", f.Context))
	}
	r.Remarks = append(r.Remarks, remark)
}

func (r *Report) remarkOnTries() {
	for i := range r.Pupils {
		if p := &r.Pupils[i]; len(p.Later) > 0 {
			text := lang.Sentences(lang.T("class.first-counts").Raw("name", p.Name), p.LaterTries())
			r.Remarks = append(r.Remarks, Remark{LaterTries, text})
		}
	}
}
