package classroom

import (
	"errors"
	"fmt"
	"slices"

	"lastone/internal/codes"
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
	TaskLink
)

// A Remark names a hand-in that is not simply a row.
type Remark struct {
	Kind RemarkKind
	Text lang.Text
	// Texts are what it is about, as Found.Stored gives them. A remark on a pupil's row has none.
	Texts []string
}

// remarkOnUnused names each hand-in that is no row, once. One that is put right goes with its pupil's instead.
func (r *Report) remarkOnUnused(pupils []*Pupil, unused, used []*Found) {
	const telling = 40 // fewer letters may be the same in two pupils' codes
	if len(unused) == 0 {
		return
	}
	amends, places, rows := newAmends(used), map[string]int{}, map[string]*Pupil{}
	for _, pupil := range pupils {
		pupil.Texts = slices.Clip(pupil.Texts) // earlier reports share them
		for _, text := range pupil.Texts {
			rows[text] = pupil
		}
	}
	for _, f := range unused {
		if good, amended := amends.of(*f); amended {
			rows[good.Text].Texts = append(rows[good.Text].Texts, f.Stored())
			continue
		}
		remark, key := r.remarkOn(*f), f.Text
		if len(f.Text) < telling || remark.Kind == TaskLink {
			key = f.Stored()
		}
		if f.remains.hasSeed && f.Sender != "" { // a cut code and its label are one
			key = fmt.Sprint(f.remains)
		}
		place, repeated := places[key]
		if !repeated {
			place, places[key] = len(r.Remarks), len(r.Remarks)
			r.Remarks = append(r.Remarks, remark)
		}
		if f.Sender != "" {
			r.Remarks[place].Text = remark.Text
		}
		r.Remarks[place].Texts = append(r.Remarks[place].Texts, f.Stored())
	}
}

func (r *Report) remarkOn(f Found) Remark {
	remark := Remark{Kind: Damaged, Text: lang.T("class.unread")}
	switch newer, isNewer := errors.AsType[codes.NewerFormat](f.Err); {
	case f.Err == nil && r.Task.Same(f.Task):
		return Remark{Kind: Damaged, Text: lang.T("class.misfit").Raw("name", f.HandIn.Label())}
	case f.Err == nil:
		return Remark{Kind: OtherTask, Text: lang.T("class.other-task").Raw("name", f.HandIn.Label())}
	case f.Sender != "":
		return Remark{Kind: Damaged, Text: lang.T("class.unread-from").Raw("name", f.Sender)}
	case errors.Is(f.Err, ErrTaskLink):
		remark = Remark{Kind: TaskLink, Text: lang.T("class.task-link")}
	case isNewer:
		remark = Remark{Kind: Newer, Text: lang.T("class.unread-newer").Int("format", int(newer))}
	}
	if f.Context != "" {
		remark.Text = lang.Sentences(remark.Text, lang.T("class.beside").Raw("words", f.Context))
	}
	return remark
}

func (r *Report) remarkOnTries() {
	for i := range r.Pupils {
		if p := &r.Pupils[i]; len(p.Later) > 0 {
			text := lang.Sentences(lang.T("class.first-counts").Raw("name", p.Name), p.LaterTries())
			r.Remarks = append(r.Remarks, Remark{Kind: LaterTries, Text: text})
		}
	}
}
