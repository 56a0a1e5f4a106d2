package scenes

import (
	"errors"

	"lastone/engine"
	"lastone/internal/settings"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
)

// roll finishes a roll that is still being shown, and only otherwise makes one.
func (p *play) roll() {
	if p.busy(p.match.Len()) {
		p.finish(p.match.Len())
	} else if _, err := p.match.Roll(); err == nil {
		p.save()
		p.advance(0, p.match.Len())
	} else {
		p.stopIfFull(err)
	}
}

func (p *play) stopIfFull(err error) {
	if errors.Is(err, engine.ErrTooLong) {
		p.setAuto(false)
		p.app.tell("This game is as long as a game can be. Start a new one.")
	}
}

// autoRoll speeds up as a game goes on. Past three rolls a second, which would
// flicker, it shows only the last of a growing batch.
func (p *play) autoRoll() {
	const topHurry, unhurriedRolls, largestBatch = 2.6, 40, 200
	p.hurry = min(1.3+float64(p.autoRolls)/12, topHurry)
	batch := min(1+max(p.autoRolls-unhurriedRolls, 0)/3, largestBatch)
	switch p.app.settings().Speed {
	case settings.Instant:
		batch = largestBatch
	case settings.Fast:
		p.hurry = min(p.hurry, topHurry/2)
	}
	for range batch {
		step, err := p.match.Roll()
		if p.autoRolls++; err != nil || step.To == 1 {
			p.stopIfFull(err)
			break
		}
	}
	p.save()
	if p.busy(p.match.Len() - 1) {
		p.finish(p.match.Len() - 1)
	}
	p.advance(0, p.match.Len())
}

func (p *play) setAuto(on bool) { p.auto, p.autoRolls, p.hurry = on, 0, 1 }

func (a *app) oddsAction() ui.Button {
	show := !a.settings().Odds
	return ui.Button{
		ID: "odds", Label: ui.Either(show, "Show odds", "Hide odds"), Command: input.Odds,
		Do: func() { a.games.Change(func(s *settings.Settings) { s.Odds = show }) },
	}
}

func (p *play) diceButtons() []ui.Button {
	keys := p.app.settings().Keys.Keys(input.Confirm)
	return []ui.Button{
		{ID: "roll", Label: "Roll for " + p.voice.Name(p.state.Turn), Short: "Roll", Command: input.Confirm, Cap: keys[len(keys)-1].Cap(), Default: true, Do: p.roll},
		{ID: "auto", Label: "Auto-roll", Command: input.Auto, Proxy: "roll", Toggles: true, On: p.auto, Do: func() { p.setAuto(!p.auto) }},
	}
}
