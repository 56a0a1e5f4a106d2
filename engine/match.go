package engine

// A MoveError says why a move is illegal. An illegal move changes nothing.
type MoveError uint8

// The reasons for refusing a move.
const (
	ErrTooFew MoveError = iota + 1
	ErrTooMany
	ErrNotEnough
	ErrWrongTurn
	ErrWrongGame
	ErrGameOver
	ErrTooLong
)

func (e MoveError) Error() string {
	return wordAt(int(e), "illegal move",
		"less than 1",
		"more than the rules allow",
		"more than are left",
		"not that player's turn",
		"not a move in this game",
		"the game is already over",
		"the game is as long as a record can be")
}

// Notes travel with a game's record and have no effect on its rules.
type Notes struct {
	UsedUndo  bool
	UsedHints bool
	HintsOff  bool
}

// A Match is one game from its start: the rules, the source of chance and every
// move. It is not safe for concurrent use.
type Match struct {
	Notes Notes

	rules  Rules
	chance chance
	steps  []Step // those from played onwards are undone, and can be redone
	played int
}

// NewMatch starts a game. The first outcomes of chance are the given rolls;
// after them the seed decides. Wrong rules or rolls give a [*RuleError].
func NewMatch(rules Rules, seed string, rolls ...int) (*Match, error) {
	if err := rules.Validate(); err != nil {
		return nil, err
	}
	m := &Match{rules: rules.trimmed(), chance: newChance(seed, rules.chanceRange())}
	if err := m.script(rolls); err != nil {
		return nil, err
	}
	return m, nil
}

// script fixes the outcomes of chance that follow the moves played so far.
func (m *Match) script(rolls []int) error {
	first := m.draws(m.played)
	for i, roll := range rolls {
		if err := checkRange("rolls", roll, 1, m.rules.chanceRange()); err != nil {
			return err
		}
		m.chance.fix(first+i, roll)
	}
	return nil
}

// Rules returns the rules that the match was started with.
func (m *Match) Rules() Rules { return m.rules.trimmed() }

// Seed returns the seed that the match was started with.
func (m *Match) Seed() string { return m.chance.seed }

// Len is the number of moves played, without those undone.
func (m *Match) Len() int { return m.played }

// Step returns move i, where 0 <= i < Len.
func (m *Match) Step(i int) Step { return m.steps[:m.played][i] }

// State returns the table as it stands.
func (m *Match) State() State { return m.StateAt(m.played) }

// StateAt returns the table after n moves, where 0 <= n <= Len.
func (m *Match) StateAt(n int) State {
	return m.stateAfter(m.steps[:m.played:m.played][:n])
}

func (m *Match) stateAfter(steps []Step) State {
	if m.rules.Game == Dice {
		return diceState(m.rules, steps)
	}
	return pileState(m.rules, steps)
}

// Take plays a person's take in Coins or Bomb.
func (m *Match) Take(n int) (Step, error) {
	if err := m.expect(false, false); err != nil {
		return Step{}, err
	}
	return m.play(n)
}

// Reply plays the computer's take in Coins or Bomb.
func (m *Match) Reply() (Step, error) {
	if err := m.expect(false, true); err != nil {
		return Step{}, err
	}
	if m.isChance(m.played) {
		return m.play(m.chance.outcome(m.draws(m.played)))
	}
	return m.play(computerTake(m.rules, m.steps[:m.played]))
}

// Roll rolls the die for the player whose turn it is.
func (m *Match) Roll() (Step, error) {
	if err := m.expect(true, false); err != nil {
		return Step{}, err
	}
	return m.play(m.chance.outcome(m.played))
}

func (m *Match) expect(dice, computer bool) error {
	switch state := m.State(); {
	case dice != (m.rules.Game == Dice):
		return ErrWrongGame
	case state.Over():
		return ErrGameOver
	case computer != m.rules.IsComputer(state.Turn):
		return ErrWrongTurn
	case !computer && !m.hasRoom():
		return ErrTooLong
	}
	return nil
}

// play is the one gate: every move, live or loaded, is checked and logged here.
func (m *Match) play(number int) (Step, error) {
	state := m.State()
	switch {
	case state.Over():
		return Step{}, ErrGameOver
	case number < 1:
		return Step{}, ErrTooFew
	case number > m.rules.chanceRange():
		return Step{}, ErrTooMany
	case m.rules.Game == Bomb && number > state.Left:
		return Step{}, ErrNotEnough
	}
	step := Step{Seat: state.Turn, Number: number, From: state.Left, To: max(state.Left-number, 0)}
	if m.rules.Game == Dice {
		step.From = state.Players[state.Turn].Points
		step.To = Die{m.rules.Faces}.move(step.From, number)
	}
	if m.isChance(m.played) {
		// An edited record may disagree with its seed. Undo must not buy the seed's outcome.
		m.chance.fix(m.draws(m.played), number)
	}
	// Repeating an undone move keeps the later ones open to redo.
	if m.played == len(m.steps) || m.steps[m.played] != step {
		m.Notes.UsedUndo = m.Notes.UsedUndo || m.CanRedo()
		m.steps = append(m.steps[:m.played], step)
	}
	m.played++
	return step, nil
}

// isChance reports whether chance decides move i, given the moves before it.
func (m *Match) isChance(i int) bool {
	if m.rules.Game == Dice {
		return true
	}
	return m.rules.IsComputer(pileTurn(m.rules, i)) && computerDraws(m.rules, pileLeft(m.rules, m.steps[:i]))
}

// draws counts the outcomes of chance among the first n moves.
func (m *Match) draws(n int) int {
	if m.rules.Game == Dice {
		return n
	}
	count := 0
	for i := range n {
		if m.isChance(i) {
			count++
		}
	}
	return count
}

// upcoming lists the fixed outcomes of chance that no logged move has used.
func (m *Match) upcoming() []int {
	return m.chance.fixed[min(m.draws(len(m.steps)), len(m.chance.fixed)):]
}
