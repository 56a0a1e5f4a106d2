package race

import (
	"math"

	"lastone/engine"
	"lastone/internal/gfx/geom"
	"lastone/internal/lang"
	"lastone/internal/table"
	"lastone/internal/ui/anim"
	"lastone/internal/ui/sound"
)

// The lengths of the parts of a roll, in seconds.
const (
	pauseTime  = 0.3 // of a robot, before it picks and again before it throws
	tumbleTime = 0.55
	askTime    = 0.12
	wobbleTime = 0.32 // of a pawn whose roll is too big
	answerTime = 0.2
	crownTime  = 0.6
)

// A timing has the moments of one roll.
type timing struct{ picked, thrown, landed, setOff, arrived float64 }

func newTiming(rules engine.Rules, step engine.Step) (t timing) {
	if rules.IsComputer(step.Seat) {
		t.thrown = pauseTime
		if picks(rules) {
			t.picked, t.thrown = pauseTime, 2.5*pauseTime
		}
	}
	t.landed = t.thrown + tumbleTime
	t.setOff = t.landed + askTime
	if step.Added() {
		t.setOff = t.landed + wobbleTime
	}
	t.arrived = t.setOff + geom.Clamp(0.08*float64(step.Number), 0.2, 0.55)
	return t
}

// A roll is a step at one instant of its showing.
type roll struct {
	engine.Step
	timing
	now float64
}

// travelled is the share of its way that the pawn has gone.
func (r roll) travelled() float64 { return anim.Span(r.now, r.setOff, r.arrived-r.setOff) }

// latest is the roll in hand or else the last one.
func latest(s table.Snapshot) (r roll, ok bool) {
	switch {
	case s.Moving:
		return roll{s.Step, newTiming(s.Rules, s.Step), s.Time}, true
	case s.Shown == 0:
		return roll{}, false
	}
	return finished(s.Rules, s.History.Step(s.Shown-1)), true
}

func finished(rules engine.Rules, step engine.Step) roll {
	return roll{step, newTiming(rules, step), math.Inf(1)}
}

// sum is a question until the pawn has arrived.
func (r roll) sum() lang.Text {
	if r.now < r.arrived {
		return lang.Raw(question(r.Step) + "?")
	}
	return lang.Raw(sum(r.Step))
}

func (*board) Opening() anim.Script {
	script := anim.Script{Length: table.DropTime + 0.3}
	script.Play(table.DropTime*anim.DropLands, sound.Knock)
	return script
}

func (b *board) Script(step engine.Step) anim.Script {
	t, v := newTiming(b.rules, step), voice{b.rules}
	script, lines := anim.Script{Length: t.arrived + answerTime}, v.roll(step)
	if picks(b.rules) {
		script.Say(t.picked, v.pick(step)...)
	}
	script.Play(t.thrown, sound.Rattle)
	script.Say(t.landed, lines[:2]...)
	script.Say(t.arrived, lines[2:]...)
	if step.Added() {
		script.Play(t.setOff, sound.Climb)
	} else {
		hops := min(step.Number, 8)
		for hop := range hops {
			script.Play(anim.Mix(t.setOff, t.arrived, float64(hop+1)/float64(hops)), sound.Hop)
		}
	}
	if step.To == 1 {
		script.Play(t.arrived+crownTime/2, sound.Clink)
		script.Length = t.arrived + crownTime
		if int(step.Seat) < len(b.rules.Names)+b.rules.Computers-1 {
			script.Say(script.Length, v.crowned(step.Seat))
		}
	}
	return script
}
