package pile

import (
	"math"
	"slices"

	"lastone/engine"
	"lastone/internal/gfx/canvas"
	"lastone/internal/gfx/geom"
	"lastone/internal/gfx/pixels"
	"lastone/internal/lang"
	"lastone/internal/table"
	"lastone/internal/trick"
	"lastone/internal/ui/anim"
)

func (s onePileScene) state() engine.State { return s.view.History.StateAt(s.view.Shown) }

// flying returns the move that is under way.
func (s onePileScene) flying() (step engine.Step, ok bool) {
	if s.view.Flight <= 0 || s.view.Shown >= s.view.History.Len() {
		return engine.Step{}, false
	}
	return s.view.History.Step(s.view.Shown), true
}

// aim is the take that is picked out, or 0.
func (s onePileScene) aim() int {
	if _, moving := s.flying(); moving {
		return 0
	}
	return min(s.view.Aim.Take, s.state().Left)
}

// shows reports whether one of some ideas is on the table.
func (s onePileScene) shows(kinds ...trick.Kind) bool {
	return s.view.Aided && slices.Contains(kinds, s.kind)
}

func (s onePileScene) showsPits() bool {
	return s.shows(trick.Traps, trick.Rounds, trick.BombRounds, trick.Beat, trick.NoCopy, trick.Fibonacci)
}

func (s onePileScene) position(area geom.Rect) {
	framed, gated := s.shows(trick.Rounds, trick.BombRounds), s.shows(trick.NoCopy)
	switch {
	case s.shows(trick.Habit):
		r := replayOf(s.view.History, 1)
		r.steps, r.over = r.steps[:s.view.Shown], false
		s.drawHabit(area.CutBottom(max(area.H*0.48, 84), 6), r, false)
	case s.shows(trick.Beat) && s.beatColumns(area.W) > 0:
		room := area.CutBottom(area.H*0.64, 6)
		s.drawLiveTrail(s.beatTrail(room, s.rules.Pile, s.state().Left), true)
	case s.showsPits() && (!framed || area.H >= twoPartHeight) || len(s.view.Marks) > 0:
		share := 0.5
		if framed || !s.view.Aided {
			share = 0.36
		}
		s.drawLiveTrail(fitTrail(s.cutTrail(&area, share, gated), s.rules.Pile, s.state().Left+1, gated), false)
	}
	faces := s.drawCount(&area)
	s.drawLivePieces(s.layPile(area), faces)
}

// drawCount takes room for the count and the two players, and returns where each of those is.
func (s onePileScene) drawCount(area *geom.Rect) (faces [2]geom.Point) {
	var room geom.Rect
	var size float64
	if area.W > 1.5*area.H {
		room = area.CutLeft(geom.Clamp(area.H*0.42, 48, 130), 6)
		room = room.Within(room.W, room.W*2.3)
		size = min(room.W*0.56, room.H*0.28)
		faces = [...]geom.Point{room.At(0.5, 0.85), room.At(0.5, 0.15)}
	} else {
		room = area.CutTop(geom.Clamp(area.H*0.2, 40, 96), 6)
		size = room.H * 0.8
		faces = [...]geom.Point{room.Centre().Move(-size*1.8, 0), room.Centre().Move(size*1.8, 0)}
	}
	state := s.state()
	for seat, at := range faces {
		if !state.Over() && state.Turn == engine.Seat(seat) {
			table.Glow(s.f, at.Square(size*1.9), takerColour(state.Turn))
		}
		s.drawPlayer(at, size, engine.Seat(seat), slices.Contains(state.Winners, engine.Seat(seat)))
	}
	s.figure(room.Centre(), lang.Number(state.Left), size*1.2, s.f.Theme.Text)
	return faces
}

// layPile places the pieces, and draws whatever the idea puts round them.
func (s onePileScene) layPile(area geom.Rect) spread {
	switch {
	case s.shows(trick.Rounds, trick.BombRounds) && s.round() > 0:
		pieces := s.framedSpread(area, s.round(), s.spare())
		for i := range s.view.Shown {
			step := s.view.History.Step(i)
			s.drawBeds(pieces, step.From, step.To, takerColour(step.Seat))
		}
		return pieces
	case s.shows(trick.Pairs):
		return s.pairedSpread(area)
	case s.shows(trick.Fibonacci) && s.trueParts(s.state()) != nil:
		return s.partedSpread(area, s.trueParts(s.state()))
	}
	return s.heap(area, s.rules.Pile, largestCell)
}

// drawBeds colours the places of a take's pieces, joining those that are neighbours.
func (s onePileScene) drawBeds(pieces spread, from, to int, colour pixels.Colour) {
	size := pieces.cell * 0.98
	for count := from; count > to; count-- {
		bed := pieces.at(count).Square(size)
		if count > to+1 {
			if next := pieces.at(count - 1).Sub(pieces.at(count)); next.Y == 0 && next.X > 0 && next.X < size*1.1 {
				bed.W += next.X
			}
		}
		s.f.Fill(bed, size/2, colour)
	}
}

func (s onePileScene) drawLivePieces(pieces spread, faces [2]geom.Point) {
	state, size := s.state(), pieces.cell*0.82
	step, moving := s.flying()
	s.drawBeds(pieces, state.Left, state.Left-s.aim(), takerColour(state.Turn))
	if moving {
		s.drawBeds(pieces, step.From, step.To, takerColour(step.Seat))
	}
	for count := 1; count <= len(pieces.places); count++ {
		if count > state.Left || moving && count > step.To {
			s.f.Mark(canvas.Disc, pieces.at(count).Square(size*0.8), pixels.Black.Alpha(0.2), canvas.Look{})
		}
	}
	for count := 1; count <= state.Left; count++ {
		at, own := pieces.at(count), size
		if moving && count > step.To && !s.f.ReducedMotion {
			share := anim.InOut(anim.Span(s.view.Flight, 0.2, 0.8))
			// A piece shrinks in few steps, since each size is painted anew.
			at, own = at.Towards(faces[step.Seat], share), size*(1-0.2*math.Floor(share*3))
		}
		s.drawPiece(at, own, count)
	}
}

// drawLiveTrail shows where the game stands. Without aid, the only pits are those that the child marked.
func (s onePileScene) drawLiveTrail(t trail, banded bool) {
	if banded {
		s.drawBeatBands(t, 1)
	}
	s.drawStones(t, func(count int) stoneLook {
		marked := slices.Contains(s.view.Marks, count)
		if s.showsPits() {
			return stoneLook{pit: s.isTrap(count), flagged: marked}
		}
		return stoneLook{pit: marked, flagged: marked}
	})
	state := s.state()
	step, moving := s.flying()
	s.ringStone(t, state.Left, takerColour(state.Turn))
	switch {
	case moving:
		s.drawHop(t, hopOf(step, s.view.Flight))
	case s.aim() > 0:
		s.drawHop(t, hopOf(engine.Step{Seat: state.Turn, From: state.Left, To: state.Left - s.aim()}, 1))
	case s.showsPits():
		s.drawFan(t, state, hop{colour: takerColour(state.Turn), share: 1, dotted: true, counted: true})
	}
	if take := s.barredTake(state); take > 0 && s.shows(trick.NoCopy) {
		s.drawHop(t, s.gatedHop(state.Left, take, 1))
	}
}
