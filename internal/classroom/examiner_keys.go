package classroom

import (
	"encoding/binary"
	"strconv"

	"lastone/engine"
	"lastone/internal/evidence"
)

// appendRules adds to a key all that tells one start from another.
func appendRules(key []byte, rules *engine.Rules) []byte {
	for _, numbers := range [][]int{
		{int(rules.Game), int(rules.Level), int(rules.First), int(rules.Twist), rules.Pile, rules.Max},
		{rules.Faces, rules.Start, rules.Computers, len(rules.Names)}, rules.Piles, rules.Takes, rules.Dice,
	} {
		key = binary.AppendUvarint(key, uint64(len(numbers)))
		for _, n := range numbers {
			key = binary.AppendVarint(key, int64(n))
		}
	}
	return key
}

// appendGame adds to a key all that tells two games from one start apart.
func appendGame(key []byte, game *evidence.Game) []byte {
	key = strconv.AppendBool(key, game.Judged)
	for _, event := range game.Events {
		for _, n := range [...]int{int(event.Action), event.Move.Pile, event.Move.Take, event.Move.Die, event.Number} {
			key = binary.AppendVarint(key, int64(n))
		}
	}
	return key
}

func sightOf(state engine.State, distance int) sight {
	seen := sight{distance: distance, last: state.Last}
	copy(seen.piles[:], state.Piles)
	return seen
}
