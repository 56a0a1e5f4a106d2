package robots

import (
	"math"

	"lastone/internal/gfx/geom"
	"lastone/internal/gfx/pixels"
)

// A stance is how far each part has moved.
type stance struct {
	jump, lean     float64       // of the whole robot
	head           geom.Point    // from the neck
	tilt           float64       // of the head
	gaze           geom.Point    // of the face on its screen
	blink, eyeSpin float64       // a blink of 1 is shut
	gape           float64       // added to the mouth's height
	hands          [2]geom.Point // from the ground under the body
	hat            geom.Point
	hatTilt        float64
	droop          [2]float64 // each trim's turn, outwards and down
	room           float64    // between the head and the signs that float round it
}

// A clock is the age of a gesture. All its movements are over by GestureTime.
type clock float64

// rise goes from 0 to 1 between two times.
func (t clock) rise(from, to float64) float64 { return pixels.Smooth(from, to, float64(t)) }

// pulse goes to 1 and back between two times.
func (t clock) pulse(from, to float64) float64 {
	u := pixels.Unit((float64(t) - from) / (to - from))
	return 4 * u * (1 - u)
}

// swing goes to and fro so many times a second, and dies down.
func (t clock) swing(rate float64) float64 {
	return math.Sin(2*math.Pi*rate*float64(t)) * (1 - t.rise(0.3, GestureTime))
}

func (t clock) bounce(rate float64) float64 { return math.Abs(t.swing(rate / 2)) }

func mirrored(x, y float64) [2]geom.Point { return [2]geom.Point{{X: -x, Y: y}, {X: x, Y: y}} }

func (s *stance) sag(by float64) { s.droop[0], s.droop[1] = s.droop[0]+by, s.droop[1]+by }

// stance is what all robots do in a mood, at the robot's own pace, and then what only this one does.
func (r Robot) stance(mood Mood, t clock) stance {
	b := r.build()
	pace := [...]float64{Pip: 1.2, Jinx: 1.3, Echo: 1, Gobble: 0.9, Mimi: 1.1, Tick: 1, Doze: 0.5, Overlord: 0.7}[r]
	side := b.width*0.33 + 26
	s := stance{hands: mirrored(side, -22), room: 20}
	switch mood {
	case Waiting:
		s.blink, s.head.Y = t.pulse(0.9, 1.1), 2*t.swing(pace)
	case Thinking:
		s.tilt, s.gaze = 0.09+0.03*t.swing(pace), geom.Pt(6-9*t.pulse(0.35, 1.1), -4)
		s.hands[1] = geom.Pt(38, -60+6*t.bounce(3*pace))
	case Reaching:
		s.lean, s.tilt, s.gaze = 0.04*t.pulse(0, 0.6), 0.05, geom.Pt(5, 5)
		s.head.Y = 3
	case Worried:
		s.hands = mirrored(25+4*t.swing(2.5*pace), -42)
		s.head, s.gaze.X = geom.Pt(1.5*t.swing(6), 4), 6*t.swing(1.2*pace)
		s.sag(0.25)
	case Flinching:
		s.head, s.tilt, s.lean = geom.Pt(2.5*t.swing(7), 11), -0.1, -0.05
		s.hands = mirrored(b.width/2-8, -104+3*t.swing(6))
		s.hat.Y = -12 * t.pulse(0, 0.35)
		s.sag(0.5)
	case Cheering:
		s.jump, s.tilt = 14*t.bounce(2.2*pace), -0.07+0.08*t.swing(1.2*pace)
		s.hands = mirrored(min(b.width/2+22, 96), -150)
		s.hands[0].Y += 14 * t.swing(2.2*pace)
		s.hands[1].Y -= 14 * t.swing(2.2*pace)
		s.gape, s.hat.Y = 0.25*t.bounce(2.2*pace), -5*t.bounce(2.2*pace)
	case Beaten:
		s.head.Y, s.tilt, s.gaze = 8-10*t.pulse(0, 0.7), 0.13, geom.Pt(4*t.swing(1.5*pace), 4)
		s.hands = mirrored(side+6, -14)
		s.sag(0.55 - 0.5*t.pulse(0, 0.7))
	case Sooty:
		// The head is blown off on its spring, and never quite goes back.
		blast := t.pulse(0, 0.55)
		s.head = geom.Pt(4+10*t.swing(2.2), -21-(188-b.top)*0.68*blast-6*t.bounce(4.4))
		s.tilt, s.eyeSpin = 0.15+0.24*t.swing(2.2), 4*math.Pi*(t.rise(0, GestureTime)-1)
		s.hands = mirrored(side+10+8*blast, -13-120*t.pulse(0, 0.7)-20*t.pulse(0.7, 1))
		s.hat.Y, s.hatTilt = -14*t.pulse(0.05, 0.8), 0.16
		s.droop = [2]float64{0.9 + 0.4*t.swing(3), -0.2 + 0.4*t.swing(3)}
	}
	[...]func(*stance, Mood, clock){
		(*stance).pip, (*stance).jinx, (*stance).echo, (*stance).gobble,
		(*stance).mimi, (*stance).tick, (*stance).doze, (*stance).overlord,
	}[r](&s, mood, t)
	return s
}

// Pip flutters its leaves, waves, and claps for whoever beats it.
func (s *stance) pip(mood Mood, t clock) {
	s.sag(0.35 * t.swing(2.8))
	s.hatTilt += 0.15 * t.swing(1.4)
	switch mood {
	case Waiting:
		s.hands[1] = s.hands[1].Add(geom.Pt(16+10*t.swing(2.5), -66).Mul(t.rise(0, 0.25) - t.rise(1, 1.4)))
	case Thinking:
		s.droop[0] += 0.6
	case Cheering:
		s.sag(-0.3)
	case Beaten:
		s.sag(-0.4)
		s.hands, s.head.Y, s.gaze = mirrored(17+16*t.bounce(4), -46), 0, geom.Point{}
	}
}

// Jinx's die wobbles on its spring, and is rolled for every decision.
func (s *stance) jinx(mood Mood, t clock) {
	s.hatTilt += 0.5 * t.swing(2.4)
	switch mood {
	case Thinking, Cheering:
		s.droop[1] = 4 * math.Pi * (t.rise(0, 1.2) - 1)
		s.tilt -= 0.16
	case Beaten:
		s.hatTilt += 0.8
		s.hands = mirrored(84, -58-14*t.pulse(0.2, 0.9))
	case Sooty:
		s.hatTilt -= 1.2
		s.hat.X = -14
	}
}

// Echo nods to its music, and whatever one hand does the other does after it.
func (s *stance) echo(mood Mood, t clock) {
	s.droop = [2]float64{}
	switch mood {
	case Waiting:
		s.tilt += 0.07 * t.swing(1.5)
		s.hands[0].Y -= 20 * t.pulse(0.1, 0.5)
		s.hands[1].Y -= 20 * t.pulse(0.6, 1)
	case Thinking:
		s.hands[1] = geom.Pt(94, -108+5*t.bounce(3))
	case Cheering:
		s.lean = 0.08 * t.swing(1.2)
	case Beaten:
		s.hat.Y, s.hatTilt = 6, -0.08
	case Sooty:
		s.hat = geom.Pt(-16, -10-24*t.pulse(0.05, 0.9))
		s.hatTilt = -0.3 + 0.25*t.swing(1.7)
		s.droop = [2]float64{0.5 * t.swing(3), -0.5 + 0.5*t.swing(3)}
	}
}

// Gobble chomps, and rubs its tummy.
func (s *stance) gobble(mood Mood, t clock) {
	chomp := t.bounce(2.8)
	s.gape -= 0.8 * chomp
	s.head.Y += 3 * chomp
	s.hat.Y -= 4 * chomp
	switch mood {
	case Thinking, Beaten:
		s.hands[0] = geom.Pt(-30+9*t.swing(2), -28-6*t.bounce(2))
	case Worried:
		s.hands = mirrored(26, -72+4*chomp)
	case Sooty:
		s.hatTilt, s.hat.X = -0.5, -14
	}
}

// Mimi twitches one ear and then the other, and paws the air.
func (s *stance) mimi(mood Mood, t clock) {
	s.droop[0] = 0.7*s.droop[0] + 0.4*(t.pulse(0.1, 0.35)+t.pulse(0.5, 0.75))
	s.droop[1] = 0.7*s.droop[1] + 0.4*t.pulse(0.9, 1.15)
	switch mood {
	case Waiting:
		s.tilt -= 0.12 * t.pulse(0, 1.4)
	case Thinking:
		s.tilt = -s.tilt - 0.06
	case Beaten:
		s.tilt, s.gaze, s.hands = -0.14, geom.Pt(-7, -3), mirrored(15, -36) // she never wanted to win anyway
	}
}

// Tick looks to and fro like a pendulum, and rings.
func (s *stance) tick(mood Mood, t clock) {
	s.droop[0], s.droop[1] = 0.5*s.droop[0], 0.5*s.droop[1]
	switch mood {
	case Waiting, Thinking, Reaching:
		beat := geom.Clamp(4*t.swing(1), -1, 1)
		s.gaze.X, s.tilt, s.hatTilt = s.gaze.X/2+4*beat, s.tilt+0.05*beat, 0.4*beat
	case Beaten:
		s.hatTilt = 0.7 * t.rise(0, 1.2)
	default:
		s.hatTilt += 0.7 * t.swing(7)
		s.sag(0.16 * t.swing(7))
		s.lean += 0.02 * t.swing(7)
	}
}

// Doze nods off, and wakes with a start.
func (s *stance) doze(mood Mood, t clock) {
	s.droop[1] = 0.7 * t.swing(1.5)
	nod := t.rise(0, 1) - t.rise(1.05, 1.25)
	switch mood {
	case Waiting, Thinking:
		s.tilt += 0.16 * nod
		s.head.Y += 6 * nod
		s.gape, s.blink, s.hat.Y = 0.5*nod, 0, -7*t.pulse(1.1, 1.45)
	case Reaching, Cheering:
		s.gape += 0.7 * t.pulse(0.2, 1.4)
		s.jump /= 3
	case Beaten:
		s.tilt, s.hat.Y = 0.24, 10*t.rise(0.3, 1.2)
		s.hands = [2]geom.Point{{X: 46, Y: -46}, {X: 70, Y: -52}}
	case Sooty:
		s.hatTilt, s.hat.X = -0.2, -8
		s.hat.Y -= 5
	}
}

// The Overlord drums its fingers and laughs where it stands. Only defeat moves its crown.
func (s *stance) overlord(mood Mood, t clock) {
	switch mood {
	case Waiting:
		s.hands[1].Y -= 8 * t.bounce(4)
		s.blink /= 2
	case Thinking:
		s.hands, s.tilt = mirrored(17+5*t.bounce(3), -52), -0.04
	case Flinching:
		s.hands = mirrored(56, -184)
	case Cheering:
		s.jump, s.head.Y, s.gape = 0, -5*t.bounce(5), -0.5*t.bounce(2.8)
	case Beaten, Sooty:
		slip := t.rise(0.6, 1.1)
		s.hat = geom.Pt(44*slip, s.hat.Y+14*slip-5*t.pulse(1.1, 1.35))
		s.hatTilt = 0.42*slip + 0.1*t.swing(3)
		s.tilt -= 0.05
	}
}
