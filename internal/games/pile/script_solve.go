package pile

import (
	"cmp"
	"strings"

	"lastone/engine"
)

func (s sharedScript) Solve() []string {
	solver := engine.MustSolver(s.rules)
	list := func(items []string) string { return cmp.Or(strings.Join(items, ", "), "none") }
	lines := []string{"Winning takes: " + list(s.written(solver.Winning(openingOf(s.rules))))}
	if s.rules.Piles == nil {
		lines = append(lines, "Traps: "+list(numerals(solver.Traps())))
	}
	return lines
}

func (s sharedScript) written(moves []engine.Move) []string {
	var texts []string
	for _, move := range moves {
		texts = append(texts, s.Write(move))
	}
	return texts
}
