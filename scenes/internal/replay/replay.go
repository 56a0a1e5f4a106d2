// Package replay is the screen that shows a recorded game. It works on its own copy, and saves nothing.
package replay

import (
	"math"
	"strconv"

	"lastone/engine"
	"lastone/fonts"
	"lastone/internal/gfx/canvas"
	"lastone/internal/gfx/geom"
	"lastone/internal/lang"
	"lastone/internal/library"
	"lastone/internal/table"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
	"lastone/scenes/internal/screen"
	"lastone/scenes/internal/starter"
	"lastone/scenes/internal/tablecontrol"
)

// Screen implements screen.Scene.
type Screen struct {
	*tablecontrol.Controller

	shell   *screen.Shell
	starter *starter.Starter
	origin  library.Origin
	result  table.Result
	goal    int
	playing bool
}

// New shows one move of a game and pauses, or plays all of it from screen.FromTheDeal.
func New(shell *screen.Shell, starter *starter.Starter, match *engine.Match, origin library.Origin, move int) *Screen {
	r := &Screen{shell: shell, starter: starter, origin: origin, goal: move + 1, playing: move == screen.FromTheDeal}
	r.Controller = tablecontrol.New(shell, match.Fork(match.Len()), max(move, 0))
	r.Tokens.Swapped = origin.Swapped
	if r.playing {
		r.Deal()
	}
	return r
}

// Kind is the kind of its bookmark. The game is that of the screen beneath.
const Kind screen.Kind = "replay"

// Bookmark implements screen.Bookmarker.
func (r *Screen) Bookmark() screen.Bookmark { return r.withPlace(Kind.Bookmark()) }

func (r *Screen) withPlace(b screen.Bookmark) screen.Bookmark {
	return b.WithNumber("move", r.goal).With("playing", strconv.FormatBool(r.playing))
}

// Restore returns to the move of a bookmark, and plays on from there if it was playing.
func (r *Screen) Restore(b screen.Bookmark) {
	move, playing := b.Number("move", 0, r.Match.Len()), b.Values.Get("playing") != "false"
	if move > 0 || !playing {
		r.seek(move)
		r.playing = playing
	}
	if r.State().Over() {
		r.result = table.OldResult()
	}
}

// Recorded gives the game that a review of this screen shows.
func (r *Screen) Recorded() (*engine.Match, library.Origin) { return r.Match, r.origin }

// SharedKind is the kind of a Shared screen's bookmark, whose value "code" is the game.
const SharedKind screen.Kind = "shared"

// Shared shows a game that came from outside, and so is nowhere else to be found after a reload.
type Shared struct {
	*Screen
	code string
}

// NewShared plays someone's game from the deal.
func NewShared(shell *screen.Shell, starter *starter.Starter, match *engine.Match) *Shared {
	return &Shared{New(shell, starter, match, library.Origin{Borrowed: true}, screen.FromTheDeal), match.Code()}
}

// Bookmark implements screen.Bookmarker.
func (s *Shared) Bookmark() screen.Bookmark {
	return s.withPlace(SharedKind.Bookmark().With("code", s.code))
}

func (r *Screen) playOn() { r.starter.Branch(r.Match.Fork(r.goal), r.origin) }

// Update implements screen.Scene.
func (r *Screen) Update(elapsed float64) bool {
	const pause = 0.25 // between moves
	changed := r.Advance(elapsed, r.goal)
	if r.playing && !r.Busy(r.goal) {
		r.playing = r.goal < r.Match.Len()
		if r.playing && r.Rested() >= pause {
			r.goal++
		}
		changed = true
	}
	return r.result.Update(r.Table, elapsed) || changed
}

func (r *Screen) setPlaying(on bool) {
	if on && r.goal == r.Match.Len() && r.goal > 0 {
		r.seek(0)
	}
	r.playing = on
}

func (r *Screen) seek(n int) {
	r.goal, r.playing = min(max(n, 0), r.Match.Len()), false
	if r.goal != r.Shown() || r.Busy(r.goal) {
		r.Jump(r.goal)
		r.Announce()
	}
}

func (r *Screen) step(by int) {
	if by < 0 {
		r.seek(r.goal - 1)
		return
	}
	r.Finish(r.goal)
	r.goal, r.playing = min(r.goal+1, r.Match.Len()), false
}

// Intercept implements screen.Interceptor.
func (r *Screen) Intercept(event input.Event, command input.Command) bool {
	switch digit, isDigit := screen.PlainDigit(event, command); {
	case command == input.Left:
		r.step(-1)
	case command == input.Right:
		r.step(1)
	case command == input.None && event.Key == input.KeyHome:
		r.seek(0)
	case command == input.None && event.Key == input.KeyEnd:
		r.seek(r.Match.Len())
	case isDigit && r.shell.Settings().Shortcuts:
		r.seek(r.Match.Len() * digit / 10)
	default:
		return false
	}
	return true
}

// View implements screen.Scene.
func (r *Screen) View(f *ui.Frame) {
	toggle := ui.Button{
		ID: "toggle", Label: lang.T("replay.play"), Symbol: canvas.Play, Command: input.Confirm, Default: true,
		Do: func() { r.setPlaying(!r.playing) },
	}
	if r.playing {
		toggle.Label, toggle.Symbol = lang.T("replay.pause"), canvas.Pause
	}
	around := table.ViewOptions{Odds: r.OddsWanted(), InOrder: true, Strip: func(strip geom.Rect) {
		f.FromLeft(strip, func() { r.slider(f, strip) })
	}}
	around.Buttons = []ui.Button{
		{ID: "first", Label: lang.T("replay.first"), Symbol: canvas.First, Cap: "Home", Do: func() { r.seek(0) }},
		{
			ID: "previous", Label: lang.T("replay.previous"), Symbol: canvas.Previous, Command: input.Left,
			Do: func() { r.step(-1) },
		},
		toggle,
		{ID: "next", Label: lang.T("replay.next"), Symbol: canvas.Next, Command: input.Right, Do: func() { r.step(1) }},
		{ID: "last", Label: lang.T("replay.last"), Symbol: canvas.Last, Cap: "End", Do: func() { r.seek(r.Match.Len()) }},
	}
	for i := range around.Buttons { // so that Space still plays and pauses after a click
		around.Buttons[i].Proxy = toggle.ID
	}
	c := screen.Layout{Title: lang.T("action.replay"), Subtitle: lang.Labelled(r.Game.Title, r.Heading())}
	c.Actions = []ui.Button{r.shell.BackAction(), {
		ID: "branch", Label: lang.T("replay.branch"), Command: input.NewGame, Disabled: r.Match.StateAt(r.goal).Over(),
		Do: r.playOn,
	}}
	if r.Match.State().Over() && r.Game.HasReview() {
		c.Actions = append(c.Actions, r.shell.ReviewAction(r.Match, r.origin))
	}
	c.Actions = append(c.Actions, r.shell.ShareAction(r.Match))
	if r.State().Over() {
		around.Result = &r.result
	}
	r.Draw(f, c, around)
}

func (r *Screen) slider(f *ui.Frame, strip geom.Rect) {
	moves := r.Match.Len()
	count, style := lang.T("format.of").Int("all", moves), ui.Type{Size: 16, Weight: fonts.Medium, Align: ui.Right}
	f.Text(strip.CutRight(f.Width(count.N(moves), style)+2, 6), count.N(r.goal), style)
	strip = strip.Within(strip.W, ui.Target)
	rail := strip.Inset(14, 18)
	node := f.Slider(strip, "position", lang.T("replay.move"), count.N(r.goal))
	node.Reach, node.Adjust = ui.ByTab, r.step
	node.Seek = func(share float64) { r.seek(int(math.Round((share*strip.W - 14) / rail.W * float64(moves)))) }
	f.Add(node)
	if f.State.Focus == "position" {
		f.Highlight(strip, f.Theme.Accent)
	}
	f.Fill(rail, 4, f.Theme.Panel)
	f.Outline(rail, 4, 1, f.Theme.Edge)
	done := rail
	done.W *= float64(r.goal) / float64(max(moves, 1))
	f.Fill(done, 4, f.Theme.Accent)
	f.Mark(canvas.Disc, done.At(1, 0.5).Square(22), f.Theme.Text, canvas.Look{})
}
