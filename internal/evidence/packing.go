package evidence

import (
	"slices"

	"lastone/engine"
	"lastone/internal/codes"
)

const (
	gradeWidth  = 2
	actionWidth = 2
	longestList = 16 // of numbers in a game's rules or a check's order
)

// A Packer writes evidence. Rules that repeat those before cost one bit, so a hand-in needs one Packer throughout.
type Packer struct {
	*codes.Writer
	game   engine.Game
	shared []int
	piles  int
}

func (p *Packer) list(numbers []int) {
	p.Number(len(numbers))
	p.numbers(numbers)
}

func (p *Packer) numbers(numbers []int) {
	for _, n := range numbers {
		p.Number(n)
	}
}

func (p *Packer) rules(rules engine.Rules) {
	shared, start := layoutOf(rules.Game).numbers(rules)
	repeats := rules.Game == p.game && slices.Equal(shared, p.shared) && len(start) == p.piles
	p.Flag(repeats)
	if !repeats {
		p.game, p.shared, p.piles = rules.Game, shared, len(start)
		p.Number(int(rules.Game))
		p.list(shared)
		p.Number(len(start))
	}
	p.numbers(start)
}

// Stop writes one stop.
func (p *Packer) Stop(stop Stop) {
	p.Bits(int(stop.Grade), gradeWidth)
	p.Number(len(stop.Games))
	for _, game := range stop.Games {
		p.rules(game.Rules)
		p.Flag(game.Judged)
		p.Number(len(game.Events))
		for _, event := range game.Events {
			p.event(game.Rules, event)
		}
	}
}

// event writes any other action as a move of zeros, and then what it is.
func (p *Packer) event(rules engine.Rules, event Event) {
	if event.Action == Move {
		layoutOf(rules.Game).writeMove(p.Writer, rules, event)
		return
	}
	layoutOf(rules.Game).writeMove(p.Writer, rules, Event{})
	p.Bits(int(event.Action), actionWidth)
	if event.Action == Choice {
		p.Number(event.Number)
	}
}

// Check writes one try at a check.
func (p *Packer) Check(check Check) {
	p.Flag(check.Finished)
	p.list(check.Order)
	for _, questions := range [][]Question{check.Questions, check.Stretch} {
		p.Number(len(questions))
		for _, q := range questions {
			p.rules(q.Rules)
			layoutOf(q.Rules.Game).writeMove(p.Writer, q.Rules, Event{Move: q.Lead})
			layoutOf(q.Rules.Game).writeMove(p.Writer, q.Rules, Event{Move: q.Answer})
		}
	}
}

// An Unpacker reads what a Packer wrote. It checks only the form: whether the moves are legal is for Replay to say.
type Unpacker struct {
	*codes.Reader
	game   engine.Game
	shared []int
	piles  int
}

func (u *Unpacker) numbers(count int) (numbers []int) {
	numbers = slices.Grow(numbers, count)
	for range count {
		numbers = append(numbers, u.Number(engine.MaxFaces))
	}
	return numbers
}

func (u *Unpacker) rules() engine.Rules {
	if repeats := u.Flag(); !repeats {
		u.game = engine.Game(u.Number(len(engine.Games()) - 1))
		u.shared = u.numbers(u.Number(longestList))
		u.piles = u.Number(longestList)
	}
	rules, ok := layoutOf(u.game).rules(u.game, u.shared, u.numbers(u.piles))
	u.Require(ok)
	return rules
}

// readList reads a count, and then so many items, or until the reader fails.
func readList[Item any](u *Unpacker, read func() Item) (items []Item) {
	const mostTrusted = 64 // a count may be wrong, and must not claim much memory
	count := u.Number(u.Left())
	items = slices.Grow(items, min(count, mostTrusted))
	for ; count > 0 && !u.Failed(); count-- {
		items = append(items, read())
	}
	return items
}

// Stop reads one stop.
func (u *Unpacker) Stop() Stop {
	stop := Stop{Grade: Grade(u.Bits(gradeWidth))}
	stop.Games = readList(u, func() Game {
		game := Game{Rules: u.rules(), Judged: u.Flag()}
		game.Events = readList(u, func() Event { return u.event(game.Rules) })
		return game
	})
	return stop
}

func (u *Unpacker) event(rules engine.Rules) Event {
	event := layoutOf(rules.Game).readMove(u.Reader, rules)
	if event != (Event{}) {
		return event
	}
	event.Action = Action(u.Bits(actionWidth))
	u.Require(event.Action != Move)
	if event.Action == Choice {
		event.Number = u.Number(engine.MaxFaces)
	}
	return event
}

// Check reads one try at a check.
func (u *Unpacker) Check() Check {
	check := Check{Finished: u.Flag(), Order: u.numbers(u.Number(longestList))}
	for _, questions := range []*[]Question{&check.Questions, &check.Stretch} {
		*questions = readList(u, func() Question {
			q := Question{Rules: u.rules()}
			q.Lead = layoutOf(q.Rules.Game).readMove(u.Reader, q.Rules).Move
			q.Answer = layoutOf(q.Rules.Game).readMove(u.Reader, q.Rules).Move
			return q
		})
	}
	return check
}
