package engine

import "cmp"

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
	ErrNotAllowed  // not among [Rules.Takes]
	ErrCopied      // under [NoCopy]
	ErrOverDouble  // under [Double]
	ErrClearsTable // under [Double], at the opening
	ErrNoSuchPile
	ErrNoSuchDie
	ErrRefill // in a party's record: missing, out of place or out of range
)

func (e MoveError) Error() string {
	return wordAt(int(e), "illegal move",
		"less than 1",
		"more than the rules allow",
		"more than are left",
		"not that player's turn",
		"not a move in this game",
		"the game is already over",
		"the game is as long as a record can be",
		"not one of the allowed takes",
		"the same as the take before",
		"more than twice the take before",
		"the first take may not clear the table",
		"there is no such pile",
		"there is no such die",
		"a refill of 8 to 20 must follow each last pebble but the final one, and nothing else")
}

// A Match is one game from its start: the rules, the source of chance and every
// move. It is not safe for concurrent use.
type Match struct {
	Notes Notes

	game   ruleset
	rules  Rules
	chance chance
	steps  []Step // those from played onwards are undone, and can be redone
	played int

	solver *Solver // made when first needed, as is the picker
	picker *Picker
}

// NewMatch starts a game. The first outcomes of chance are the given rolls;
// after them the seed decides. Wrong rules or rolls give a [*RuleError].
func NewMatch(rules Rules, seed string, rolls ...int) (*Match, error) {
	if err := rules.Validate(); err != nil {
		return nil, err
	}
	m := newMatch(rules, seed)
	err := m.fixNext(rolls)
	if err != nil {
		return nil, err
	}
	return m, nil
}

func newMatch(valid Rules, seed string) *Match {
	rules := valid.trimmed()
	_, sides := rules.chanceRange()
	return &Match{game: rules.ruleset(), rules: rules, chance: newChance(seed, sides)}
}

// fixNext fixes the outcomes of chance that follow the moves played so far.
func (m *Match) fixNext(rolls []int) error {
	first := m.draws(m.played)
	low, high := m.rules.chanceRange()
	for i, roll := range rolls {
		if err := checkRange("rolls", roll, low, high); err != nil {
			return err
		}
		if m.game.chanceVaries(m.rules) || m.chance.outcome(first+i, m.chance.sides) != roll {
			m.fix(first+i, roll)
		}
	}
	return nil
}

// fix makes value the k-th outcome of chance, and keeps the earlier ones as they fell.
func (m *Match) fix(k, value int) {
	for i := len(m.chance.fixed); i < m.played && len(m.chance.fixed) < k; i++ {
		if next := len(m.chance.fixed); m.draws(i) == next && m.draws(i+1) > next {
			m.chance.fix(next, cmp.Or(m.steps[i].Refill, m.steps[i].Number))
		}
	}
	m.chance.fix(k, value)
}

// Rules returns the rules that the match was started with.
func (m *Match) Rules() Rules { return m.rules.clone() }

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

func (m *Match) stateAfter(steps []Step) State { return m.game.state(m.rules, steps) }

// Legal returns the moves that the rules allow the player whose turn it is, and none once the game is over.
// In classic Coins they include asking for more than are left.
func (m *Match) Legal() []Move { return m.rules.Legal(m.State()) }

// Play makes a person's move in any game. It refuses with a [MoveError].
func (m *Match) Play(move Move) (Step, error) {
	state := m.State()
	switch {
	case !m.game.fits(m.rules, move):
		return Step{}, ErrWrongGame
	case state.Over():
		return Step{}, ErrGameOver
	case m.rules.IsComputer(state.Turn):
		return Step{}, ErrWrongTurn
	case !m.hasRoom():
		return Step{}, ErrTooLong
	}
	return m.play(move, m.nextOutcome(state, move))
}

// Reply makes the computer's move. It refuses with [ErrWrongGame] if no computer plays.
func (m *Match) Reply() (Step, error) {
	computers, ok := m.game.(opponents)
	state := m.State()
	switch {
	case !ok || !computers.hasComputer(m.rules):
		return Step{}, ErrWrongGame
	case state.Over():
		return Step{}, ErrGameOver
	case !computers.isComputer(m.rules, state.Turn):
		return Step{}, ErrWrongTurn
	}
	move := computers.reply(m, state)
	return m.play(move, m.nextOutcome(state, move))
}

// Roll rolls the only die for the player whose turn it is. It refuses with [ErrWrongGame] in a game without dice.
func (m *Match) Roll() (Step, error) {
	if m.game.moveWord() != rollWord {
		return Step{}, ErrWrongGame
	}
	return m.Play(Move{})
}

// play checks a move and logs it. Every move goes through it, whether it is live or loaded.
func (m *Match) play(move Move, outcome int) (Step, error) {
	state := m.State()
	if err := m.rules.Check(state, move); err != nil {
		return Step{}, err
	}
	step, err := m.game.apply(m.rules, state, move, outcome)
	if err != nil {
		return Step{}, err
	}
	// Repeating an undone move keeps the later ones open to redo.
	if m.played == len(m.steps) || m.steps[m.played] != step {
		m.Notes.UsedUndo = m.Notes.UsedUndo || m.CanRedo()
		m.steps = append(m.steps[:m.played], step)
	}
	m.played++
	if drawn := m.draws(m.played - 1); m.draws(m.played) > drawn &&
		m.game.outcome(m.rules, state, move, &m.chance, drawn) != outcome {
		// An edited record may disagree with its seed. Undo and a new move must meet the record's outcome again.
		m.fix(drawn, outcome)
	}
	return step, nil
}

// draws counts the outcomes of chance among the first n moves.
func (m *Match) draws(n int) int { return m.game.draws(m.rules, m.steps[:n]) }

func (m *Match) nextOutcome(state State, move Move) int {
	return m.game.outcome(m.rules, state, move, &m.chance, m.draws(m.played))
}

// upcoming lists the fixed outcomes of chance that no logged move has used.
func (m *Match) upcoming() []int {
	return m.chance.fixed[min(m.draws(len(m.steps)), len(m.chance.fixed)):]
}
