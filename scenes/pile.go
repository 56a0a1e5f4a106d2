package scenes

import (
	"math"
	"strconv"

	"lastone/engine"
	"lastone/fonts"
	"lastone/internal/gfx/canvas"
	"lastone/internal/gfx/geom"
	"lastone/internal/gfx/pixels"
	"lastone/internal/talk"
	"lastone/internal/ui"
	"lastone/internal/ui/anim"
	"lastone/internal/ui/input"
	"lastone/internal/ui/sound"
)

// pile is what the coin and bomb boards share: pieces that drop in, lift, and fly to a seat.
// Pieces are numbered from 0, and the highest is taken first.
type pile struct {
	*table
	slots int
}

// An arrangement gives each piece its place.
type arrangement struct {
	places []geom.Point
	size   float64
}

// The times of a take, in seconds.
const (
	thinkTime  = 0.4  // the computer pauses,
	pointTime  = 0.4  // then lights up its pieces
	flightTime = 0.42 // of one piece
	dropTime   = 0.4  // of one piece in the opening
	dealTime   = 0.55 // from the first piece's drop to the last one's
)

// leaves is when the j-th piece of a take leaves the table.
func (p *pile) leaves(step *engine.Step, j int) float64 {
	return ui.Share(p.rules.IsComputer(step.Seat))*(thinkTime+pointTime) + float64(j)*min(0.08, 0.3/float64(step.Taken()))
}

func (p *pile) takeScript(step engine.Step, landing sound.Effect) anim.Script {
	script := anim.Script{Length: p.leaves(&step, step.Taken()-1) + flightTime}
	script.Say(p.leaves(&step, 0), p.voice.Move(step)...)
	for j := range step.Taken() {
		script.Play(p.leaves(&step, j)+flightTime, landing)
	}
	return script
}

// landed counts the pieces of the take in hand that have reached their seat.
func (p *pile) landed() int {
	step, time := p.moving()
	count := 0
	for step != nil && count < step.Taken() && time >= p.leaves(step, count)+flightTime {
		count++
	}
	return count
}

func (p *pile) drawCount(f *ui.Frame, area *geom.Rect) {
	r := area.CutTop(geom.Clamp(area.H*0.19, 26, 84), area.H*0.02)
	left := p.state.Left - p.landed()
	number, words := strconv.Itoa(left), talk.Plural(left, talk.Piece(p.rules.Game))+" left"
	big := ui.Type{Size: math.Floor(r.H * 0.92), Weight: fonts.Bold, Colour: f.Theme.Accent}
	small := ui.Type{Size: max(math.Floor(r.H*0.33), 16), Weight: fonts.Medium}
	if big.Size < 24 {
		big.Colour = f.Theme.Text
	}
	f.Speak(ui.RoleText, r, number+" "+words)
	r = r.Within(f.Width(number, big)+big.Size*0.22+f.Width(words, small)+2, r.H)
	r.CutLeft(f.Text(r, number, big), big.Size*0.22)
	f.Text(r.Move(0, (big.Size-small.Size)*0.36), words, small)
}

// groups arranges what is left so that the pattern shows: full groups of one more
// than the largest take, and what is left over. The bomb's last pebble stands apart.
func (p *pile) groups(area geom.Rect, largest float64) (arrangement, []geom.Rect) {
	full := p.rules.Max + 1
	var sizes []int
	for left := p.state.Left; left > 0; left -= sizes[len(sizes)-1] {
		if p.rules.Game == engine.Bomb && len(sizes) == 0 {
			sizes = append(sizes, 1)
		} else {
			sizes = append(sizes, min(left, full))
		}
	}
	columns, cell := 1, 0.0
	for try := 1; try <= len(sizes); try++ {
		if fits := min(area.W/float64(try)/(float64(full)+0.5), area.H/float64(geom.Rows(len(sizes), try))/1.3, largest*1.1); fits > cell {
			columns, cell = try, fits
		}
	}
	rows := geom.Rows(len(sizes), columns)
	area = area.Within(float64(columns)*(float64(full)+0.5)*cell, float64(rows)*1.3*cell)
	grouped := arrangement{size: cell * 0.86}
	var trays []geom.Rect
	for i, count := range sizes {
		tray := area.Cell(i, columns, rows, 0).Within((float64(count)+0.16)*cell, 1.14*cell)
		trays = append(trays, tray)
		for j := range count {
			grouped.places = append(grouped.places, tray.Centre().Move((float64(j)-float64(count-1)/2)*cell, 0))
		}
	}
	return grouped, trays
}

// grouping is how far the pieces have moved into their groups.
func (p *pile) grouping(f *ui.Frame) float64 { return f.Glide("groups", 0, ui.Share(p.grouped), 0.45) }

// resting returns the pieces on the table, each where it lies when nothing moves it.
func (p *pile) resting(f *ui.Frame, usual arrangement, groupArea geom.Rect) []piece {
	pieces := make([]piece, p.state.Left)
	for i := range pieces {
		pieces[i] = piece{index: i, at: usual.places[i], size: usual.size}
	}
	share := p.grouping(f)
	if share == 0 || len(pieces) == 0 {
		return pieces
	}
	grouped, trays := p.groups(groupArea, usual.size)
	for i, tray := range trays {
		fill, edge := pixels.Black.Alpha(0.3), f.Theme.Text.Alpha(0.55)
		if i == 0 && p.rules.Game == engine.Bomb {
			fill, edge = f.Theme.Warning.Alpha(0.6), f.Theme.Warning
		}
		f.Fill(tray, tray.H/2, fill.Alpha(share))
		f.Outline(tray, tray.H/2, 2, edge.Alpha(share))
	}
	for i := range pieces {
		pieces[i].at = pieces[i].at.Towards(grouped.places[i], share)
		if pieces[i].shrink = (1 - grouped.size/usual.size) * share; share == 1 {
			pieces[i].size, pieces[i].shrink = grouped.size, 0
		}
	}
	return pieces
}

// purseSpot is where the k-th of a seat's pieces lies.
func purseSpot(purse geom.Rect, k, count int) geom.Point {
	step := min(purse.H*0.55, (purse.W-purse.H)/float64(max(count-1, 1)))
	return geom.Pt(purse.Right()-purse.H/2-step*float64(count-1-k), purse.Centre().Y)
}

// drawPurses shows the pieces that each seat has taken.
func (p *pile) drawPurses(f *ui.Frame, at *places, draw func(*ui.Frame, piece)) {
	var taken [2][]int
	for i := p.setting; i < p.shown; i++ {
		step := p.match.Step(i)
		for index := step.From - 1; index >= step.To; index-- {
			taken[step.Seat] = append(taken[step.Seat], index)
		}
	}
	counts := [2]int{len(taken[0]), len(taken[1])}
	if step, time := p.moving(); step != nil && time >= p.leaves(step, 0) {
		counts[step.Seat] += step.Taken()
		for j := range p.landed() {
			taken[step.Seat] = append(taken[step.Seat], step.From-1-j)
		}
	}
	for seat, indices := range taken {
		for k, index := range indices {
			draw(f, piece{index: index, at: purseSpot(at.purses[seat], k, counts[seat]), size: at.purses[seat].H})
		}
	}
}

// drawPieces shows the pieces on the table and in the air. dealt is the time since the first one was dropped.
func (p *pile) drawPieces(f *ui.Frame, at *places, pieces []piece, dealt float64, take func(int), draw func(*ui.Frame, piece)) {
	step, time := p.moving()
	chosen, ring := p.lifted, f.Theme.Text
	if step != nil {
		chosen, ring = step.Taken()*int(ui.Share(time >= p.leaves(step, 0)-pointTime)), pixels.Seat(int(step.Seat)).Colour()
	}
	for i, one := range pieces {
		j := len(pieces) - 1 - i
		lift := f.Glide("lift", i, ui.Share(j < chosen), 0.12)
		one.height = lift * one.width() * 0.14
		if take != nil && p.awaitsPerson() {
			p.pointAt(f, one, j+1, take)
		}
		switch drop := anim.Span(dealt, dealTime*float64(i)/float64(len(pieces)), dropTime); {
		case drop < 1:
			one.fade = 1 - min(4*drop, 1)
			one.height = anim.Drop(drop) * one.size * 1.1 * ui.Share(!f.Calm)
		case step != nil && j < step.Taken() && time >= p.leaves(step, j):
			held := p.state.Players[step.Seat].Points
			purse := at.purses[step.Seat]
			one = one.flown(f, anim.Span(time, p.leaves(step, j), flightTime), purseSpot(purse, held+j, held+step.Taken()), purse.H)
		case lift > 0:
			glow(f, one.centre().Square(one.width()*1.9), ring.Alpha((0.42+0.4*ui.Share(step != nil))*lift))
			f.Mark(canvas.Ring, one.centre().Move(0, one.width()*0.03).Square(one.size*1.2), f.Theme.Text.Alpha(lift), canvas.Look{}.Scaled(1-one.shrink, 1-one.shrink))
		}
		if one.fade < 1 {
			draw(f, one)
		}
	}
}

// flown is the piece at a share of its flight to a purse. With reduced motion it fades where it lies.
func (p piece) flown(f *ui.Frame, share float64, to geom.Point, size float64) piece {
	if f.Calm || share == 1 {
		p.fade = share
		return p
	}
	along := anim.InOut(share)
	p.height = p.height*(1-share) + anim.Arc(share)*min(40+to.Sub(p.at).Len()*0.12, 110)
	p.at, p.spin = p.at.Towards(to, along), share
	p.shrink = 1 - anim.Mix(p.width(), size, along*along)/p.size
	return p
}

// pointAt lets a piece stand for the take that reaches it. One that is out of reach shows those that are not.
func (p *pile) pointAt(f *ui.Frame, one piece, n int, take func(int)) {
	node := ui.Node{Proxy: takeSeries.id(min(n, p.rules.Max)), Do: func() { take(n) }}
	node.ID, node.Rect, node.Reach = input.ID("piece-"+strconv.Itoa(n)), one.at.Square(one.width()*1.1), ui.ByPointer
	if n > p.rules.Max {
		node.Do = func() {
			p.app.play(sound.Refusal)
			p.app.tell("Choose one of the ringed " + talk.Piece(p.rules.Game) + "s, or a Take button.")
		}
	}
	f.Add(node)
}
