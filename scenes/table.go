package scenes

import (
	"math"

	"lastone/engine"
	"lastone/internal/gfx/geom"
	"lastone/internal/settings"
	"lastone/internal/talk"
	"lastone/internal/ui"
	"lastone/internal/ui/anim"
)

// A board shows one game's pieces. It reads the table, and never changes the match.
type board interface {
	// opening is the script for setting the table.
	opening() anim.Script
	// script is the script for a move. What the table then says of the position is added to it.
	script(step engine.Step) anim.Script
	// draw fills the board's area and the seats' purses. take is nil unless pieces may be pointed at.
	draw(f *ui.Frame, at *places, take func(n int))
}

// A table is a playhead on a match. Moves are made and saved at once, and the
// table shows them one by one until it has caught up. So no move ever waits on
// an animation, and none can land in another position.
type table struct {
	app   *app
	match *engine.Match
	rules engine.Rules
	voice talk.Voice
	board board

	setting int          // the first moves, which only set the table and so fill no purse
	shown   int          // moves whose animation is over
	state   engine.State // after those moves
	act     *act         // the animation in hand, if any
	rested  float64      // seconds since the last one ended
	hurry   float64      // multiplies the player's choice of speed
	talk    []string     // the latest lines

	chart   chart
	hint    int  // the step that is shown, from 1; 0 for none
	lifted  int  // pieces to show as chosen
	grouped bool // the pieces are in groups, as a hint
}

// An act is one animation: a move, or else the opening.
type act struct {
	step   *engine.Step
	script anim.Script
	time   float64
}

const (
	talkKept = 24
	// flourishTime is how long sparks and glints go on after an act.
	flourishTime = 1.6
)

// newTable shows a match as it stood after some of its moves. slots is the
// number of pieces that the layout leaves room for.
func newTable(a *app, match *engine.Match, shown, slots int) *table {
	t := &table{app: a, match: match, rules: match.Rules(), hurry: 1}
	t.voice = talk.Voice{Rules: t.rules}
	switch t.rules.Game {
	case engine.Coins:
		t.board = &coinBoard{pile{table: t, slots: slots}}
	case engine.Bomb:
		t.board = &bombBoard{pile: pile{table: t, slots: slots}}
	case engine.Dice:
		t.board = newDiceBoard(t)
	}
	t.jump(shown)
	return t
}

// deal plays the opening, for a table on which nothing has been shown yet.
func (t *table) deal() {
	t.talk = nil
	t.begin(nil, t.board.opening(), t.state)
}

func (t *table) begin(step *engine.Step, script anim.Script, after engine.State) {
	script.Say(script.Length, t.voice.Position(after)...)
	t.act = &act{step: step, script: script, time: -1e-9}
}

// jump shows the table after n moves, with no animation and nothing said.
func (t *table) jump(n int) {
	t.shown, t.state, t.act, t.grouped, t.rested = n, t.match.StateAt(n), nil, false, flourishTime
	t.talk, t.chart.lines, t.hint = t.talk[:0], nil, 0
	for i := max(n-talkKept/2, 0); i < n; i++ {
		t.talk = append(append(t.talk, t.voice.Position(t.match.StateAt(i))...), t.voice.Move(t.match.Step(i))...)
	}
	t.talk = append(t.talk, t.voice.Position(t.state)...)
}

// announce says where the game stands, after a jump.
func (t *table) announce() {
	for _, line := range t.voice.Position(t.state) {
		t.app.say(line)
	}
}

func (t *table) say(line string) {
	t.talk = append(t.talk[max(len(t.talk)-talkKept, 0):], line)
	t.app.say(line)
}

// busy reports whether there is still something to show before the goal, a number of moves.
func (t *table) busy(goal int) bool { return t.act != nil || t.shown < goal }

// advance lets seconds pass on the way to the goal, and reports whether the picture has changed.
func (t *table) advance(elapsed float64, goal int) bool {
	speed := [...]float64{settings.Slow: 0.6, settings.Normal: 1, settings.Fast: 2, settings.Instant: math.Inf(1)}[t.app.settings().Speed]
	switch {
	case !t.busy(goal):
		flourishing := t.rested < flourishTime
		t.rested += elapsed
		return flourishing
	case math.IsInf(speed, 1):
		t.finish(goal)
	default:
		t.run(elapsed*speed*t.hurry, true)
	}
	return true
}

// finish skips to the goal. All is still said, and the last sound heard.
func (t *table) finish(goal int) {
	var last anim.Cue
	for t.busy(goal) {
		last = t.run(math.Inf(1), false)
	}
	t.app.play(last.Sound)
}

// run moves the act in hand on, starting the next one if need be. It returns the last cue with a sound.
func (t *table) run(seconds float64, aloud bool) (last anim.Cue) {
	if t.act == nil {
		step := t.match.Step(t.shown)
		t.begin(&step, t.board.script(step), t.match.StateAt(t.shown+1))
	}
	act := t.act
	act.script.Due(act.time, act.time+seconds, func(cue anim.Cue) {
		for _, line := range cue.Lines {
			t.say(line)
		}
		if cue.Lines == nil {
			last = cue
		}
	})
	if aloud {
		t.app.play(last.Sound)
	}
	if act.time += seconds; act.time >= act.script.Length {
		if act.step != nil {
			t.shown++
		}
		t.state, t.act, t.grouped, t.rested, t.chart.lines = t.match.StateAt(t.shown), nil, false, 0, nil
	}
	return last
}

// moving returns the move being shown and its time. The step is nil at rest and during the opening.
func (t *table) moving() (step *engine.Step, time float64) {
	if t.act == nil {
		return nil, 0
	}
	return t.act.step, max(t.act.time, 0)
}

// dealing returns the opening's time, which is infinite once it is over.
func (t *table) dealing() float64 {
	if t.act == nil || t.act.step != nil {
		return math.Inf(1)
	}
	return max(t.act.time, 0)
}

// flicker is a clock for flourishes that slows to a stop once the table is at rest.
func (t *table) flicker(f *ui.Frame) float64 {
	switch {
	case f.Calm:
		return 0
	case t.act != nil:
		return t.act.time
	}
	left := 1 - geom.Clamp(t.rested/flourishTime, 0, 1)
	return -flourishTime * left * left / 2
}

// awaitsPerson reports whether the table is at rest with a person to move.
func (t *table) awaitsPerson() bool {
	return !t.busy(t.match.Len()) && !t.state.Over() && !t.rules.IsComputer(t.state.Turn)
}

// reply has the computer move, if it is its turn.
func reply(match *engine.Match) (moved bool) {
	_, err := match.Reply()
	return err == nil
}
