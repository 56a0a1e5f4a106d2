// Package review has the screens that go through a finished game.
package review

import (
	"slices"

	"lastone/engine"
	"lastone/internal/games/game"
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

// New returns the review that a finished game has: of its moves if it has a coach, and else its story.
func New(shell *screen.Shell, starter *starter.Starter, match *engine.Match, origin library.Origin) screen.Scene {
	own := tablecontrol.New(shell, match.Fork(match.Len()), 0)
	own.Tokens.Swapped = origin.Swapped
	if own.Coach == nil {
		return newStory(shell, own, origin)
	}
	r := &Moves{Controller: own, shell: shell, starter: starter, origin: origin}
	r.turning, r.turned, r.verdict = r.Coach.TurningPoint(r.Match)
	opening := game.Praise(r.Coach, match)
	r.hasRobot, r.retries = match.Rules().HasComputer(), true
	if match.Rules().IsParty() {
		duel, seats, _ := match.Duel()
		r.retries = !match.Rules().IsComputer(seats[0]) // people have the lower seats
		r.first, r.hasRobot, opening = match.Len()-duel.Len(), duel.Rules().HasComputer(), lang.T("party.review")
	}
	r.show(r.turning, lang.Sentences(opening, r.verdict))
	return r
}

func layout(shell *screen.Shell, match *engine.Match, origin library.Origin) screen.Layout {
	actions := []ui.Button{shell.BackAction(), shell.ReplayAction(match, origin), shell.ShareAction(match)}
	return screen.Layout{Title: lang.T("action.review"), Actions: actions}
}

// Moves walks through a game with the coach.
type Moves struct {
	screen.Static
	*tablecontrol.Controller

	shell     *screen.Shell
	starter   *starter.Starter
	origin    library.Origin
	move      int
	note      lang.Text
	canBranch bool // from that move

	first    int  // the first move that is judged: at a party, that of the last round
	hasRobot bool // a person played a computer in those moves
	retries  bool // any of those moves can be played again, which is not so if two robots were left

	turning int
	turned  bool
	verdict lang.Text // on the turning point, or the lack of one
}

// show sets the table as it was before a move, with that move pointed out.
func (r *Moves) show(move int, note lang.Text) {
	r.move, r.note = move, note
	r.canBranch = r.branch() != nil
	r.Jump(move)
	r.Spotlight = table.Spotlight{Move: r.Match.Step(move).Move(), Lit: true}
	r.shell.Say(note)
}

func (r *Moves) choose(move int) {
	move = min(max(move, r.first), r.Match.Len()-1)
	if r.turned && move == r.turning {
		r.show(move, r.verdict)
	} else if move != r.move {
		r.show(move, r.Coach.Judge(r.Match, move).Text)
	}
}

func (r *Moves) showAnswer() {
	hints := r.Coach.Hints(r.State())
	answer := hints[len(hints)-1]
	r.show(r.move, answer.Text)
	r.Spotlight = answer.Spotlight
}

func (r *Moves) computersMove() bool { return r.Rules().IsComputer(r.Match.Step(r.move).Seat) }

// branch goes on from before the chosen move. If that was the computer's, the player takes its seat.
func (r *Moves) branch() *engine.Match {
	if !r.computersMove() {
		return r.Match.Fork(r.move)
	}
	match := r.Coach.Swapped(r.Match, r.move)
	if match != nil {
		match.Notes = r.Match.Notes
		match.Notes.UsedUndo = true
	}
	return match
}

// retryButton keeps its place where it cannot be used, so that the buttons stay put from move to move.
func (r *Moves) retryButton() ui.Button {
	b := ui.Button{
		ID: "retry", Label: lang.T("review.retry"), Short: lang.T("review.retry-short"), Command: input.Confirm,
		Do: func() { r.starter.Branch(r.branch(), r.origin) },
	}
	switch {
	case !r.canBranch:
		b.Disabled, b.Explains, b.Do = true, true, func() { r.Decline(lang.T("review.no-swap")) }
	case r.computersMove():
		b.Label, b.Short = lang.T("review.swap"), lang.T("review.swap-short")
	}
	return b
}

// OpenStory shows how the chances moved, in a game that has a story.
func (r *Moves) OpenStory() { r.shell.Push(newStory(r.shell, r.Controller, r.origin)) }

// View implements screen.Scene.
func (r *Moves) View(f *ui.Frame) {
	var buttons []ui.Button
	if r.retries {
		buttons = append(buttons, r.retryButton())
	}
	if r.HintsOffered() {
		buttons = append(buttons, ui.Button{
			ID: "answer", Label: lang.T("review.answer"), Short: lang.T("review.answer-short"), Command: input.Hint,
			Proxy: "moves", Do: r.showAnswer,
		})
	}
	if r.HintsOffered() && r.hasRobot {
		buttons = append(buttons, ui.Button{
			ID: "rule", Label: lang.T("review.habit"), Short: lang.T("review.habit-short"), Proxy: "moves",
			Do: func() { r.show(r.move, r.Coach.Habit()) },
		})
	}
	c := layout(r.shell, r.Match, r.origin)
	c.Foot = func(area *geom.Rect) { r.drawKey(f, area) }
	if r.Game.Story != nil {
		chart := ui.Button{ID: "chart", Label: lang.T("review.chart"), Command: input.Odds, Do: r.OpenStory}
		c.Actions = slices.Insert(c.Actions, 1, chart)
	}
	r.Draw(f, c, table.ViewOptions{
		Buttons: buttons, Note: r.note,
		Strip: func(strip geom.Rect) { f.FromLeft(strip, func() { r.drawStrip(f, strip) }) },
	})
}
