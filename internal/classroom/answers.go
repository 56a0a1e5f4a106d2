package classroom

import (
	"strings"

	"lastone/engine"
	"lastone/internal/journey"
)

// Most answers take 1, 2 or 3 from the only pile, and are just that number in two bits. Any other is a zero there,
// and then its form.
const (
	shortAnswer = 2
	formWidth   = 2
)

const (
	formTake = iota
	formDie
	formChoose
	formBare
)

// bareVerbs are those without a value, the commonest first.
const bareVerbs = string(journey.Next) + string(journey.Again) + string(journey.Hint) + string(journey.Undo) +
	string(journey.Prove) + string(journey.TryFresh)

const pileWidth = 2

func writeAnswer(w *bitWriter, answer journey.Answer) {
	const longAnswer = shortAnswer + formWidth
	switch move := answer.Move; {
	case answer.Kind == journey.Choose:
		w.write(formChoose, longAnswer)
		w.number(answer.Number)
	case answer.Kind != journey.Play:
		w.write(formBare, longAnswer)
		w.number(strings.IndexRune(bareVerbs, rune(answer.Kind)))
	case move.Take == 0:
		w.write(formDie, longAnswer)
		w.number(move.Die)
	case move.Pile == 0 && move.Take < 1<<shortAnswer:
		w.write(move.Take, shortAnswer)
	default:
		w.write(formTake, longAnswer)
		w.write(move.Pile, pileWidth)
		w.number(move.Take - 1)
	}
}

func readAnswer(r *bitReader) journey.Answer {
	answer := journey.Answer{Kind: journey.Play, Move: engine.Move{Take: r.read(shortAnswer)}}
	if answer.Move.Take > 0 {
		return answer
	}
	switch r.read(formWidth) {
	case formTake:
		answer.Move = engine.Move{Pile: r.read(pileWidth), Take: r.number(engine.MaxPile) + 1}
	case formDie:
		answer.Move.Die = r.number(engine.MaxFaces)
	case formChoose:
		answer.Kind, answer.Number = journey.Choose, r.number(engine.MaxFaces)
	default:
		answer.Kind = journey.AnswerKind(bareVerbs[r.number(len(bareVerbs)-1)])
	}
	return answer
}
