// Package languages is the screen on which a language is chosen.
package languages

import (
	"lastone/internal/gfx/geom"
	"lastone/internal/lang"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
	"lastone/scenes/internal/screen"
)

// Kind is the kind of its bookmark.
const Kind screen.Kind = "languages"

// A Chooser changes the language.
type Chooser interface {
	// CanShow reports whether there is a font for a language.
	CanShow(info lang.Info) bool
	// Choose asks for a language, or with no tag for the device's.
	Choose(tag lang.Tag)
	// Settled reports whether the last choice has been met or refused.
	Settled() bool
}

// Screen names each language in its own words.
type Screen struct {
	shell   *screen.Shell
	chooser Chooser
	unshown map[lang.Tag]bool
	awaited input.ID // the choice that is on its way
	chosen  lang.Tag
}

// New returns the screen.
func New(shell *screen.Shell, chooser Chooser) *Screen {
	s := &Screen{shell: shell, chooser: chooser, unshown: map[lang.Tag]bool{}}
	for _, info := range lang.Supported() {
		s.unshown[info.Tag] = !chooser.CanShow(info)
	}
	return s
}

// Bookmark implements screen.Bookmarker.
func (*Screen) Bookmark() screen.Bookmark { return Kind.Bookmark() }

// Update closes the screen once the chosen language is in use.
func (s *Screen) Update(float64) bool {
	if s.awaited == "" || !s.chooser.Settled() {
		return false
	}
	s.awaited = ""
	if s.chosen == "" || s.chosen == s.shell.Words.Tag {
		s.shell.Back()
	}
	return true
}

func (s *Screen) button(id input.ID, label lang.Text, tag lang.Tag) ui.Button {
	if id == s.awaited {
		label = lang.T("language.loading")
	}
	return ui.Button{ID: id, Label: label, Do: func() {
		s.awaited, s.chosen = id, tag
		s.chooser.Choose(tag)
	}}
}

// View implements screen.Scene.
func (s *Screen) View(f *ui.Frame) {
	c := screen.Layout{Title: lang.T("language.title"), Actions: []ui.Button{s.shell.BackAction()}}
	s.shell.Page(f, c, nil, func(column *ui.Column) {
		const columns = 2
		var row geom.Rect
		for i, info := range lang.Supported() {
			if i%columns == 0 {
				row = column.Next(f.Pick(76, 68, 52))
			}
			b := s.button(input.ID("language-"+info.Tag), lang.Raw(info.Name), info.Tag)
			b.Toggles, b.On, b.Default, b.Language = true, info.Tag == f.Words.Tag, info.Tag == f.Words.Tag, info.Tag
			if s.unshown[info.Tag] {
				b.Label, b.Language = lang.T("language.lacks-font").With("language", info.Title()), ""
				b.Disabled, b.Explains = true, true
			}
			f.Button(row.Cell(i%columns, columns, 1, column.Gap), b)
		}
		f.Choice(column.Next(f.RowHeight()), s.button("language-device", lang.T("language.device"), ""), lang.Text{})
		if f.Words.Tag != lang.Source {
			f.Note(column, lang.T("language.made"))
		}
	})
}
