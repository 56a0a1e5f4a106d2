package ideas

import (
	"math"
	"slices"

	"lastone/engine"
)

// slipRate is how often a child is taken to stray from their own idea.
const slipRate = 0.1

// luckiest is the least chance of a lucky answer. Among many answers, only a few tempt a child who guesses or copies.
const luckiest = 1.0 / 3

// A Belief says how well each player explains some turns.
type Belief struct {
	Right, Turns int

	luck    float64 // how much better the rule explains the right and wrong answers than luck does
	players []Player
	fits    []float64 // the chance that each player would have made those moves
	weights []float64 // the chance that the pupil is each player
}

// Believe weighs the players of some rules by a pupil's turns.
func Believe(rules engine.Rules, turns []Turn) Belief {
	b := Belief{players: Players(rules), Turns: len(turns), luck: 1}
	var forms [Guesses + 1]float64
	for _, p := range b.players {
		forms[p.Idea]++
	}
	const usualMoves = 32
	total, room := 0.0, make([]engine.Move, 0, usualMoves)
	b.fits, b.weights = make([]float64, 0, len(b.players)), make([]float64, 0, len(b.players))
	for _, p := range b.players {
		fit := 1.0
		for _, t := range turns {
			fit *= chanceOf(t.Move, p.moves(t.Position, room), len(t.Legal))
		}
		weight := fit * commonness(p.Idea) / forms[p.Idea]
		b.fits, b.weights, total = append(b.fits, fit), append(b.weights, weight), total+weight
	}
	for i := range b.weights {
		b.weights[i] /= total
	}
	for _, t := range turns {
		lucky := max(float64(len(t.Best))/float64(len(t.Legal)), luckiest)
		if t.Right() {
			b.Right++
			b.luck *= (1 - slipRate) / lucky
		} else {
			b.luck *= slipRate / (1 - lucky)
		}
	}
	return b
}

// commonness is how likely an idea is before any move is seen. Guessing is the explanation that others must beat.
func commonness(idea Idea) float64 {
	switch idea {
	case Guesses:
		return 2.3
	case LeavesEven: // it is right by chance so often that it would pass for the rule, or for guessing
		return 1.25
	default:
		return 1
	}
}

// chanceOf is how likely a move is from a player who means to make one of some moves, but now and then slips.
func chanceOf(move engine.Move, meant []engine.Move, legal int) float64 {
	switch {
	case len(meant) == legal:
		return 1 / float64(legal)
	case slices.Contains(meant, move):
		return (1 - slipRate) / float64(len(meant))
	}
	return slipRate / float64(legal-len(meant))
}

// Likeliest returns the likeliest form of the likeliest idea, and the chance that the idea is the pupil's.
func (b Belief) Likeliest() (player Player, chance float64) {
	var chances [Guesses + 1]float64
	for i, p := range b.players {
		chances[p.Idea] += b.weights[i]
	}
	chance = slices.Max(chances[:])
	idea, most := Idea(slices.Index(chances[:], chance)), -1.0
	for i, p := range b.players {
		if p.Idea == idea && b.weights[i] > most {
			player, most = p, b.weights[i]
		}
	}
	return player, chance
}

// ShowsTheRule reports whether the rule explains the turns far better than luck, and better than every other idea.
// A strictness of 1 is the report's, and more asks for as many times the odds.
func (b Belief) ShowsTheRule(strictness float64) bool {
	const againstLuck, againstTheEnd, againstOthers = 50, 8, 1.2
	for i, p := range b.players[1:] {
		odds := againstOthers
		if p.Idea == SeesOnlyTheEnd {
			odds = againstTheEnd
		}
		if b.fits[0] < strictness*odds*b.fits[i+1] {
			return false
		}
	}
	return b.luck >= strictness*againstLuck
}

// Coincides reports whether a wrong idea that still fits the turns is sure to be right in a position.
func (b Belief) Coincides(at *Position) bool {
	const outOfTheRunning = 10 // times less likely than the rule
	isWrong := func(move engine.Move) bool { return !slices.Contains(at.Best, move) }
	for i, p := range b.players {
		if i > 0 && outOfTheRunning*b.fits[i] > b.fits[0] && !slices.ContainsFunc(p.Moves(at), isWrong) {
			return true
		}
	}
	return false
}

// Gain is how much the answer in a position is expected to tell about the pupil's idea, in nats.
func (b Belief) Gain(at *Position) (gain float64) {
	meant := make([][]engine.Move, len(b.players))
	var ofIdea [Guesses + 1]float64
	for i, p := range b.players {
		meant[i] = p.Moves(at)
		ofIdea[p.Idea] += b.weights[i]
	}
	for _, move := range at.Legal {
		var joint [Guesses + 1]float64
		ofMove := 0.0
		for i, p := range b.players {
			chance := b.weights[i] * chanceOf(move, meant[i], len(at.Legal))
			joint[p.Idea] += chance
			ofMove += chance
		}
		for idea, chance := range joint {
			if chance > 0 {
				gain += chance * math.Log(chance/(ofMove*ofIdea[idea]))
			}
		}
	}
	return gain
}
