package table

import (
	"slices"

	"lastone/engine"
	"lastone/fonts"
	"lastone/internal/gfx/canvas"
	"lastone/internal/gfx/geom"
	"lastone/internal/gfx/pixels"
	"lastone/internal/robots"
	"lastone/internal/ui"
	"lastone/internal/ui/anim"
	"lastone/sprites"
)

// posed adds what the board has asked for to a robot's pose.
func (t *Table) posed(f *ui.Frame, s Snapshot, at *Places, seat engine.Seat) robots.Pose {
	pose := t.Pose(seat)
	switch {
	case seat != noSeat && at.Acts[seat] != (Act{}):
		pose = t.partyPose(s, seat, at.Acts[seat])
	case seat != noSeat && at.Soot[seat] > 0:
		pose = robots.Pose{Mood: robots.Sooty, Age: min(s.Rested, robots.GestureTime)}
	case at.Flinch > 0:
		pose = robots.Pose{Mood: robots.Flinching, Age: at.Flinch * robots.GestureTime}
	case pose.Mood == robots.Thinking && at.Reach.Share > 0 && !f.ReducedMotion:
		pose.Mood = robots.Reaching
	}
	if f.ReducedMotion {
		pose.Age = robots.GestureTime
	}
	return pose
}

// drawFigures shows who is at the table. It follows the board, which says what they react to.
func (t *Table) drawFigures(f *ui.Frame, s Snapshot, at *Places) {
	for i := range s.State.Players {
		seat, spot := engine.Seat(i), at.tokens[i]
		if _, isRobot := t.robotAt(seat); !isRobot {
			drawPerson(f, t.Tokens.Of(seat), spot, at.Flinch, at.Soot[i])
		}
	}
	for i, g := range t.robots {
		t.drawRobot(f, s, at, g, at.figures[i])
	}
	switch {
	case t.words.Empty() || at.bubble.Empty():
	case at.speaker.Empty():
		t.drawBubble(f, at.bubble, at.figures[t.speaker])
	default:
		g := t.robots[t.speaker]
		g.DrawHead(f, at.speaker, t.posed(f, s, at, g.seat))
		t.drawBubble(f, at.bubble, at.speaker)
	}
}

func (t *Table) drawRobot(f *ui.Frame, s Snapshot, at *Places, g tableRobot, figure geom.Rect) {
	if figure.Empty() {
		return
	}
	pose, hand := t.posed(f, s, at, g.seat), figure.Centre()
	if at.large {
		hands := g.Draw(f, figure, pose)
		hand = hands[1]
		if at.Prize != nil && slices.Contains(s.State.Winners, g.seat) {
			size := min(figure.W, figure.H) * 0.3
			at.Prize(hands[0].Move(-size*0.15, -size*0.5), size)
		}
	} else {
		g.DrawHead(f, figure, pose)
	}
	if g.seat != noSeat && !at.tokens[g.seat].Empty() {
		DrawToken(f, g.seat, at.tokens[g.seat].Centre(), at.tokens[g.seat].W, 0)
	}
	if pose.Mood == robots.Reaching {
		size := max(min(figure.W, figure.H)*0.14, 16)
		via := hand.Towards(at.Reach.To, 0.5).Move(0, -size*1.5)
		g.DrawHand(f, geom.Curve(hand, via, at.Reach.To, at.Reach.Share), size*(1+0.4*at.Reach.Share))
	}
}

// drawPerson draws a token that can duck and be blackened.
func drawPerson(f *ui.Frame, seat engine.Seat, spot geom.Rect, flinch, soot float64) {
	if f.ReducedMotion {
		flinch = 0
	}
	size := spot.W
	centre := spot.Centre().Move(size*0.08*anim.Wobble(flinch, 3), size*0.2*flinch)
	DrawToken(f, seat, centre, size, 0)
	if soot == 0 {
		return
	}
	f.Sprite(sprites.Soot, 0, centre.Move(-size*0.08, size*0.12).Square(size*1.3), canvas.Look{Fade: 1 - soot})
	for i, p := range []geom.Point{spot.At(0.8, -0.05), spot.At(1, -0.35)} {
		smoke := canvas.Look{Tint: pixels.Hex(0x8a858f).Colour(), Fade: 1 - 0.9*soot}
		f.Sprite(sprites.Cloud, i, p.Square(size*(0.55-0.15*float64(i))), smoke)
	}
}

func bubbleType(f *ui.Frame) ui.Type {
	return ui.Type{Size: f.Pick(19, 16, 14), Weight: fonts.Bold, Colour: f.Theme.OnCap, Align: ui.Centre}
}

const (
	bubblePadding = 12.0
	bubbleTail    = 8.0
)

// bubbleHeight is the room for the bubble and its tail. For chatter it is fixed, so that nothing moves as robots speak.
func (t *Table) bubbleHeight(f *ui.Frame, width float64) float64 {
	switch {
	case !t.maySpeak():
		return 0
	case t.narrated:
		return max(f.Height(t.words, bubbleType(f), width-2*bubblePadding)+12, 40) + bubbleTail
	}
	return f.Pick(62, 40, 38) + bubbleTail
}

// drawBubble draws the words in the room that was kept for them, as near to their speaker as can be.
func (t *Table) drawBubble(f *ui.Frame, room, speaker geom.Rect) {
	style, mouth := bubbleType(f), speaker.Centre()
	style.Elides = t.rules.IsParty() // it may hold a name
	above, beside := mouth.Y > room.Bottom(), mouth.X < room.X
	if above {
		room.CutBottom(bubbleTail, 0)
	} else {
		room.CutTop(bubbleTail, 0)
	}
	body := room
	body.W = min(f.Width(t.words, style)+2*bubblePadding+8, room.W)
	body.H = min(f.Height(t.words, style, body.W-2*bubblePadding)+f.Pick(20, 12, 10), room.H)
	body.X = geom.Clamp(mouth.X-body.W/2, room.X, room.Right()-body.W)
	radius := min(body.H/2, 18)
	root := geom.Pt(geom.Clamp(mouth.X, body.X+radius+6, body.Right()-radius-6), body.Y+1)
	switch {
	case above:
		body.Y = room.Bottom() - body.H
		root.Y = body.Bottom() - 1
	case beside:
		root = body.At(0, 0.5).Move(2, 0)
	case mouth.X > room.Right():
		root = body.At(1, 0.5).Move(-2, 0)
	}
	f.Bubble(body, root.Square(2*bubbleTail+4), radius)
	f.Wrapped(body.Inset(bubblePadding, 1), t.words, style)
}
