package front

import (
	"math/rand/v2"
	"slices"
	"strconv"

	"lastone/engine"
	"lastone/internal/classroom"
	"lastone/internal/games"
	"lastone/internal/games/game"
	"lastone/internal/gfx/geom"
	"lastone/internal/ideas"
	"lastone/internal/journey"
	"lastone/internal/lang"
	"lastone/internal/robots"
	"lastone/internal/talk"
	"lastone/internal/trick"
	"lastone/internal/ui"
	"lastone/scenes/internal/screen"
)

// No vote has more than mostCards. Moves of several groups are voted on at once only if they fit one row.
const mostCards, cardsInARow = 9, 5

// A round is one game, or one activity of a stop. The cards that were played decide all of it.
type round struct {
	game   game.Game
	match  *engine.Match
	trick  trick.Kind
	brief  lang.Text // what the class is to do
	moral  lang.Text // said only with the idea's picture
	halves bool
	robot  robots.Robot // the opponent, or a stop's host

	attempt   *journey.Attempt // in a stop, unless the halves play its game
	verdict   lang.Text        // on the latest answer there
	challenge *ideas.Challenge // if the robot plays by an idea
	random    *rand.Rand
	group     []game.Motion // those that a first vote has left
}

// A card is one thing to vote for.
type card struct {
	label, tiny lang.Text
	picture     func(f *ui.Frame, box geom.Rect) // may be nil
	play        func()
}

// gameRound plays on from a position, or from the opening of some rules if that is nil.
func gameRound(rules engine.Rules, position *engine.Match, halves bool, seed uint64) *round {
	r := &round{game: games.Of(rules.Game), trick: trick.For(rules), halves: halves}
	if halves {
		rules = r.game.Front.Seated(rules, engine.Human)
	} else {
		r.robot = r.game.Robot(rules, engine.Computer)
	}
	r.match, r.brief = playedAgain(position, rules, strconv.FormatUint(seed, 36)), r.game.Voice(rules).Goal()
	r.reply()
	return r
}

// ideaRound seats two people, and makes the second one's moves by the idea.
func ideaRound(challenge ideas.Challenge, seed uint64) *round {
	r := gameRound(challenge.Rules, nil, true, seed)
	r.halves, r.challenge, r.robot = false, &challenge, screen.IdeaRobot(challenge.Player.Idea)
	r.random = rand.New(rand.NewPCG(seed, 0))
	chances := lang.T("front.beatable")
	if challenge.Wins < 1 {
		chances = lang.T("front.chances").With("wins", lang.Percent(challenge.Wins)).With("loses", lang.Percent(challenge.Loses))
	}
	r.brief = lang.Sentences(r.brief, chances)
	r.reply()
	return r
}

func (r *round) reply() {
	for r.challenge != nil && !r.match.State().Over() && r.match.State().Turn == engine.Computer {
		_, err := r.match.Play(r.challenge.Reply(r.match, r.random))
		if err != nil { // the game is as long as one can be
			return
		}
	}
	for err := error(nil); err == nil; {
		_, err = r.match.Reply()
	}
}

func (r *round) isOver() bool {
	if r.attempt != nil {
		return r.attempt.Outcome != journey.Open
	}
	return r.match.State().Over()
}

// winner is the side that has won a game alone.
func (r *round) winner() (seat engine.Seat, won bool) {
	if winners := r.match.State().Winners; r.isGame() && len(winners) == 1 {
		return winners[0], true
	}
	return 0, false
}

// ballot is the question that stands, with its answers. There are none once the round is over.
func (r *round) ballot() (question lang.Text, cards []card) {
	switch {
	case r.isOver():
		return question, nil
	case r.attempt != nil && !r.attempt.AwaitsMove():
		return r.stopBallot()
	}
	rules, state, motions := r.match.Rules(), r.match.State(), r.group
	if motions == nil {
		motions = r.game.Front.Motions(rules, state)
	}
	if len(motions) > cardsInARow && motions[0].Group != motions[len(motions)-1].Group {
		return lang.T("front.ask-pile"), r.groupCards(motions)
	}
	for _, m := range motions {
		cards = append(cards, card{m.Label, m.Tiny, r.pictureOf(m.Move), func() { r.play(m.Move) }})
	}
	_, question = r.game.Front.Ask(rules, state)
	return question, cards
}

func (r *round) groupCards(motions []game.Motion) (cards []card) {
	for _, first := range slices.CompactFunc(slices.Clone(motions), func(a, b game.Motion) bool { return a.Group == b.Group }) {
		cards = append(cards, card{label: first.GroupLabel, tiny: first.GroupTiny, play: func() {
			r.group = slices.DeleteFunc(motions, func(m game.Motion) bool { return m.Group != first.Group })
		}})
	}
	return cards
}

// pictureOf gives nil for a plain roll, which picks nothing.
func (r *round) pictureOf(move engine.Move) func(*ui.Frame, geom.Rect) {
	if move == (engine.Move{}) {
		return nil
	}
	return func(f *ui.Frame, box geom.Rect) { r.game.Answer(f, box, move, game.Props{}) }
}

func (r *round) play(move engine.Move) {
	r.group = nil
	if r.attempt != nil {
		r.give(journey.Answer{Kind: journey.Play, Move: move})
		return
	}
	_, _ = r.match.Play(move) // only legal moves have cards
	r.reply()
}

// name is what the room calls a seat. A robot with an idea has no other name.
func (r *round) name(seat engine.Seat) lang.Text {
	switch rules := r.match.Rules(); {
	case rules.Occupant(seat).Kind == engine.Character:
		return talk.Name(rules, seat)
	case r.challenge != nil && seat != engine.You:
		return lang.T("front.robot")
	case r.halves || seat == engine.You:
		return sideName(seat, r.halves)
	}
	return r.robot.Name()
}

func sideName(seat engine.Seat, halves bool) lang.Text {
	switch {
	case !halves:
		return lang.T("front.class")
	case seat == engine.You:
		return lang.T("front.blue")
	}
	return lang.T("front.orange")
}

// ideaName is empty unless the robot plays by an idea.
func (r *round) ideaName() lang.Text {
	if r.challenge == nil {
		return lang.Text{}
	}
	return classroom.IdeaName(r.challenge.Player, r.challenge.Rules)
}

// result says how a round that is over went.
func (r *round) result() lang.Text {
	switch winner, won := r.winner(); {
	case r.attempt != nil && (!r.isGame() || !r.match.State().Over()):
		return r.stopResult()
	case !won:
		return lang.T("result.tie")
	case winner == engine.You && !r.halves:
		return lang.T("front.class-wins")
	default:
		return lang.T("result.named").With("name", r.name(winner))
	}
}

// isCheered reports whether a round that is over went well for the room.
func (r *round) isCheered() bool {
	if r.isGame() && r.match.State().Over() {
		return r.halves || slices.Contains(r.match.State().Winners, engine.You)
	}
	return r.attempt.Outcome == journey.Solved && !r.attempt.Verdict.Wrong
}
