package table

import (
	"math"

	"lastone/engine"
	"lastone/internal/lang"
	"lastone/internal/robots"
	"lastone/internal/ui/anim"
	"lastone/internal/ui/sound"
)

// An Output receives the table's words and sounds, and sets the speed of its animations.
type Output interface {
	// Say gives a line of the table's talk to a screen reader and to -echo.
	Say(line lang.Text)
	// Speak is for a screen reader alone.
	Speak(line lang.Text)
	// Narrate is for a player who has left reading aloud on.
	Narrate(line lang.Text)
	Play(effect sound.Effect)
	// Pace multiplies the speed of animations. It is infinite for none.
	Pace() float64
}

// A Table is a playhead on a match. Moves are made and saved at once, and the
// table shows them one by one until it has caught up. So no move ever waits on
// an animation, and none can land in another position.
type Table struct {
	Match *engine.Match
	Voice Voice
	Board Board

	Tokens     Tokens
	Quiz       *Quiz                // as in a Snapshot
	Spotlight  Spotlight            // until the next position
	Hurry      float64              // multiplies the output's pace
	Quiet      bool                 // the robots do not chatter
	RobotLines *robots.LineRotation // chooses their lines, and may be handed on from game to game

	robotTalk
	output    Output
	history   History
	rules     engine.Rules
	shown     int          // moves whose animation is over
	state     engine.State // after those moves
	animation *animation   // the one that is playing, if any
	rested    float64      // seconds since the last one ended
	talk      []lang.Text  // the latest lines
}

// An animation shows a move, or else the opening.
type animation struct {
	step   *engine.Step
	script anim.Script
	time   float64
}

const talkKept = 24

// New shows a match as it stood after some of its moves.
func New(match *engine.Match, shown int, voice Voice, board Board, output Output) *Table {
	t := &Table{Match: match, Voice: voice, Board: board, Hurry: 1, RobotLines: &robots.LineRotation{}, output: output}
	t.history, t.rules = ReadOnly(match), match.Rules()
	t.Jump(shown)
	return t
}

// Rules returns the match's rules.
func (t *Table) Rules() engine.Rules { return t.rules }

// State is the position that has been shown, which may be behind the match.
func (t *Table) State() engine.State { return t.state }

// Shown counts the moves that have been shown.
func (t *Table) Shown() int { return t.shown }

// Snapshot returns what a board may see.
func (t *Table) Snapshot() Snapshot {
	s := Snapshot{
		History: t.history, Rules: t.rules, State: t.state, Shown: t.shown,
		Dealing: math.Inf(1), Spotlight: t.Spotlight, Awaits: t.AwaitsPerson(), Tokens: t.Tokens, Quiz: t.Quiz,
	}
	if t.animation == nil {
		s.Rested = t.rested
		return s
	}
	s.Time, s.Length = max(t.animation.time, 0), t.animation.script.Length
	if t.animation.step == nil {
		s.Dealing = s.Time
	} else {
		s.Step, s.Moving = *t.animation.step, true
	}
	return s
}

// Deal plays the opening, for a table on which nothing has been shown yet.
func (t *Table) Deal() {
	t.talk = nil
	t.AllowChatter()
	t.begin(nil, t.Board.Opening(), t.state)
}

func (t *Table) begin(step *engine.Step, script anim.Script, after engine.State) {
	script.Say(script.Length, t.Voice.Position(after)...)
	t.animation = &animation{step: step, script: script, time: -1e-9}
}

func (t *Table) arrive(n int, rested float64) {
	t.shown, t.state, t.animation, t.Spotlight, t.rested = n, t.Match.StateAt(n), nil, Spotlight{}, rested
	t.Board.Follow(t.Snapshot())
}

// Jump shows the table after n moves, with no animation and nothing said.
func (t *Table) Jump(n int) {
	t.arrive(n, flourishTime)
	t.jumped, t.heard, t.spoke = true, n, n
	t.dropBubble()
	t.talk = t.talk[:0]
	for i := max(n-talkKept/2, 0); i < n; i++ {
		t.talk = append(t.talk, t.Voice.Position(t.Match.StateAt(i))...)
		t.talk = append(t.talk, t.Voice.Move(t.Match.Step(i))...)
	}
	t.talk = append(t.talk, t.Voice.Position(t.state)...)
}

// Announce says where the game stands, after a jump.
func (t *Table) Announce() {
	for _, line := range t.Voice.Position(t.state) {
		t.output.Say(line)
	}
}

// Say adds a line to the talk.
func (t *Table) Say(line lang.Text) {
	t.talk = append(t.talk[max(len(t.talk)-talkKept, 0):], line)
	t.output.Say(line)
}

// Caption replaces the talk with a line that is shown and not said.
func (t *Table) Caption(line lang.Text) { t.talk = []lang.Text{line} }

// Busy reports whether there is still something to show before the goal, a number of moves.
func (t *Table) Busy(goal int) bool { return t.animation != nil || t.shown < goal }

// Rested is the time since the last animation ended.
func (t *Table) Rested() float64 { return t.rested }

// AwaitsPerson reports whether the table is at rest with a person to move.
func (t *Table) AwaitsPerson() bool {
	return !t.Busy(t.Match.Len()) && !t.state.Over() && !t.rules.IsComputer(t.state.Turn)
}

// Advance lets seconds pass on the way to the goal, and reports whether the picture has changed.
func (t *Table) Advance(elapsed float64, goal int) bool {
	switch pace := t.output.Pace(); {
	case !t.Busy(goal):
		flourishing := t.rested < flourishTime
		t.rested += elapsed
		return flourishing
	case math.IsInf(pace, 1):
		t.Finish(goal)
	default:
		t.output.Play(t.run(elapsed * pace * t.Hurry))
		if !t.Busy(goal) || t.rules.IsParty() {
			t.chat()
		}
	}
	return true
}

// Finish skips to the goal. Every skipped line is still said, but only the last sound is played.
func (t *Table) Finish(goal int) {
	last := sound.Silence
	for t.Busy(goal) {
		last = t.run(math.Inf(1))
	}
	t.output.Play(last)
	if goal == t.Match.Len() {
		t.chat()
	}
}

// run advances the current animation, starting the next one if need be. It returns the last sound that fell due.
func (t *Table) run(seconds float64) (last sound.Effect) {
	if t.animation == nil {
		step := t.Match.Step(t.shown)
		if !t.rules.IsComputer(step.Seat) {
			t.dropBubble()
		}
		t.begin(&step, t.Board.Script(step), t.Match.StateAt(t.shown+1))
	}
	animation := t.animation
	animation.script.Due(animation.time, animation.time+seconds, func(cue anim.Cue) {
		for _, line := range cue.Lines {
			t.Say(line)
		}
		if cue.Lines == nil {
			last = cue.Sound
		}
	})
	animation.time += seconds
	if animation.time >= animation.script.Length {
		shown := t.shown
		if animation.step != nil {
			shown++
		}
		t.arrive(shown, 0)
		if animation.step == nil && t.chatters() {
			t.say(0, robots.Greeting)
		}
	}
	return last
}
