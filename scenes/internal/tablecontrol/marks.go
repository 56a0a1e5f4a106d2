package tablecontrol

import (
	"slices"
	"strconv"

	"lastone/internal/lang"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
	"lastone/internal/ui/sound"
	"lastone/scenes/internal/screen"
)

const stripIDs ui.IDSeries = "strip-"

// marks are a player's own notes on the game's numbers. Nothing judges them, and they are no part of the match.
type marks struct {
	shown   bool
	numbers []int // replaced and never edited, so that the next game may share them
	first   int   // the lowest number in view, or 0 while the strip follows the count
}

// inheritMarks keeps the marks of the table before, if the same moves win here: the opponent and the start may differ.
func (s *Controller) inheritMarks(before *Controller) {
	a, b := s.Rules(), before.Rules()
	s.marks.shown = before.marks.shown
	if a.Game == b.Game && s.Game.SameBestMoves(a, b) {
		s.marks.numbers = before.marks.numbers
	}
}

// WithMarks adds the player's marks to a screen's bookmark.
func (s *Controller) WithMarks(b screen.Bookmark) screen.Bookmark {
	if s.marks.shown {
		b = b.With("strip", "shown")
	}
	for _, n := range s.marks.numbers {
		b = b.WithNumber("noted", n)
	}
	return b
}

// RestoreMarks gives a scene that was opened again the marks in its bookmark, if it has a table.
func RestoreMarks(scene screen.Scene, b screen.Bookmark) {
	s := controllerOf(scene)
	if s == nil {
		return
	}
	s.marks = marks{shown: b.Values.Has("strip")}
	for _, text := range b.Values["noted"] {
		if n, err := strconv.Atoi(text); err == nil {
			s.marks.numbers = append(s.marks.numbers, n)
		}
	}
}

// MarksAction shows or hides the strip. Draw adds it, last, wherever a person may move and the screen has not.
func (s *Controller) MarksAction() ui.Button {
	label := lang.T("strip.show")
	if s.marks.shown {
		label = lang.T("strip.hide")
	}
	return ui.Button{ID: "marks", Label: label, Command: input.Marks, Do: func() {
		s.marks.shown, s.marks.first = !s.marks.shown, 0
		if s.marks.shown {
			s.shell.Speak(lang.T("strip.about"))
		}
	}}
}

func (s *Controller) toggleMark(n int) {
	numbers := slices.Clone(s.marks.numbers)
	if i := slices.Index(numbers, n); i >= 0 {
		numbers = slices.Delete(numbers, i, i+1)
	} else {
		numbers = append(numbers, n)
	}
	s.marks.numbers = numbers
	s.shell.Play(sound.Focus)
}

// PressStrip moves the focus onto the strip when its key is pressed, and along it or off it with the arrows.
// It reports whether it used up the press.
func (s *Controller) PressStrip(event input.Event, command input.Command) bool {
	counts, highest := s.Game.NumberLine(s.Rules(), s.State())
	state := s.shell.State()
	n := stripIDs.Number(state.Focus)
	switch {
	case command == input.Marks && !s.marks.shown:
		state.FocusOn(stripIDs.ID(max(counts[0], 1)))
		return false
	case n == 0:
		return false
	case command == input.Left:
		n--
	case command == input.Right:
		n++
	case command == input.Up || command == input.Down:
		s.Focus("")
		return true
	case event.Key == input.KeyHome:
		n = 1
	case event.Key == input.KeyEnd:
		n = highest
	default:
		return false
	}
	s.Focus(stripIDs.ID(min(max(n, 1), highest)))
	return true
}
