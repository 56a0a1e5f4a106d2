package race

import (
	"slices"

	"lastone/engine"
	"lastone/internal/games/game"
	"lastone/internal/gfx/geom"
	"lastone/internal/lang"
	"lastone/internal/trick"
	"lastone/internal/ui"
	"lastone/internal/usertext"
)

func front() game.Front {
	return game.Front{Seated: seated, From: openingAt, Motions: motions, Ask: askClass, Told: told, Board: drawFrontBoard}
}

func seated(rules engine.Rules, level engine.Level) engine.Rules {
	rules.Level, rules.Names, rules.Roles, rules.Computers = level, []string{engine.SoloName}, nil, 1
	if level == engine.Human {
		rules.Level, rules.Names, rules.Computers = engine.Easy, []string{usertext.DefaultName(0), usertext.DefaultName(1)}, 0
	}
	return rules
}

func openingAt(rules engine.Rules, state engine.State) (engine.Rules, bool) {
	rules.Start = state.Players[0].Points
	apart := slices.ContainsFunc(state.Players, func(p engine.Player) bool { return p.Points != rules.Start })
	return rules, state.Turn == 0 && !apart && rules.Validate() == nil
}

func motions(rules engine.Rules, _ engine.State) []game.Motion {
	if !picks(rules) {
		return []game.Motion{{Label: lang.T("dice.roll-die").With("die", lang.Die(rules.Faces)), Tiny: lang.T("dice.roll")}}
	}
	var all []game.Motion
	for _, faces := range rules.Dice {
		all = append(all, game.Motion{Move: engine.Move{Die: faces}, Label: lang.Die(faces), Tiny: lang.Die(faces)})
	}
	return all
}

func askClass(rules engine.Rules, state engine.State) (unit, question lang.Text) {
	unit = lang.T("front.points").N(rules.Distance(state))
	if picks(rules) {
		question = lang.T("front.ask-die")
	}
	return unit, question
}

func told(_ engine.Rules, step engine.Step, name lang.Text) lang.Text {
	return lang.T("front.rolled").With("name", name).With("die", lang.Die(step.Faces)).Raw("sum", sum(step))
}

func drawFrontBoard(f *ui.Frame, area geom.Rect, view game.View) {
	f.Magnified(area, geom.Clamp(min(area.W/620, area.H/210), 1, 1.5), func(area geom.Rect) {
		newPicture(trick.None, view.History.Rules()).Position(f, area, view)
	})
}
