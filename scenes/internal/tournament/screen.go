package tournament

import (
	"errors"
	"strings"

	"lastone/internal/classbook"
	"lastone/internal/lang"
	pairing "lastone/internal/tournament"
	"lastone/internal/ui"
	"lastone/internal/usertext"
	"lastone/scenes/internal/screen"
)

// Kind is the kind of Screen's bookmark.
const Kind screen.Kind = "tournament"

// usualEntrants is a class in pairs.
const usualEntrants = 14

// Screen takes a number of entrants, or their names. It keeps no name, not even for a reload.
type Screen struct {
	draw
	takeClass func()
	count     int // of entrants, while there are no names
	typed     ui.Editor
}

// New returns the screen, with any choices that a bookmark holds.
func New(services Services, takeClass func(), b screen.Bookmark) *Screen {
	s := &Screen{draw: draw{Services: services}, takeClass: takeClass, count: usualEntrants}
	if b.Values.Has("entrants") {
		s.count = b.Number("entrants", pairing.FewestEntrants, pairing.MostEntrants)
		s.chosenRounds = b.Number("rounds", 0, pairing.MostEntrants)
	}
	return s
}

// Bookmark implements screen.Bookmarker.
func (s *Screen) Bookmark() screen.Bookmark {
	return Kind.Bookmark().WithNumber("entrants", s.count).WithNumber("rounds", s.chosenRounds)
}

// namesIn reads the field. Namesakes all stay, since the sheet numbers them, and "Ann and Bo" is one team.
func namesIn(line string) (names []string) {
	for _, name := range usertext.List(strings.NewReplacer(";", ",", "؛", ",", "；", ",").Replace(line)) {
		name = usertext.Clean(usertext.Shorten(usertext.Tidy(name), usertext.NameLength))
		if name != "" {
			names = append(names, name)
		}
	}
	return names
}

// TakeLines takes a paste of several lines whole, where the field would join them.
func (s *Screen) TakeLines(text string) { s.TakeList(text) }

// TakeList adds a pasted or dropped list to the names.
func (s *Screen) TakeList(text string) {
	readings, err := classbook.ReadList(text)
	names := namesIn(s.typed.Text())
	if err == nil {
		for _, name := range readings[0].Names {
			names = append(names, strings.Join(namesIn(name), " ")) // in the field, a comma would make two of it
		}
	}
	switch {
	case errors.Is(err, classbook.ErrTooMany) || len(names) > pairing.MostEntrants:
		s.Shell.Tell(rangeText())
	case err != nil:
		s.Shell.Tell(lang.T("tournament.names-about"))
	default:
		s.typed.Set(strings.Join(names, ", "))
		return
	}
	s.Shell.Refuse("names")
}

func (s *Screen) askCount() {
	s.Shell.Push(&screen.Prompt{
		Shell: s.Shell, Background: ui.Blue, Title: lang.T("tournament.entrants"), Editor: ui.Editor{Limit: 3}, Numeric: true,
		Label: lang.T("setup.range").Int("low", pairing.FewestEntrants).Int("high", pairing.MostEntrants),
		Accept: func(text string) lang.Text {
			count, isNumber := usertext.Number(text)
			if !isNumber || !playable(count) {
				return rangeText()
			}
			s.count = count
			return lang.Text{}
		},
	})
}

// View implements screen.Scene.
func (s *Screen) View(f *ui.Frame) {
	names := ui.Memo(f, typedNames(s.typed.Text()), func(text typedNames) []string { return namesIn(string(text)) })
	named := len(names) > 0
	if !named {
		names = make([]string, s.count)
	}
	s.page(f, 0, names, func(column *ui.Column) {
		label := lang.T("tournament.names")
		f.Field(column.Next(f.RowHeight()), 0, ui.Field{ID: "names", Label: label, Placeholder: label, Editor: &s.typed})
		if named {
			f.Note(column, lang.Labelled(lang.T("tournament.entrants"), lang.Number(len(names))))
		} else {
			f.Note(column, lang.T("tournament.names-about"))
			f.Stepper(column.Next(f.RowHeight()), ui.Stepper{
				ID: "entrants", Label: lang.T("tournament.entrants"), Value: lang.Number(s.count), Enter: s.askCount,
				Adjust: func(by int) { s.count = min(max(s.count+by, pairing.FewestEntrants), pairing.MostEntrants) },
			})
		}
		s.viewRounds(f, column, len(names))
		if len(s.Classes()) > 0 {
			f.Choice(column.Next(f.RowHeight()), ui.Button{ID: "take-class", Label: lang.T("tournament.take-class"), Do: s.takeClass}, lang.Text{})
		}
	})
}

// typedNames is the text of the field, as a frame's memo knows it.
type typedNames string
