package terminal

import (
	"fmt"
	"strings"

	"lastone/engine"
	"lastone/internal/swing"
	"lastone/internal/talk"
)

// Review prints the coach's review. The trick is told only with answer.
func (c *Console) Review(match *engine.Match, answer bool) error {
	voice := talk.Voice{Rules: match.Rules()}
	c.say(talk.Title(voice.Rules.Game) + ": " + voice.Goal())
	if voice.Rules.Game == engine.Dice {
		c.reviewRace(match, voice)
	} else {
		c.reviewPile(match, voice, answer)
	}
	return c.finish(nil)
}

func (c *Console) sayOutcome(match *engine.Match, voice talk.Voice) {
	if state := match.State(); state.Over() {
		c.say(voice.Ending(state))
	} else {
		c.say("The game is not finished.")
	}
}

func (c *Console) reviewPile(match *engine.Match, voice talk.Voice, answer bool) {
	for i := range match.Len() {
		c.say(voice.Judged(i, match.Step(i)))
	}
	c.sayOutcome(match, voice)
	if match.State().Over() {
		c.say(voice.TurningPoint(match))
	}
	if !answer {
		c.say("Add -answer to be told the trick.")
		return
	}
	if i, found := match.TurningPoint(); found {
		c.say("The answer there: " + voice.Answer(match.Step(i).From))
	}
	c.say(voice.Trick())
	if voice.Rules.HasComputer() {
		c.say(voice.ComputerRule())
	}
}

func (c *Console) reviewRace(match *engine.Match, voice talk.Voice) {
	tracker, seats := swing.Track(match), len(voice.Rules.Names)
	c.say("Chance to win or tie:")
	for rolls := 0; rolls <= match.Len(); rolls += seats {
		var chances []string
		for seat, chance := range tracker.At(rolls) {
			chances = append(chances, voice.Rules.Names[seat]+" "+talk.Percent(chance))
		}
		when := "At the start"
		if rolls > 0 {
			when = fmt.Sprint("After turn #", rolls/seats)
		}
		c.say(when + ": " + strings.Join(chances, ", "))
	}
	c.sayOutcome(match, voice)
	if match.Len() > 0 {
		var biggest swing.Search
		biggest.Advance(tracker, match.Len())
		c.say(voice.Swing(match, biggest))
	}
}

// Odds prints the exact chances of players who begin a round on the given points.
func (c *Console) Odds(faces int, points []int) error {
	table, err := engine.NewOddsTable(engine.Die{Faces: faces})
	if err != nil {
		return err
	}
	var state engine.State
	for _, p := range points {
		state.Players = append(state.Players, engine.Player{Points: p})
	}
	odds, err := table.Odds(state)
	if err != nil {
		return err
	}
	for seat, chance := range odds.Win {
		c.sayf("Player %d on %d: %.2f%% to win or tie", seat+1, points[seat], 100*chance)
	}
	c.sayf("Tie: %.2f%% of games", 100*odds.Tie)
	c.sayf("Length: %.2f rounds on average", odds.Rounds)
	return c.finish(nil)
}
