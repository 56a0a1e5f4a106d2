package race

import (
	"math"
	"slices"
	"strconv"

	"lastone/engine"
	"lastone/internal/games/game"
	"lastone/internal/gfx/canvas"
	"lastone/internal/gfx/geom"
	"lastone/internal/gfx/pixels"
	"lastone/internal/lang"
	"lastone/internal/trick"
	"lastone/internal/ui"
	"lastone/internal/ui/anim"
	"lastone/sprites"
)

// The shares of an explanation at which a crowd sets off and stops, and that a winner takes to join the others.
const crowdOff, crowdStops, crowdJoins = 0.06, 0.86, 0.06

// round is how far a crowd has run at a time. The first rounds are the slowest, so that they can be followed.
func (c crowd) round(t float64) float64 {
	return float64(c.rounds) * math.Pow(anim.Span(t, crowdOff, crowdStops-crowdOff), 2)
}

// stopTime is when a runner makes its last move.
func (c crowd) stopTime(r runner) float64 {
	return anim.Mix(crowdOff, crowdStops, math.Sqrt(float64(len(r.path)-1)/float64(c.rounds)))
}

func (c crowd) mostWins() int {
	return max(slices.MaxFunc(c.teams, func(a, b team) int { return a.wins() - b.wins() }).wins(), 1)
}

// A pen holds the pawns that have won, in columns, so that it grows like a bar.
type pen struct {
	box  geom.Rect
	rows int
	size float64
}

func newPen(box geom.Rect, most int) (p pen) {
	for rows := 1; rows <= 10; rows++ {
		if size := min(box.H/float64(rows), box.W/float64(geom.Rows(most, rows))/0.8); rows == 1 || size > p.size {
			p = pen{box, rows, size}
		}
	}
	return p
}

func (p pen) at(place int) geom.Point {
	return p.box.At(0, 0.5).Move((float64(place/p.rows)+0.5)*p.size*0.8, (float64(place%p.rows)-float64(p.rows-1)/2)*p.size)
}

// drawSmallPawn is cheap enough to draw by the hundred.
func drawSmallPawn(f *ui.Frame, at geom.Point, size float64, colour pixels.Colour) {
	f.Gradient(at.Move(0, size*0.2).Box(size*0.64, size*0.46), size*0.2, colour, colour.Lit(0.65))
	f.Fill(at.Move(0, -size*0.2).Square(size*0.48), size*0.24, colour.Lit(1.15))
}

// drawCrowd races every pawn at once, and gathers the winners of each lane beyond its flag.
func drawCrowd(f *ui.Frame, area geom.Rect, rules engine.Rules, c crowd, t float64) {
	area = area.Within(area.W, float64(len(c.teams))*150+36)
	drawCrowdTotal(f, area.CutBottom(geom.Clamp(area.H*0.1, 18, 36), 2), c, t)
	for i, team := range c.teams {
		colour := pixels.Seat(i)
		if len(team.dice) == 1 {
			colour = usualSolid(team.dice[0]).body
		} else if team.dice != nil {
			colour = plainStone
		}
		lane := drawLane(f, area.Cell(i, 1, len(c.teams), 6), colour)
		if label := lane.CutLeft(geom.Clamp(lane.W*0.14, 48, 120), 4); team.dice == nil {
			drawLaneName(f, label, rules, engine.Seat(i))
		} else {
			drawTeamDice(f, label, team.dice)
		}
		score := lane.CutRight(geom.Clamp(lane.W*0.12, 30, 80), geom.Clamp(lane.W*0.02, 4, 14))
		winners := newPen(lane.CutRight(lane.W*0.36, min(lane.H*0.3, 26)), c.mostWins())
		head := lane.CutTop(lane.H*0.6, 0)
		from := team.runners[0].path[0]
		row := newStoneRow(lane.Inset(6, 0), c.top, 0).naming(from)
		row.draw(f)
		row.drawFlag(f, min(head.H*0.7, 36))
		home := c.drawRunners(f, team, row, head, winners, colour.To(pixels.White, 0.15), t)
		if team.dice == nil {
			drawPawn(f, engine.Seat(i), row.foot(float64(from)), min(head.H*0.9, 56), 0)
		}
		size := min(score.W*0.62, score.H*0.42)
		f.Text(score.Move(0, size*0.4), lang.Number(home), game.FigureType(size, f.Theme.Text))
		if t > crowdStops+crowdJoins && home == c.mostWins() {
			f.Sprite(sprites.Crown, 0, score.Centre().Move(0, -size*0.68).Square(size*0.9), canvas.Look{})
		}
	}
}

// drawRunners returns how many have reached the pen. Where seats race, a pawn leaves once its race is lost.
func (c crowd) drawRunners(f *ui.Frame, team team, row stoneRow, head geom.Rect, winners pen, colour pixels.Colour,
	t float64,
) (home int) {
	place, size := 0, geom.Clamp(head.H*0.3, 7, 18)
	for i, r := range team.runners {
		last := len(r.path) - 1
		round := min(c.round(t), float64(last))
		points := anim.Mix(float64(r.path[int(round)]), float64(r.path[min(int(round)+1, last)]), anim.InOut(math.Mod(round, 1)))
		at := geom.Pt(row.at(min(points, float64(c.top))).X+(pixels.Hash(i, 1)-0.5)*max(row.pitch*0.7, 8),
			head.Y+size/2+pixels.Hash(i, 2)*(head.H-size))
		switch stopped := anim.Span(t, c.stopTime(r), crowdJoins); {
		case r.won:
			drawSmallPawn(f, at.Towards(winners.at(place), anim.InOut(stopped)), anim.Mix(size, winners.size, stopped), colour)
			place++
			home += int(math.Round(stopped))
		case team.dice != nil:
			drawSmallPawn(f, at, size, colour)
		case stopped < 1:
			drawSmallPawn(f, at, size, colour.Alpha(1-stopped))
		}
	}
	return home
}

// drawTeamDice shows a team's one die, or its largest giving way to its smallest.
func drawTeamDice(f *ui.Frame, box geom.Rect, dice []int) {
	size := min(box.W*0.42, box.H)
	if len(dice) == 1 {
		restingDie(f, usualSolid(dice[0]))(box.Within(size*1.4, size*1.4))
		return
	}
	restingDie(f, usualSolid(dice[len(dice)-1]))(box.At(0.21, 0.5).Square(size))
	restingDie(f, usualSolid(dice[0]))(box.At(0.8, 0.5).Square(size))
	f.Mark(canvas.Next, box.At(0.52, 0.5).Square(size*0.4), f.Theme.Text, canvas.Look{})
}

// drawCrowdTotal counts the rolls so far where teams differ in their dice, and otherwise the ties.
func drawCrowdTotal(f *ui.Frame, bar geom.Rect, c crowd, t float64) {
	bar = bar.Within(bar.H*10, min(bar.H, bar.W/10))
	style := game.FigureType(bar.H*0.62, f.Theme.Text)
	style.Align = ui.Left
	drawSmallPawn(f, bar.CutLeft(bar.H, 0).Centre(), bar.H*0.9, f.Theme.Text)
	f.Text(bar.CutLeft(bar.H*3.6, 0), lang.Raw("× "+strconv.Itoa(crowdSize)), style)
	if c.teams[0].dice != nil {
		restingDie(f, solid{6, 0x6b7785})(bar.CutLeft(bar.H, 4))
		f.Text(bar, lang.Raw("× "+strconv.Itoa(int(c.round(t)))), style)
	} else if t >= crowdStops {
		drawSmallPawn(f, bar.CutLeft(bar.H*0.7, 0).Centre(), bar.H*0.9, pixels.Seat(0).Colour())
		f.Text(bar.CutLeft(bar.H*0.7, 0), lang.Raw("="), game.FigureType(bar.H*0.75, f.Theme.Text))
		drawSmallPawn(f, bar.CutLeft(bar.H*0.7, 0).Centre(), bar.H*0.9, pixels.Seat(1).Colour())
		drawFateSign(f, bar.CutLeft(bar.H, 4), trick.Home)
		f.Text(bar, lang.Number(c.ties), style)
	}
}

// drawCrowdEmblem is each team's winners.
func drawCrowdEmblem(f *ui.Frame, area geom.Rect, c crowd) {
	area = area.Inset(area.W*0.05, area.H*0.06)
	for i, team := range c.teams {
		lane := area.Cell(i, 1, len(c.teams), 4)
		f.Text(lane.CutRight(max(lane.W*0.2, 26), 2), lang.Number(team.wins()), game.FigureType(lane.H*0.6, pixels.White.Colour()))
		winners := newPen(lane, c.mostWins())
		for place := range team.wins() {
			drawSmallPawn(f, winners.at(place), winners.size, pixels.Seat(i).Colour())
		}
	}
}
