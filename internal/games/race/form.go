package race

import (
	"slices"

	"lastone/engine"
	"lastone/internal/games/game"
	"lastone/internal/gfx/geom"
	"lastone/internal/lang"
	"lastone/internal/robots"
	"lastone/internal/ui"
)

func offeredDice() []int { return []int{4, 6, 8, 12, 20} }

func form() game.Form {
	classic := game.Twist{Word: "classic", Name: lang.T("twist.one-die"), Picture: sketch(6),
		Apply: func(r *engine.Rules) {
			if r.Dice != nil {
				r.Dice, r.Faces = nil, engine.DefaultRules(r.Game).Faces
			}
		}}
	pick := game.Twist{Word: "pick", Name: lang.T("twist.pick"), Picture: sketch(4, 8, 20), Apply: func(r *engine.Rules) {
		if r.Dice == nil {
			r.Dice, r.Faces = offeredDice(), slices.Max(offeredDice())
		}
	}}
	return game.Form{
		Front: []string{"faces", "players", "computers", "level"}, Twists: []game.Twist{classic, pick},
		Levels:    []engine.Level{engine.Easy, engine.Normal, engine.Perfect},
		IsTwisted: picks, Numbers: seatRows, Chips: diceChips,
		AllLuck: func(r engine.Rules) bool { return !picks(r) },
		Alone: func(r *engine.Rules) {
			fillSeats(r, 1, 1)
			r.Names[0] = engine.SoloName
		},
	}
}

func sketch(dice ...int) func(*ui.Frame, geom.Rect) {
	return func(f *ui.Frame, r geom.Rect) {
		r = r.Within(r.H*float64(len(dice)), r.H)
		for i, faces := range dice {
			cell, die := r.Cell(i, len(dice), 1, 0), solid{faces, trayColour(i, len(dice))}
			die.drawAtRest(f, faces, cell.Centre(), min(cell.W, cell.H)*0.48)
		}
	}
}

func seatRows(rules engine.Rules, word string) []game.Number {
	return game.SeatRows(word, len(rules.Names), rules.Computers, engine.MinPlayers, fillSeats)
}

func fillSeats(rules *engine.Rules, people, robots int) {
	if rules.Computers == 0 {
		rules.Level = engine.Normal
	}
	rules.Names, rules.Computers = make([]string, people), robots
}

func diceChips(rules engine.Rules, word string) (offered, chosen []int) {
	if word != "dice" || rules.Dice == nil {
		return nil, nil
	}
	offered = slices.Concat(offeredDice(), []int{10}, rules.Dice)
	slices.Sort(offered)
	return slices.Compact(offered), rules.Dice
}

func robot(rules engine.Rules, seat engine.Seat) robots.Robot {
	return robots.Of(rules.Occupant(seat).Robot)
}
