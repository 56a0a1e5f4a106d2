package review

import (
	"lastone/engine"
	"lastone/internal/library"
	"lastone/scenes/internal/screen"
)

// The kinds of bookmark of Moves and Story. The game is that of the screen beneath.
const (
	Kind      screen.Kind = "review"
	StoryKind screen.Kind = "story"
)

// Bookmark implements screen.Bookmarker.
func (r *Moves) Bookmark() screen.Bookmark { return Kind.Bookmark().WithNumber("move", r.move) }

// Restore returns to the move of a bookmark.
func (r *Moves) Restore(b screen.Bookmark) {
	if move := b.Number("move", 0, r.Match.Len()-1); move != r.move {
		r.choose(move)
	}
}

// Recorded gives the game that a replay of this screen shows.
func (r *Moves) Recorded() (*engine.Match, library.Origin) { return r.Match, r.origin }

// Bookmark implements screen.Bookmarker.
func (*Story) Bookmark() screen.Bookmark { return StoryKind.Bookmark() }

// Recorded gives the game that a replay of this screen shows.
func (s *Story) Recorded() (*engine.Match, library.Origin) { return s.Match, s.origin }
