package robots

import (
	"lastone/internal/gfx/geom"
	"lastone/internal/gfx/pixels"
)

// A piece is a part in its place.
type piece struct {
	joint
	part    part
	size    float64    // it is painted this much larger
	stretch geom.Point // and then shown at this scale each way
	tint    pixels.Colour
}

func (j joint) holds(p part) piece { return piece{j, p, 1, geom.Pt(1, 1), pixels.White.Colour()} }

// neck is how high the head sits.
const neck = 68

// figure is the whole robot, from the back, standing on the origin.
func (r Robot) figure(mood Mood, t clock, bold float64) (pieces []piece, hands [2]geom.Point) {
	s := r.stance(mood.acted(), t)
	feet := joint{geom.Pt(0, -s.jump), s.lean}
	ground := joint{}.holds(shadow)
	ground.tint = ground.tint.Alpha(1 - s.jump/40)
	pieces = append([]piece{ground}, singed(mood, feet.holds(body))...)
	if mood == Sooty {
		reach := s.head.Move(0, -6)
		spring := feet.at(0, 2-neck).turned(reach.X / -reach.Y).holds(coil)
		spring.stretch.Y = reach.Len() / 34
		pieces = append(pieces, spring)
	}
	pieces = append(pieces, r.portrait(feet.at(0, -neck).moved(s.head).turned(s.tilt), s, mood, t, bold)...)
	for i, hand := range [...]part{leftHand, rightHand} {
		wrist := feet.moved(s.hands[i])
		hands[i] = wrist.origin
		if mood != Reaching || hand != rightHand {
			pieces = append(pieces, singed(mood, wrist.holds(hand))...)
		}
	}
	return pieces, hands
}

// bust is the head without a body, and so with less room to move.
func (r Robot) bust(mood Mood, t clock, bold float64) []piece {
	s := r.stance(mood.acted(), t)
	s.hat, s.room = s.hat.Mul(0.5), 0
	middle := r.build().tall / 2
	at := joint{s.head.Mul(0.12).Move(0, -middle-s.jump/2), 0.6 * s.tilt}.at(0, middle)
	return r.portrait(at, s, mood, t, bold)
}

func singed(mood Mood, pieces ...piece) []piece {
	if mood.blackened() {
		for i := range pieces {
			pieces[i].tint = pixels.Hex(0xded8d4).Colour()
		}
	}
	return pieces
}

// portrait is the head, with its features enlarged by bold.
func (r Robot) portrait(at joint, s stance, mood Mood, t clock, bold float64) []piece {
	b, e := r.build(), r.expression(mood.acted())
	behind, before := r.dress(at, s)
	pieces := singed(mood, append(behind, at.holds(head))...)
	if mood.blackened() {
		pieces = append(pieces, at.holds(soot))
	}
	face := at.moved(b.screen().Centre()).moved(s.gaze)
	feature := func(j joint, p part, x, y float64) piece { return piece{j, p, bold, geom.Pt(x, y), b.glow.Colour()} }
	for i, p := range [...]part{e.left, e.right} {
		side := float64(2*i - 1)
		socket := face.at(side*b.width*0.185, -9)
		if p == eyeSpiral {
			socket = socket.turned(side * s.eyeSpin)
		}
		pieces = append(pieces, feature(socket, p, side, 1-0.88*s.blink))
	}
	pieces = append(pieces, feature(face.at(0, 19), e.mouth, 1, 1+s.gape))
	return append(append(pieces, singed(mood, before...)...), r.signs(at, e.sign, s.room, t)...)
}

// signs are what floats round a head.
func (r Robot) signs(at joint, sign part, room float64, t clock) (pieces []piece) {
	b := r.build()
	float := func(p part, x, y, size, angle float64, tint pixels.Colour) {
		pieces = append(pieces, piece{joint{at.at(x, y).origin, angle}, p, size, geom.Pt(1, 1), tint})
	}
	white, yellow, left := pixels.White.Colour(), pixels.Hex(0xffdf70).Colour(), -b.width/2
	switch sign {
	case noPart:
	case drop:
		float(drop, b.width/2-12, 18-b.tall+16*t.rise(0.1, 1.4), 1.1, 0, white)
	case smoke:
		float(smoke, left+8-room/2, 32-room/2-b.tall, 1.15, -0.2+0.3*t.swing(1), white.Alpha(t.rise(0.2, 0.9)))
		// Stars circle the head, and stop where they can be seen.
		for i := range 3 {
			orbit := geom.Polar(1, 2.1*float64(i)+0.3+9*(t.rise(-GestureTime, GestureTime)-1))
			float(star, orbit.X*b.width*0.46, orbit.Y*13-b.tall-2, 0.7, orbit.X, yellow)
		}
	case snore:
		float(snore, left+2, -b.tall-6-6*t.pulse(0, 1), 0.7, -0.2, b.glow.Colour())
		float(snore, left-12, -b.tall-26-8*t.pulse(0.3, 1.4), 1, -0.2, b.glow.Colour())
	default:
		tint := b.glow.Colour()
		switch sign {
		case star:
			tint = yellow
		case heart:
			tint = pixels.Hex(0xff8fb0).Colour()
		}
		float(sign, left+2-room, -b.tall-14-room/2-10*t.pulse(0, 0.9), 0.85, -0.3+0.4*t.swing(1.5), tint)
		float(sign, 2-left+room, -b.tall-20-room/2-10*t.pulse(0.4, 1.3), 0.65, 0.3-0.4*t.swing(1.5), tint)
	}
	return pieces
}

// A joint is a place and a direction, from which other places are measured.
type joint struct {
	origin geom.Point
	angle  float64
}

func (j joint) at(x, y float64) joint {
	right := geom.Polar(1, j.angle)
	return joint{j.origin.Move(x*right.X-y*right.Y, x*right.Y+y*right.X), j.angle}
}

func (j joint) moved(by geom.Point) joint { return j.at(by.X, by.Y) }

func (j joint) turned(by float64) joint { return joint{j.origin, j.angle + by} }
