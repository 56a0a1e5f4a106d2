package teachers

import (
	"slices"

	"lastone/internal/classroom"
	"lastone/internal/journey"
	"lastone/internal/lang"
	"lastone/internal/ui"
	"lastone/scenes/internal/screen"
)

// stopList ticks the Journey's stops for the form beneath it.
type stopList struct {
	screen.Static
	form    *Form
	islands []journey.Island
}

// OpenStops shows the list from which the stops are chosen.
func (form *Form) OpenStops() {
	form.services.Shell.Push(&stopList{form: form, islands: journey.Islands()})
}

func (*stopList) Bookmark() screen.Bookmark { return StopsKind.Bookmark() }

const stopIDs ui.IDSeries = "stop-"

func (s *stopList) toggle(number int) {
	form := s.form
	if i := slices.Index(form.stops, number); i >= 0 {
		form.setStops(slices.Delete(form.stops, i, i+1))
	} else if len(form.stops) < classroom.MostStops {
		form.setStops(append(form.stops, number))
	} else {
		form.services.Shell.Refuse(stopIDs.ID(number))
		form.services.Shell.Tell(lang.T("teachers.most-stops").N(classroom.MostStops))
	}
}

func (s *stopList) View(f *ui.Frame) {
	form := s.form
	c := form.services.layout(lang.T("teachers.choose"))
	c.Width = pageWidth
	buttons := []ui.Button{
		{ID: "clear", Label: lang.T("teachers.clear"), Do: func() { form.setStops(nil) }},
		{
			ID: "done", Label: lang.T("teachers.done").N(len(form.stops)), Short: lang.T("action.ok"),
			Do: form.services.Shell.Back,
		},
	}
	form.services.Shell.Page(f, c, buttons, func(column *ui.Column) {
		right := screen.SecondColumn(f, column)
		for i, island := range s.islands {
			side := column
			if 2*i >= len(s.islands) {
				side = right
			}
			screen.HeadingRow(f, side, island.Name)
			for place, stop := range island.Stops {
				screen.OptionRow(f, side, ui.Button{
					ID: stopIDs.ID(stop.Number), Label: island.Caption(place), On: slices.Contains(form.stops, stop.Number),
					Do: func() { s.toggle(stop.Number) },
				}, stop.About)
			}
		}
		column.Join(right)
	})
}

// topicList chooses what the closing check asks, for the form beneath it.
type topicList struct {
	screen.Static
	form *Form
}

// OpenTopics shows the list from which the closing check is chosen.
func (form *Form) OpenTopics() { form.services.Shell.Push(&topicList{form: form}) }

func (*topicList) Bookmark() screen.Bookmark { return TopicsKind.Bookmark() }

func (t *topicList) View(f *ui.Frame) {
	form := t.form
	form.services.Shell.Page(f, form.services.layout(lang.T("teachers.check")), nil, func(column *ui.Column) {
		f.Note(column, lang.T("teachers.check-about"))
		topics := classroom.Topics()
		inPairs(column, len(topics), 700, func(side *ui.Column, i int) {
			topic, chosen := topics[i], topics[i] == form.check
			screen.OptionRow(f, side, ui.Button{
				ID: ui.IDSeries("topic-").ID(i + 1), Label: topic.Name(), On: chosen, Default: chosen, Do: func() {
					form.picked = true
					form.setCheck(topic)
					form.services.Shell.Back()
				},
			}, lang.Text{})
		})
	})
}
