package teachersfile

import (
	"errors"
	"slices"

	"lastone/internal/backup"
	"lastone/internal/classroom"
	"lastone/internal/lang"
	"lastone/internal/library"
	"lastone/internal/linefile"
	"lastone/internal/unpack"
	"lastone/scenes/internal/screen"
)

// An opening is of the files of one drop.
type opening struct {
	at       float64
	merges   []*library.Merge // those that are not done
	finished bool
	added    backup.Counts
	parts    []backup.Part
	beside   bool     // there were loose hand-ins round a file
	disputed []string // names of classes
	troubles []lang.Text
}

func (o *opening) busy() bool { return len(o.merges) > 0 }

// Refusal says why a teacher's file is refused.
func Refusal(err error) lang.Text {
	switch {
	case errors.Is(err, backup.ErrCutOff):
		return lang.T("backup.cut-off")
	case errors.Is(err, unpack.ErrTooLarge):
		return lang.T("backup.too-large")
	case errors.Is(err, linefile.ErrNewer):
		return lang.T("backup.newer")
	}
	return lang.T("backup.damaged")
}

// Open merges a file over the next ticks.
func (s *Screen) Open(file *backup.File) {
	o := &s.opening
	if !o.busy() && s.shell.Now-o.at > screen.OneDrop {
		*o = opening{parts: o.parts}
		if !o.lacksParts() {
			o.parts = nil
		}
	}
	o.at, o.finished = s.shell.Now, false
	o.merges, o.parts = append(o.merges, s.library.MergeTeachersFile(file)), append(o.parts, file.Parts...)
	o.beside = o.beside || classroom.Sniff(file.Beside) == classroom.HandInCode
}

func (s *Screen) mergeStep() {
	o := &s.opening
	merge := o.merges[0]
	merge.Step()
	if !merge.Done() {
		return
	}
	o.merges = o.merges[1:]
	o.added.Classes += merge.Added.Classes
	o.added.Tasks += merge.Added.Tasks
	o.added.HandIns += merge.Added.HandIns
	o.disputed = append(o.disputed, merge.Disputed...)
	for _, task := range merge.Overfull {
		o.troubles = append(o.troubles, lang.Labelled(task.Heading(), lang.T("report.full")))
	}
	if o.busy() {
		return
	}
	if cause, unsaved := s.library.Unsaved(library.Reports); unsaved {
		o.troubles = append(o.troubles, lang.T("backup.unsaved").With("cause", screen.CauseText(cause)))
	}
	o.finished = true
	s.shell.State().Scroll = 0
	result := o.result()
	s.shell.Speak(lang.Sentences(slices.Concat([]lang.Text{result.heading}, result.lines)...))
}

// lacksParts reports whether the last file was one of several, of which some have not been opened here.
func (o *opening) lacksParts() bool {
	if len(o.parts) == 0 {
		return false
	}
	of, seen := o.parts[len(o.parts)-1].Of, map[int]bool{}
	for _, part := range o.parts {
		if part.Of == of {
			seen[part.Number] = true
		}
	}
	return len(seen) < of
}

// result says how the opening went.
func (o *opening) result() news {
	n := news{heading: lang.T("backup.added"), good: true}
	var gains []lang.Text
	for _, figure := range figures(o.added) {
		if figure.count > 0 {
			gains = append(gains, lang.Labelled(figure.label, lang.Number(figure.count)))
		}
	}
	switch {
	case o.troubles != nil:
		n = news{heading: lang.T("backup.incomplete"), lines: slices.Clone(o.troubles)}
	case gains == nil && o.disputed != nil:
		n.heading = lang.T("backup.nothing-new")
	case gains == nil:
		n.heading, n.lines = lang.T("backup.nothing-new"), []lang.Text{lang.T("backup.all-here")}
	default:
		n.lines = []lang.Text{lang.Details(gains...)}
	}
	if o.disputed != nil {
		n.lines = append(n.lines, lang.T("backup.disputed").With("classes", lang.List(lang.Each(o.disputed, lang.Raw)...)))
	}
	if o.lacksParts() {
		last := o.parts[len(o.parts)-1]
		n.good, n.lines = false, append(n.lines, lang.T("backup.one-part").Int("part", last.Number).Int("all", last.Of))
	}
	if o.beside {
		n.good, n.lines = false, append(n.lines, lang.T("backup.beside"))
	}
	return n
}
