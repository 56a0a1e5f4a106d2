package pile

import (
	"math"
	"slices"

	"lastone/engine"
	"lastone/fonts"
	"lastone/internal/games/game"
	"lastone/internal/gfx/canvas"
	"lastone/internal/gfx/geom"
	"lastone/internal/gfx/pixels"
	"lastone/internal/lang"
	"lastone/internal/table"
	"lastone/internal/trick"
	"lastone/internal/ui"
	"lastone/internal/ui/anim"
	"lastone/internal/ui/sound"
)

// board is what the coin and bomb boards share: pieces that drop in, lift, and fly to a seat.
// A pile's pieces are numbered from 0, and the highest is taken first.
type board struct {
	rules   engine.Rules
	words   words
	paint   func(*ui.Frame, piece)
	picture func(trick.Kind, engine.Rules) game.Picture

	players int // who are taking turns
	since   int // the move with which the round began

	props   game.Props // for its pictures
	cursor  cursor
	solver  *engine.Solver // only under twists
	pattern insight        // into the position that is shown
}

func newBoard(rules engine.Rules, words words, paint func(*ui.Frame, piece), g game.Game) board {
	b := board{rules: rules, words: words, paint: paint, picture: g.Picture, players: 2}
	if rules.Twisted() {
		b.solver = engine.MustSolver(rules)
	}
	return b
}

// An arrangement gives each piece its place.
type arrangement struct {
	places []geom.Point
	size   float64
}

// lying returns the first so many pieces, each in its place.
func (a arrangement) lying(count int) []piece {
	pieces := make([]piece, count)
	for i := range pieces {
		pieces[i] = piece{index: i, at: a.places[i], size: a.size}
	}
	return pieces
}

// The times of a take, in seconds.
const (
	thinkTime  = 0.3  // the computer pauses,
	pointTime  = 0.3  // then reaches for its pieces
	flightTime = 0.42 // of one piece
	returnTime = 0.16 // of its empty hand
	dealTime   = 0.55 // from the first piece's drop to the last one's
)

// Follow moves the cursor off a pile that has no take to offer.
func (b *board) Follow(s table.Snapshot) {
	b.pattern, b.cursor.pinned = insight{}, false
	if b.solver == nil || s.State.Over() {
		return
	}
	b.pattern = insightInto(b.rules, b.solver, s.State)
	if len(openTakes(b.rules, s.State, b.cursor.pile)) == 0 {
		b.cursor.pile = b.nextPile(s.State, 1)
	}
}

// Seat is nervous for the last few pieces, whoever they favour.
func (b *board) Seat(s table.Snapshot, _ engine.Seat) table.SeatFacts {
	return table.SeatFacts{Nervous: !s.State.Over() && s.State.Left <= 2*slices.Max(takesOf(b.rules))}
}

// leaves is when the j-th piece of a take leaves the table.
func (b *board) leaves(step engine.Step, j int) float64 {
	if b.rules.IsComputer(step.Seat) { // one handful
		return thinkTime + pointTime + float64(j)*0.012
	}
	return float64(j) * min(0.08, 0.2/float64(step.Taken()))
}

// takeTime is how long a take lasts.
func (b *board) takeTime(step engine.Step) float64 {
	length := b.leaves(step, step.Taken()-1) + flightTime
	if b.rules.IsComputer(step.Seat) {
		length += returnTime
	}
	return length
}

func (b *board) takeScript(step engine.Step, landing sound.Effect) anim.Script {
	script := anim.Script{Length: b.takeTime(step)}
	script.Say(b.leaves(step, 0), voice{b.rules, b.words}.Move(step)...)
	for j := range step.Taken() {
		script.Play(b.leaves(step, j)+flightTime, landing)
	}
	return script
}

// landed counts the pieces of the take in hand that have reached their seat.
func (b *board) landed(s table.Snapshot) int {
	count := 0
	for s.Moving && count < s.Step.Taken() && s.Time >= b.leaves(s.Step, count)+flightTime {
		count++
	}
	return count
}

func (b *board) drawCount(f *ui.Frame, s table.Snapshot, area *geom.Rect) {
	r := area.CutTop(geom.Clamp(area.H*0.19, 26, 84), area.H*0.02)
	left := s.State.Left - b.landed(s)
	number, unit := lang.Number(left), b.words.unit.N(left)
	big := ui.Type{Size: math.Floor(r.H * 0.92), Weight: fonts.Bold, Colour: f.Theme.Accent}
	small := ui.Type{Size: max(math.Floor(r.H*0.33), 16), Weight: fonts.Medium}
	if big.Size < 24 {
		big.Colour = f.Theme.Text
	}
	f.Speak(ui.RoleText, r, b.words.left.N(left))
	if left == 0 { // the ending is the news, and not a zero
		return
	}
	r = r.Within(f.Width(number, big)+big.Size*0.22+f.Width(unit, small)+2, r.H)
	f.AsRead(r, func() {
		r.CutLeft(f.Text(r, number, big), big.Size*0.22)
		f.Text(r.Move(0, (big.Size-small.Size)*0.36), unit, small)
	})
}

// purseSpot is where the k-th of a seat's pieces lies.
func purseSpot(purse geom.Rect, k, count int) geom.Point {
	step := min(purse.H*0.55, (purse.W-purse.H)/float64(max(count-1, 1)))
	return geom.Pt(purse.Right()-purse.H/2-step*float64(count-1-k), purse.Centre().Y)
}

// drawPurses shows each seat's latest take. A heap of all its takes would look like a score.
func (b *board) drawPurses(f *ui.Frame, s table.Snapshot, at *table.Places) {
	show := func(move, count int) {
		step := s.History.Step(move)
		top, purse := countsOf(s.History.StateAt(move))[step.Pile]-1, at.Purses[step.Seat]
		if s.State.Over() && step.To == 0 && b.rules.Game == engine.Coins { // the winner is holding the last one up
			count--
		}
		for j := range count {
			b.paint(f, piece{
				index: pieceIndex(step.Pile, top-j), at: purseSpot(purse, j, step.Taken()), size: purse.H,
				jewelled: step.To == 0 && j == top,
			})
		}
	}
	latest := s.Shown - b.players
	if s.Moving && s.Time >= b.leaves(s.Step, 0) {
		latest++
		show(s.Shown, b.landed(s))
	}
	for move := max(latest, b.since); move < s.Shown; move++ {
		show(move, s.History.Step(move).Taken())
	}
}

// drawPieces shows each pile's pieces, on the table and in the air. The first one drops when s.Dealing is 0.
func (b *board) drawPieces(f *ui.Frame, s table.Snapshot, at *table.Places, piles [][]piece, control table.Controller) {
	lifted, halo := b.chosen(f, s, control), f.Theme.Text.Alpha(0.42)
	if s.Moving {
		halo = pixels.Seat(int(s.Step.Seat)).Alpha(0.82)
		if s.Time >= b.leaves(s.Step, 0)-pointTime {
			lifted.Take = s.Step.Taken()
		}
	}
	var flying []piece // drawn last, to pass over the other piles
	dealt := 0
	for pile, lying := range piles {
		for i, one := range lying {
			j := len(lying) - 1 - i
			isLifted := pile == lifted.Pile && j < lifted.Take
			lift := f.Ease("lift", one.index, isLifted, 0.12)
			one.height = lift * one.width() * 0.14
			if control != nil && s.Awaits {
				b.pointAt(f, s, one, engine.Move{Pile: pile, Take: j + 1}, control)
			}
			drop := anim.Span(s.Dealing, dealTime*float64(dealt)/float64(s.State.Left), table.DropTime)
			if s.Moving && pile == s.Step.Pile && j == s.Step.Taken()/2 {
				b.reach(f, s, at, one, j)
			}
			dealt++
			switch {
			case drop < 1:
				one = one.dropped(f, drop)
			case s.Moving && isLifted && s.Time >= b.leaves(s.Step, j):
				flying = append(flying, b.inFlight(f, s, at, one, j))
				continue
			case lift > 0:
				table.Glow(f, one.centre().Square(one.width()*1.9), halo.Alpha(lift))
				ring := one.centre().Move(0, one.width()*0.03).Square(one.size * 1.2)
				f.Mark(canvas.Ring, ring, f.Theme.Text.Alpha(lift), canvas.Look{}.Scaled(1-one.shrink, 1-one.shrink))
			}
			if one.fade < 1 {
				b.paint(f, one)
			}
		}
	}
	for _, one := range flying {
		if one.fade < 1 {
			b.paint(f, one)
		}
	}
}

// inFlight is the j-th piece of the take in hand, on its way to the seat.
func (b *board) inFlight(f *ui.Frame, s table.Snapshot, at *table.Places, one piece, j int) piece {
	purse := at.Purses[s.Step.Seat]
	share := anim.Span(s.Time, b.leaves(s.Step, j), flightTime)
	return one.flown(f, share, purseSpot(purse, j, s.Step.Taken()), purse.H)
}

// reach has a robot's hand go to the j-th piece of its take, carry that to its seat, and return.
func (b *board) reach(f *ui.Frame, s table.Snapshot, at *table.Places, one piece, j int) {
	if f.ReducedMotion || !b.rules.IsComputer(s.Step.Seat) {
		return
	}
	out, back := anim.Span(s.Time, thinkTime, pointTime), anim.Span(s.Time, b.leaves(s.Step, j)+flightTime, returnTime)
	at.Reach = table.Reach{To: b.inFlight(f, s, at, one, j).centre(), Share: anim.InOut(out) - anim.InOut(back)}
}
