package pile

import (
	"lastone/engine"
	"lastone/internal/lang"
	"lastone/internal/talk"
)

// partyVoice tells a game for three to five.
type partyVoice struct{ voice }

func (v partyVoice) Goal() lang.Text { return lang.Sentences(v.voice.Goal(), lang.T("party.aim")) }

// Position also calls a person who is to move, since the turn does not simply come back.
func (v partyVoice) Position(state engine.State) []lang.Text {
	if state.Over() {
		return []lang.Text{v.Ending(state)}
	}
	lines := v.voice.Position(state)
	if !v.rules.IsComputer(state.Turn) {
		lines = append(lines, lang.T("party.turn").With("name", talk.Name(v.rules, state.Turn)))
	}
	return lines
}

func (v partyVoice) Move(step engine.Step) []lang.Text {
	lines := v.voice.Move(step)
	if step.To == 0 {
		lines = append(lines, isOut(v.rules, step.Seat))
	}
	if step.Refill > 0 {
		lines = append(lines, lang.T("party.refilled"))
	}
	return lines
}

func (v partyVoice) Ending(state engine.State) lang.Text { return talk.WonBy(v.rules, state) }

// Epilogue is empty, since the seats show who is out.
func (partyVoice) Epilogue(engine.State) lang.Text { return lang.Text{} }

// Refusal always has a headline, since a party's table has no room for the talk.
func (v partyVoice) Refusal(state engine.State, move engine.Move, err error) (line, headline lang.Text) {
	line, headline = v.voice.Refusal(state, move, err)
	return line, headline.Or(line)
}

func (v partyVoice) help() []lang.Text {
	v.words.aim = lang.Sentences(lang.T("party.help").Int("least", engine.MinRefill).Int("most", engine.MaxRefill),
		lang.T("party.aim"))
	return append(v.voice.help(), lang.T("party.no-hints"))
}

func partyStanding(state engine.State) lang.Text {
	return lang.T("party.standing").Int("round", state.Round).Int("in", state.StillIn())
}
