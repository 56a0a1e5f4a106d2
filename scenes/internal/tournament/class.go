package tournament

import (
	"slices"

	"lastone/internal/classbook"
	"lastone/internal/lang"
	pairing "lastone/internal/tournament"
	"lastone/internal/ui"
	"lastone/scenes/internal/screen"
)

// ClassKind is the kind of ClassScreen's bookmark.
const ClassKind screen.Kind = "tournament-class"

// ClassScreen pairs those of a class who are there.
type ClassScreen struct {
	draw
	place int // among the classes
	away  map[string]bool
}

// NewForClass returns the screen, with the choices that a bookmark holds.
func NewForClass(services Services, b screen.Bookmark) *ClassScreen {
	return &ClassScreen{
		draw:  draw{Services: services, chosenRounds: b.Number("rounds", 0, pairing.MostEntrants)},
		place: b.Number("class", 0, max(len(services.Classes())-1, 0)), away: map[string]bool{},
	}
}

// NamesPupils implements screen.Private.
func (*ClassScreen) NamesPupils() {}

// Bookmark implements screen.Bookmarker.
func (s *ClassScreen) Bookmark() screen.Bookmark {
	return ClassKind.Bookmark().WithNumber("class", s.place).WithNumber("rounds", s.chosenRounds)
}

// View implements screen.Scene.
func (s *ClassScreen) View(f *ui.Frame) {
	var class classbook.Class
	classes := s.Classes()
	if len(classes) > 0 { // another window may remove them
		class = classes[min(s.place, len(classes)-1)]
	}
	present := slices.DeleteFunc(slices.Clone(class.Pupils), func(name string) bool { return s.away[name] })
	const pageWidth, twoColumns = 1040, 700
	s.page(f, pageWidth, present, func(column *ui.Column) {
		list := column
		if f.Wide() && column.View.W >= twoColumns {
			list = column.Split(0.5)
		}
		f.Stepper(column.Next(f.RowHeight()), ui.Stepper{
			ID: "class", Label: lang.T("tournament.class"), Value: lang.Raw(class.Name), Elides: true, Adjust: func(by int) {
				s.place = screen.Cycle(s.place, by, max(len(classes)-1, 0))
				clear(s.away)
			},
		})
		s.viewRounds(f, column, len(present))
		f.Note(column, lang.Labelled(lang.T("tournament.entrants"), lang.Number(len(present))), lang.T("tournament.present"))
		for i, name := range class.Pupils {
			const switchRoom, pad = 170, 6
			height := max(f.RowHeight(), f.Height(lang.Raw(name), f.RowType(), list.View.W-switchRoom)+2*pad)
			f.Switch(list.Next(height), ui.IDSeries("present-").ID(i+1), lang.Raw(name), !s.away[name],
				func(on bool) { s.away[name] = !on })
		}
		column.Join(list)
	})
}
