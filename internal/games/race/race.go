// Package race is First to One: its board, controls, words and odds.
package race

import (
	"cmp"
	"slices"

	"lastone/engine"
	"lastone/internal/games/game"
	"lastone/internal/gfx/geom"
	"lastone/internal/lang"
	"lastone/internal/table"
	"lastone/internal/ui"
)

// Game is First to One.
func Game() game.Game {
	return game.Game{
		Kind: engine.Dice, Background: ui.Blue, HasOdds: true,
		Title: lang.T("dice.title"), Tagline: lang.T("dice.tagline"), Players: lang.T("dice.players"),
		Poster: drawPoster, Emblem: drawEmblem, Help: help, Aside: aside,
		Standing: func(state engine.State) lang.Text { return lang.T("dice.standing").N(state.Round) },
		Form:     form(),
		Voice:    func(rules engine.Rules) table.Voice { return voice{rules} },
		Board:    newBoard,
		Robot:    robot,
		Script:   newScript,
		Coach:    newCoach,
		Paper:    paper,
		Story:    newStory,
		Rule:     drawRule,
		Demo:     drawDemo,
		Halts:    func(step engine.Step) bool { return step.To == 1 },

		Picture: newPicture, Handle: handleFaces, Answer: drawAnswer, Front: front(),
		NumberLine: numberLine, SameBestMoves: sameBestMoves, Chose: chose,
	}
}

// picks reports whether a die is picked before each roll.
func picks(rules engine.Rules) bool { return len(rules.Dice) > 0 }

// numberLine stands on each person's points, from the next to roll. It reaches beyond the start, since a roll that is
// too big can throw a pawn there.
func numberLine(rules engine.Rules, state engine.State) (counts []int, highest int) {
	for i := range state.Players {
		if seat := (int(state.Turn) + i) % len(state.Players); !rules.IsComputer(engine.Seat(seat)) {
			counts = append(counts, state.Players[seat].Points)
		}
	}
	return counts, max(rules.Start, min(2*rules.Faces, engine.MaxStart), slices.Max(counts))
}

func sameBestMoves(a, b engine.Rules) bool { return a.Faces == b.Faces && slices.Equal(a.Dice, b.Dice) }

func chose(_ engine.Rules, move engine.Move) lang.Text { return lang.T("daily.chose-die").N(move.Die) }

func help(rules engine.Rules) []lang.Text {
	lines := []lang.Text{lang.T("dice.help").N(rules.Start), lang.T("dice.aim")}
	if picks(rules) {
		lines = append(lines,
			lang.T("dice.help-pick").With("dice", lang.Choices(lang.Each(rules.Dice, lang.Die)...)),
			lang.T("dice.help-reach"),
			lang.T("dice.help-odds"))
	} else {
		lines = append(lines, lang.T("dice.gold"))
	}
	if rules.Computers > 0 {
		lines = append(lines, lang.T("dice.help-robots").N(rules.Computers))
	}
	return lines
}

func aside(state engine.State) lang.Text {
	if slices.ContainsFunc(state.Players, func(player engine.Player) bool { return player.Points == 1 }) {
		return lang.T("dice.finish-round")
	}
	return lang.Text{}
}

func drawPoster(f *ui.Frame, r geom.Rect, rules engine.Rules) {
	unit, at := game.PosterGrid(r)
	faces := cmp.Or(rules.Faces, 8)
	die, shown := solid{faces, red}, max(faces-1, 1)
	die.drawAtRest(f, shown, at(0, -0.03), unit*0.4)
	for seat, p := range []geom.Point{at(-0.5, 0.28), at(0.52, 0.24), at(0.46, -0.29)} {
		table.DrawToken(f, engine.Seat(seat), p, unit*0.17, 0)
	}
}

func drawEmblem(f *ui.Frame, at geom.Point, size float64) {
	die := solid{6, red}
	f.FromLeft(at.Square(size), func() { die.drawAtRest(f, 5, at, size*0.58) })
}
