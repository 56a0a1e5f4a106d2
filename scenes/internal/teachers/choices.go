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
	screen.Still
	form    *Form
	islands []journey.Island
}

func (m *Form) openStops() { m.desk.Shell.Push(&stopList{form: m, islands: journey.Islands()}) }

func (*stopList) Bookmark() screen.Bookmark { return stopsKind.Mark() }

func stopIDs() ui.Series { return "stop-" }

// toggle keeps the stops in the Journey's order, in which each builds on the last.
func (s *stopList) toggle(number int) {
	m := s.form
	if i := slices.Index(m.stops, number); i >= 0 {
		m.stops = slices.Delete(m.stops, i, i+1)
	} else if !m.add(number) {
		m.desk.Shell.Refuse(stopIDs().ID(number))
		m.desk.Shell.Tell(lang.T("teachers.most-stops").N(classroom.MostStops))
	}
	slices.SortFunc(m.stops, func(a, b int) int { return m.place(a) - m.place(b) })
}

func (s *stopList) View(f *ui.Frame) {
	m := s.form
	c := m.desk.chrome(lang.T("teachers.choose"))
	c.Width = pageWidth
	buttons := []ui.Button{
		{ID: "clear", Label: lang.T("teachers.clear"), Do: func() { m.stops = nil }},
		{
			ID: "done", Label: lang.T("teachers.done").N(len(m.stops)), Short: lang.T("action.ok"),
			Do: m.desk.Shell.Back,
		},
	}
	m.desk.Shell.Page(f, c, buttons, func(column *ui.Column) {
		right := beside(f, column)
		for i, island := range s.islands {
			side := column
			if 2*i >= len(s.islands) {
				side = right
			}
			heading(f, side, island.Name)
			for _, stop := range island.Stops {
				option(f, side, ui.Button{
					ID: stopIDs().ID(stop.Number), Label: stop.Title, On: slices.Contains(m.stops, stop.Number),
					Do: func() { s.toggle(stop.Number) },
				}, stop.About)
			}
		}
		column.Join(right)
	})
}

// topicList chooses what the closing check asks, for the form beneath it.
type topicList struct {
	screen.Still
	form *Form
}

func (m *Form) openTopics() { m.desk.Shell.Push(&topicList{form: m}) }

func (*topicList) Bookmark() screen.Bookmark { return topicsKind.Mark() }

func (t *topicList) View(f *ui.Frame) {
	m := t.form
	m.desk.Shell.Page(f, m.desk.chrome(lang.T("teachers.check")), nil, func(column *ui.Column) {
		f.Note(column, lang.T("teachers.check-about"))
		for i, topic := range classroom.Topics() {
			chosen := topic == m.check
			option(f, column, ui.Button{
				ID: ui.Series("topic-").ID(i + 1), Label: topic.Name(), On: chosen, Default: chosen, Do: func() {
					m.check = topic
					m.desk.Shell.Back()
				},
			}, lang.Text{})
		}
	})
}
