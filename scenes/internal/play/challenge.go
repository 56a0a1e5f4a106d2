package play

import (
	"slices"

	"lastone/engine"
	"lastone/internal/lang"
	"lastone/internal/table"
	"lastone/internal/ui"
)

// challenge is the game to which the next robot invites someone who has just beaten this one alone.
func (p *Screen) challenge() (rules engine.Rules, ok bool) {
	rules, state := p.Match.Rules(), p.State()
	if !rules.HasComputer() || rules.IsParty() || len(rules.Names) > 1 ||
		!slices.Equal(state.Winners, []engine.Seat{engine.You}) || p.Game.Form.Levels == nil {
		return rules, false
	}
	beaten := func(level engine.Level) bool { return p.library.Index().Against(rules.Game, level).Beaten() }
	rules.Level, ok = p.Game.Challenger(rules.Level, beaten)
	return rules, ok
}

// accept starts a challenge, from a seat at which it can be won.
func (p *Screen) accept(rules engine.Rules) {
	if advise := p.Game.Form.Advice; advise != nil {
		if advice := advise(rules, "level", true); !advice.Offer.Empty() {
			rules = advice.Changed
		}
	}
	p.starter.Again(p.Kept, rules, true)
}

func (p *Screen) showChallenge(around *table.ViewOptions) {
	rules, ok := p.challenge()
	if !ok {
		return
	}
	robot := p.Game.Opponent(rules, rules.Level)
	around.Note = lang.T("play.challenge").With("name", robot.Name()).With("words", robot.Motto())
	// It stands after Review, so that the buttons of any other result keep their places.
	around.Buttons = slices.Insert(around.Buttons, len(around.Buttons)-1, ui.Button{
		ID: "challenge", Label: lang.T("play.accept").With("name", robot.Name()), Short: robot.Name(),
		Do: func() { p.accept(rules) },
	})
}
