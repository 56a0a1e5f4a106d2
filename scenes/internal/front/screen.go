// Package front is the front of the room: a game or a stop on the projector, in which a class votes on each move.
// It stores nothing, and shows no pupil's name.
package front

import (
	"math"
	"math/rand/v2"

	"lastone/engine"
	"lastone/internal/games"
	"lastone/internal/games/game"
	"lastone/internal/ideas"
	"lastone/internal/lang"
	"lastone/internal/ui/sound"
	"lastone/scenes/internal/screen"
)

// Services are what these screens use.
type Services struct {
	Shell    *screen.Shell
	Numbers  func(rules engine.Rules) Numbers
	AskSite  func()
	Copy     func(text string)
	SaveFile func(name, text string)
}

// Screen implements screen.Scene.
type Screen struct {
	Services
	showing    screen.Showing
	programme  *programme        // if a stop is shown
	challenges []ideas.Challenge // if an idea is
	progress

	round    *round
	picture  game.Picture
	question lang.Text
	cards    []card
	vote     vote
	playhead
	showsIdea bool
	ideaAge   float64
}

// progress is how far the class has come. With the showing, it decides the round.
type progress struct {
	seed     int
	activity int    // of a stop
	tries    int    // the games before this one, of that activity or in all
	score    [2]int // of the games before this one
	played   []int  // the cards of this one
}

// New starts the first game.
func New(services Services, showing screen.Showing) *Screen {
	s := resume(services, showing, progress{seed: rand.IntN(math.MaxInt32)})
	s.begin()
	return s
}

func resume(services Services, showing screen.Showing, p progress) *Screen {
	s := &Screen{Services: services, showing: settled(showing), progress: p}
	switch rules := s.showing.Rules; {
	case showing.Stop > 0:
		s.programme = newProgramme(showing.Stop, uint64(p.seed))
	case showing.Idea.Idea != 0:
		s.challenges = ideas.Challenges(showing.Idea, games.Of(rules.Game).Front.Seated(rules, engine.Human))
	}
	s.replay()
	return s
}

// replay sets the round and plays its cards again, as far as they fit. It shows the end of them at once.
func (s *Screen) replay() {
	switch seed := uint64(s.seed) + uint64(s.activity)<<40 + uint64(s.tries)<<32; {
	case s.programme != nil:
		s.round = s.programme.round(s.activity, s.showing.Halves, s.tries == 0, seed)
	case s.challenges != nil:
		s.round = ideaRound(s.challenges[s.tries%len(s.challenges)], seed)
	default:
		s.round = gameRound(s.showing.Rules, s.showing.Position, s.showing.Halves, seed)
	}
	for i, played := range s.played {
		_, cards := s.round.ballot()
		if played >= len(cards) {
			s.played = s.played[:i]
			break
		}
		cards[played].play()
	}
	s.picture = s.round.game.Picture(s.round.trick, s.round.match.Rules())
	s.playhead = playhead{shown: s.round.match.Len(), rested: math.Inf(1)}
	s.ask()
}

func (s *Screen) ask() {
	s.question, s.cards = s.round.ballot()
	s.vote = newVote(len(s.cards))
}

// begin shows a robot's opening move being made.
func (s *Screen) begin() {
	if s.showing.Position == nil && s.round.hasCount() {
		s.shown = 0
	}
	s.Shell.Speak(lang.Sentences(s.round.ideaName(), s.round.brief))
}

// HouseRules implements screen.RulesHolder.
func (s *Screen) HouseRules() engine.Rules { return s.round.match.Rules() }

// Match is the game on the table, to be read and not played.
func (s *Screen) Match() *engine.Match { return s.round.match }

// playVote plays the card with the most hands. A tie is never settled here.
func (s *Screen) playVote() {
	switch leaders := s.vote.leaders(); {
	case len(s.cards) == 1:
		s.play(0)
	case len(leaders) == 1:
		s.play(leaders[0])
	case leaders == nil:
		s.Shell.Play(sound.Refusal)
		s.Shell.Tell(lang.T("front.count-first"))
	default:
		s.vote.tied = true
		s.Shell.State().Focus = againID
		s.Shell.Play(sound.Knock)
		s.Shell.Speak(lang.T("front.tie"))
	}
}

func (s *Screen) play(card int) {
	s.played = append(s.played, card)
	s.cards[card].play()
	s.rested = 0
	s.ask()
	s.Shell.State().Focus = ""
	if !s.isMoving() {
		s.Shell.Play(sound.Clink)
		s.arrive()
	}
}

// count changes the hands on a card.
func (s *Screen) count(card, hands int) {
	s.vote.set(card, hands)
	s.Shell.Play(sound.Focus)
	s.Shell.Speak(s.tally(card))
}

// press adds a hand to a card, or settles a tie for it.
func (s *Screen) press(card int) {
	if len(s.cards) == 1 || s.vote.canSettle(card) {
		s.play(card)
	} else {
		s.count(card, s.vote.hands[card]+1)
	}
}

func (s *Screen) voteAgain() {
	s.vote.again()
	s.Shell.State().Focus = cardIDs.ID(1)
	s.Shell.Speak(s.question)
}

func (s *Screen) undo() {
	s.played = s.played[:len(s.played)-1]
	s.replay()
	s.Shell.State().Focus = ""
	s.Shell.Speak(lang.Sentences(lang.T("play.undone"), s.headline()))
}

func (s *Screen) toggleIdea() { s.showsIdea, s.ideaAge = !s.showsIdea, 0 }

// scoreSoFar counts a game only once its end has been shown.
func (s *Screen) scoreSoFar() [2]int {
	score := s.score
	if winner, won := s.round.winner(); won && !s.isMoving() {
		score[winner]++
	}
	return score
}

func (s *Screen) startRound(activity, tries int) {
	s.shown = s.round.match.Len()
	s.score, s.activity, s.tries, s.played, s.showsIdea = s.scoreSoFar(), activity, tries, nil, false
	s.replay()
	s.Shell.State().Focus = ""
	s.begin()
}

func (s *Screen) playAgain() { s.startRound(s.activity, s.tries+1) }

func (s *Screen) nextActivity() { s.startRound(s.activity+1, 0) }

// canSwap reports whether the other side could start the same game.
func (s *Screen) canSwap() bool {
	_, exists := opener(s.showing.Rules.Game)
	return exists && s.programme == nil && s.challenges == nil && s.showing.Position == nil
}

func (s *Screen) swap() {
	s.showing.Rules = withOpener(s.showing.Rules, 1-s.round.match.StateAt(0).Turn)
	s.playAgain()
}
