// Package pile is the two take-away games, 21 Coins and Bomb Box: their boards, controls, words and coach.
package pile

import (
	"lastone/engine"
	"lastone/internal/games/game"
	"lastone/internal/gfx/geom"
	"lastone/internal/lang"
	"lastone/internal/robots"
	"lastone/internal/table"
	"lastone/internal/ui"
)

// Coins is 21 Coins.
func Coins() game.Game {
	g := takeAway(engine.Coins, coinWords)
	g.Title, g.Tagline, g.Background = lang.T("coins.title"), lang.T("coins.tagline"), ui.Green
	g.Poster, g.Emblem = drawCoinPoster, drawCoinEmblem
	g.Choice = choicePicture(drawCoin)
	g = withPictures(g, drawCoin)
	g.Board = func(rules engine.Rules) table.Board { return &coinBoard{newBoard(rules, coinWords(), drawCoin, g)} }
	g.ForOtherPieces = func(rules engine.Rules) (table.Voice, game.Coach) {
		return voice{rules, pieceWords()}, newCoach(rules, pieceWords())
	}
	return g
}

// Bomb is Bomb Box.
func Bomb() game.Game {
	g := takeAway(engine.Bomb, bombWords)
	g.Title, g.Tagline, g.Background = lang.T("bomb.title"), lang.T("bomb.tagline"), ui.Red
	g.Poster, g.Emblem = drawBombPoster, drawBombEmblem
	g.Choice = choicePicture(drawPebble)
	g = withPictures(g, drawPebble)
	g.Board = func(rules engine.Rules) table.Board { return &bombBoard{newBoard(rules, bombWords(), drawPebble, g)} }
	return withParty(g)
}

// withParty has Bomb Box seat three to five, where its rules say so.
func withParty(two game.Game) game.Game {
	g := two
	g.Players, g.DuelCoach = lang.T("bomb.players"), newDuelCoach
	g.Halts = func(step engine.Step) bool { return step.To == 0 }
	g.Demo = func(f *ui.Frame, r geom.Rect, rules engine.Rules, time float64) {
		if rules.IsParty() {
			drawPartyDemo(f, r, rules, time)
		} else {
			two.Demo(f, r, rules, time)
		}
	}
	g.Board = func(rules engine.Rules) table.Board {
		if rules.IsParty() {
			return &partyBoard{bombBoard: bombBoard{newBoard(rules, bombWords(), drawPebble, two)}}
		}
		return two.Board(rules)
	}
	g.Voice = func(rules engine.Rules) table.Voice {
		if rules.IsParty() {
			return partyVoice{voice{rules, bombWords()}}
		}
		return two.Voice(rules)
	}
	g.Help = func(rules engine.Rules) []lang.Text {
		if rules.IsParty() {
			return partyVoice{voice{rules, bombWords()}}.help()
		}
		return two.Help(rules)
	}
	g.Standing = func(state engine.State) lang.Text {
		if len(state.Players) > 2 {
			return partyStanding(state)
		}
		return two.Standing(state)
	}
	g.Robot = func(rules engine.Rules, seat engine.Seat) robots.Robot {
		if who := rules.Occupant(seat); who.Kind == engine.NamedRobot {
			return robots.Of(who.Robot)
		}
		return two.Robot(rules, seat)
	}
	return g
}

func takeAway(kind engine.Game, words func() words) game.Game {
	return game.Game{
		Kind: kind, Players: lang.T("pile.players"),
		Help:     func(rules engine.Rules) []lang.Text { return voice{rules, words()}.help() },
		Standing: func(state engine.State) lang.Text { return words().standing(state) },
		Form:     form(kind),
		Voice:    func(rules engine.Rules) table.Voice { return voice{rules, words()} },
		Coach:    func(rules engine.Rules) game.Coach { return newCoach(rules, words()) },
		Paper:    func(rules engine.Rules) game.Paper { return paper(rules, words()) },
		Robot:    robot,
		Demo:     drawDemo,
		Script:   newScript,

		NumberLine: numberLine, SameBestMoves: sameBestMoves, Chose: chose,
	}
}
