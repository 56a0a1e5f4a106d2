package scenes

import (
	"fmt"
	"math"

	"lastone/engine"
	"lastone/fonts"
	"lastone/internal/gfx/canvas"
	"lastone/internal/gfx/geom"
	"lastone/internal/talk"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
)

// replay shows a recorded game. It works on its own copy, and saves nothing.
type replay struct {
	*table
	result  result
	goal    int
	playing bool
}

func newReplay(a *app, match *engine.Match, from int) *replay {
	r := &replay{table: newTable(a, match.Fork(match.Len()), from, match.Rules().Pile), goal: from}
	if from == 0 {
		r.deal()
	}
	r.setPlaying(true)
	return r
}

func (a *app) replayAction(match *engine.Match) ui.Button {
	return ui.Button{ID: "replay", Label: "Replay", Command: input.Replay, Do: func() { a.push(newReplay(a, match, 0)) }}
}

// sharedReplay shows a game that came from outside, and so is nowhere else to be found after a reload.
type sharedReplay struct {
	*replay
	code string
}

func newSharedReplay(a *app, match *engine.Match) *sharedReplay {
	return &sharedReplay{newReplay(a, match, 0), match.Code()}
}

func (s *sharedReplay) bookmark() bookmark { return mark(sharedMark).with("code", s.code) }

func (r *replay) update(elapsed float64) bool {
	const breath = 0.25 // between moves
	changed := r.advance(elapsed, r.goal)
	if r.playing && !r.busy(r.goal) {
		if r.playing = r.goal < r.match.Len(); r.playing && r.rested >= breath {
			r.goal++
		}
		changed = true
	}
	return r.result.update(r.table, elapsed) || changed
}

func (r *replay) setPlaying(on bool) {
	if on && r.goal == r.match.Len() && r.goal > 0 {
		r.seek(0)
	}
	r.playing = on
}

func (r *replay) seek(n int) {
	r.goal, r.playing = min(max(n, 0), r.match.Len()), false
	if r.goal != r.shown || r.act != nil {
		r.jump(r.goal)
		r.announce()
	}
}

func (r *replay) step(by int) {
	if by < 0 {
		r.seek(r.goal - 1)
		return
	}
	r.finish(r.goal)
	r.goal, r.playing = min(r.goal+1, r.match.Len()), false
}

func (r *replay) intercept(event input.Event, command input.Command) bool {
	switch digit, isDigit := plainDigit(event, command); {
	case command == input.Left:
		r.step(-1)
	case command == input.Right:
		r.step(1)
	case command == input.None && event.Key == input.KeyHome:
		r.seek(0)
	case command == input.None && event.Key == input.KeyEnd:
		r.seek(r.match.Len())
	case isDigit && r.app.settings().Shortcuts:
		r.seek(r.match.Len() * digit / 10)
	default:
		return false
	}
	return true
}

func (r *replay) view(f *ui.Frame) {
	a := r.app
	s := tableScene{
		title: "Replay", subtitle: talk.Title(r.rules.Game) + ": " + r.voice.Goal(),
		odds:  r.rules.Game == engine.Dice && a.settings().Odds,
		strip: func(strip geom.Rect) { r.slider(f, strip) },
	}
	toggle := ui.Button{ID: "toggle", Label: "Play", Symbol: canvas.Play, Command: input.Confirm, Default: true, Do: func() { r.setPlaying(!r.playing) }}
	if r.playing {
		toggle.Label, toggle.Symbol = "Pause", canvas.Pause
	}
	s.buttons = []ui.Button{
		{ID: "first", Label: "To the start", Symbol: canvas.First, Cap: "Home", Do: func() { r.seek(0) }},
		{ID: "previous", Label: "Step back", Symbol: canvas.Previous, Command: input.Left, Do: func() { r.step(-1) }},
		toggle,
		{ID: "next", Label: "Step on", Symbol: canvas.Next, Command: input.Right, Do: func() { r.step(1) }},
		{ID: "last", Label: "To the end", Symbol: canvas.Last, Cap: "End", Do: func() { r.seek(r.match.Len()) }},
	}
	for i := range s.buttons { // so that Space still plays and pauses after a click
		s.buttons[i].Proxy = toggle.ID
	}
	s.actions = []ui.Button{
		a.backAction("Back"),
		{ID: "branch", Label: "Play on from here", Command: input.NewGame, Disabled: r.match.StateAt(r.goal).Over(), Do: r.playOn},
	}
	if r.match.State().Over() {
		s.actions = append(s.actions, a.reviewAction(r.match))
	}
	s.actions = append(s.actions, a.shareAction(r.match))
	if r.state.Over() {
		s.above = r.result.view(f, r.table)
	}
	r.table.view(f, s)
}

func (r *replay) slider(f *ui.Frame, strip geom.Rect) {
	moves := r.match.Len()
	count, style := fmt.Sprintf("%d of %d", r.goal, moves), ui.Type{Size: 16, Weight: fonts.Medium, Align: ui.Right}
	f.Text(strip.CutRight(f.Width(fmt.Sprintf("%d of %d", moves, moves), style)+2, 6), count, style)
	strip = strip.Within(strip.W, ui.Target)
	rail := strip.Inset(14, 18)
	f.Add(ui.Node{
		Description: ui.Description{ID: "position", Role: ui.RoleStepper, Label: "Move", Value: count, Rect: strip, Reach: ui.ByTab},
		Adjust:      r.step,
		Seek:        func(share float64) { r.seek(int(math.Round((share*strip.W - 14) / rail.W * float64(moves)))) },
	})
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
