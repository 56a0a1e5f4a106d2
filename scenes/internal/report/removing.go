package report

import (
	"slices"

	"lastone/internal/classroom"
	"lastone/internal/lang"
	"lastone/scenes/internal/screen"
)

// remove takes hand-ins out of the report, given as Found.Stored gives them, which an older release may not have.
func (r *Screen) remove(stored []string) {
	unwanted := map[string]bool{} // has every text that the report names
	for i := range r.report.Pupils {
		for _, text := range r.report.Pupils[i].Texts {
			unwanted[text] = false
		}
	}
	for _, text := range stored {
		unwanted[text] = true
	}
	r.library.RemoveHandIns(r.task.ID, slices.DeleteFunc(slices.Clone(r.texts), func(text string) bool {
		if goes, named := unwanted[text]; named {
			return !goes
		}
		return !slices.ContainsFunc(classroom.Restore(text), func(f classroom.Found) bool { return unwanted[f.Stored()] })
	}))
	r.follow()
}

// askToRemovePupil leaves the pupil's page if the teacher agrees.
func (r *Screen) askToRemovePupil(pupil *classroom.Pupil) {
	r.shell.Push(&screen.Question{
		Shell: r.shell, Title: lang.T("report.remove-title"), Verb: lang.T("players.remove-verb"),
		Text: lang.T("report.remove-text").Raw("name", pupil.Name),
		Agreed: func() {
			r.remove(pupil.Texts)
			r.shell.Back()
			r.shell.Tell(lang.T("report.removed"))
		},
	})
}

func (r *Screen) askToRemoveRemark(remark classroom.Remark) {
	r.shell.Push(&screen.Question{
		Shell: r.shell, Title: lang.T("report.remove-remark"), Verb: lang.T("players.remove-verb"), Text: remark.Text,
		Agreed: func() { r.remove(remark.Texts) },
	})
}
