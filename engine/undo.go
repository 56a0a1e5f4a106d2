package engine

import (
	"slices"
)

// lastDecision is the index of the latest move that a person made, or -1.
func (m *Match) lastDecision() int {
	i := m.played - 1
	for i >= 0 && m.rules.IsComputer(m.steps[i].Seat) {
		i--
	}
	return i
}

// CanUndo reports whether a person has made a move.
func (m *Match) CanUndo() bool { return m.lastDecision() >= 0 }

// CanRedo reports whether there are undone moves.
func (m *Match) CanRedo() bool { return m.played < len(m.steps) }

// Undo goes back to a person's previous decision, and reports whether there was one.
func (m *Match) Undo() bool {
	if !m.CanUndo() {
		return false
	}
	m.played = m.lastDecision()
	// Looking back through a finished game changes nothing, until another move is tried.
	m.Notes.UsedUndo = m.Notes.UsedUndo || !m.stateAfter(m.steps).Over()
	return true
}

// Redo plays undone moves up to a person's next decision, and reports whether there were any.
func (m *Match) Redo() bool {
	if !m.CanRedo() {
		return false
	}
	m.played++
	for m.CanRedo() && m.rules.IsComputer(m.steps[m.played].Seat) {
		m.played++
	}
	return true
}

// Fork returns a separate match that holds the first n moves, where
// 0 <= n <= Len, and meets the same outcomes of chance. Dropping moves counts as undo.
func (m *Match) Fork(n int) *Match {
	fork := *m
	fork.chance.fixed = slices.Clone(m.chance.fixed)
	fork.steps = slices.Clone(m.steps[:m.played:m.played][:n])
	fork.played = n
	fork.Notes.UsedUndo = m.Notes.UsedUndo || n < len(m.steps)
	return &fork
}

// Swapped is like [Match.Fork], but in Coins and Bomb for two, each seat has made the other's moves, and has the other's turn.
func (m *Match) Swapped(n int) *Match {
	swapped := m.Fork(n)
	if _, ok := m.game.(takeAway); !ok {
		return swapped
	}
	steps := swapped.steps
	swapped.rules.First = 1 - m.rules.First
	swapped.steps, swapped.played, swapped.chance.fixed = nil, 0, nil
	for _, step := range steps {
		_, _ = swapped.play(step.Move(), step.Number) // no rule depends on the seat, so each move is still legal
	}
	return swapped
}

// rewind marks the last n moves of a freshly loaded match as undone.
func (m *Match) rewind(n int) error {
	if n < 0 || n > m.played {
		return tooManyUndone(n, m.played)
	}
	m.played -= n
	return nil
}
