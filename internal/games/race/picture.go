package race

import (
	"cmp"
	"slices"

	"lastone/engine"
	"lastone/internal/games/game"
	"lastone/internal/gfx/geom"
	"lastone/internal/lang"
	"lastone/internal/table"
	"lastone/internal/trick"
	"lastone/internal/ui"
)

// A picture shows a die's faces laid out along the stones, or many pawns racing at once.
type picture struct {
	kind  trick.Kind
	rules engine.Rules

	tokens  table.Tokens
	atTable bool // the dice have the tray's colours, and are laid out for a robot too on its turn
}

func newPicture(kind trick.Kind, rules engine.Rules) game.Picture {
	return picture{kind: kind, rules: rules}
}

// die is the one with a number of faces.
func (p picture) die(faces int) solid {
	if p.atTable {
		return solids(p.rules)[slices.Index(p.rules.Dice, faces)]
	}
	return usualSolid(faces)
}

func (p picture) Position(f *ui.Frame, area geom.Rect, view game.View) {
	state := view.History.StateAt(view.Shown)
	for seat := range engine.Seat(len(state.Players)) {
		f.Speak(ui.RoleText, area, standing(view.History.Rules(), state, seat))
	}
	aided := view.Aided && p.kind != trick.None
	f.FromLeft(area, func() {
		switch {
		case !picks(p.rules):
			drawLanes(f, area, view, aided)
		case aided:
			p.drawAidedRace(f, area, view)
		default:
			p.drawPlainRace(f, area, view)
		}
	})
}

func (p picture) Explain(f *ui.Frame, area geom.Rect, view game.View, t float64) {
	if p.kind == trick.None {
		view.Shown, view.Flight = view.History.Len(), 0
		p.Position(f, area, view)
		return
	}
	if p.kind == trick.Crowd {
		rules, c := view.History.Rules(), ui.Memo(f, crowdStartOf(view.History), newCrowd)
		f.Speak(ui.RoleText, area, c.words(rules))
		f.FromLeft(area, func() { drawCrowd(f, area, rules, c, t) })
		return
	}
	strips := explained(f, view.History)
	f.Speak(ui.RoleText, area, stripWords(strips))
	f.FromLeft(area, func() { drawStrips(f, area, strips, t) })
}

func (p picture) TurningPoint(f *ui.Frame, area geom.Rect, view game.View, t float64) {
	if !picks(p.rules) || view.Shown >= view.History.Len() {
		p.Explain(f, area, view, t)
		return
	}
	step, picker := view.History.Step(view.Shown), pickerIn(f, p.rules)
	strips := slices.DeleteFunc(compared(p.rules, picker, step.From), func(s strip) bool {
		return s.die.faces != step.Faces && s.die.faces != picker.Fastest(step.From)
	})
	for i := range strips {
		strips[i].slow = !strips[i].fast
	}
	f.Speak(ui.RoleText, area, stripWords(strips))
	f.FromLeft(area, func() { drawStrips(f, area, strips, t) })
}

func (p picture) Emblem(f *ui.Frame, area geom.Rect, view game.View) {
	f.FromLeft(area, func() {
		switch p.kind {
		case trick.None:
			drawPoster(f, area, p.rules)
		case trick.Crowd:
			drawCrowdEmblem(f, area, ui.Memo(f, crowdStartOf(view.History), newCrowd))
		default:
			strips := explained(f, view.History)
			drawFaceGrid(f, area, strips[max(slices.IndexFunc(strips, func(s strip) bool { return s.fast }), 0)])
		}
	})
}

func (p picture) Words(view game.View) lang.Text {
	switch p.kind {
	case trick.None:
		return lang.T("dice.aim")
	case trick.Crowd:
		return newCrowd(crowdStartOf(view.History)).words(view.History.Rules())
	default:
		return stripWords(stripsOf(view.History, diceOf(p.rules).picker()))
	}
}

// A diceSet is the faces of some rules' dice, as a key. Its spare places are 0.
type diceSet [8]int

func diceOf(rules engine.Rules) diceSet {
	set := diceSet{rules.Faces}
	copy(set[:], rules.Dice)
	return set
}

func (s diceSet) list() []int { return s[:slices.Index(s[:], 0)] }

func (s diceSet) picker() *engine.Picker { return engine.MustPicker(s.list()) }

func pickerIn(f *ui.Frame, rules engine.Rules) *engine.Picker {
	return ui.Memo(f, diceOf(rules), diceSet.picker)
}

func explained(f *ui.Frame, history table.History) []strip {
	return stripsOf(history, pickerIn(f, history.Rules()))
}

// stripsOf chooses what explains a game. With no pick it is the first die alone, with one pick it is every die on
// those points, and with more it is a fast die for several of the places on which the person stood.
func stripsOf(history table.History, picker *engine.Picker) []strip {
	const least, most = 3, 5
	rules := history.Rules()
	var turns []engine.Step
	for i := range history.Len() {
		if step := history.Step(i); step.Seat == engine.You && step.From > 1 {
			turns = append(turns, step)
		}
	}
	switch {
	case len(turns) == 0 || !picks(rules):
		return []strip{{die: solids(rules)[0], points: rules.Start}}
	case len(turns) == 1:
		return compared(rules, picker, turns[0].From)
	}
	var strips []strip
	for _, onlyNewDice := range []bool{true, false} {
		for _, turn := range turns {
			fast := slices.DeleteFunc(compared(rules, picker, turn.From), func(s strip) bool { return !s.fast })
			next := fast[max(slices.IndexFunc(fast, func(s strip) bool { return s.die.faces == turn.Faces }), 0)]
			isNew := !slices.ContainsFunc(strips, func(s strip) bool {
				return s.points == next.points || onlyNewDice && s.die.faces == next.die.faces
			})
			if isNew && (len(strips) < least || onlyNewDice && len(strips) < most) {
				strips = append(strips, next)
			}
		}
	}
	slices.SortFunc(strips, func(a, b strip) int { return b.points - a.points })
	return strips
}

// compared lays out every die on the same points.
func compared(rules engine.Rules, picker *engine.Picker, points int) (strips []strip) {
	best := picker.Best(engine.State{Players: []engine.Player{{Points: points}}})
	for _, die := range usualSolids(rules) {
		strips = append(strips, strip{die: die, points: points, fast: slices.Contains(best, engine.Move{Die: die.faces})})
	}
	return strips
}

// drawAnswer draws the die of a move, or a d6 for a move that picks none.
func drawAnswer(f *ui.Frame, box geom.Rect, move engine.Move, _ game.Props) {
	f.FromLeft(box, func() { restingDie(f, usualSolid(cmp.Or(move.Die, 6)))(box) })
}
