package table

import (
	"slices"

	"lastone/engine"
	"lastone/internal/lang"
	"lastone/internal/robots"
	"lastone/internal/talk"
	"lastone/internal/ui"
	"lastone/internal/ui/sound"
)

// A Result announces the end of a game over its board. The zero value waits for that end.
type Result struct {
	Remark lang.Text // a last line, such as praise
	Lost   bool      // the person who won is at another device, so nothing is celebrated here

	age     float64 // since the table showed the end
	sounded bool
	old     bool
}

// A VoiceWithEpilogue is a Voice with a line to add to the closing sentence.
type VoiceWithEpilogue interface {
	Epilogue(state engine.State) lang.Text
}

// OldResult is for a game that had already ended when it was opened.
func OldResult() Result { return Result{age: ConfettiTime, sounded: true, old: true} }

// Stage keeps one press too many from dismissing a result that has just come.
func (r *Result) Stage() ui.Stage {
	if r.old {
		return ui.Stage{Step: -1}
	}
	return ui.Stage{Step: -1, Caution: ui.Fully}
}

func (t *Table) personWon() bool { return !t.rules.IsComputer(t.state.Winners[0]) }

// strongestBeaten is the strongest robot that played, if people alone have won. At a party that takes no skill.
func (t *Table) strongestBeaten() (strongest robots.Robot, found bool) {
	for _, g := range t.robots {
		if g.seat != noSeat {
			strongest, found = max(strongest, g.Robot), true
		}
	}
	return strongest, found && !t.rules.IsParty() && !t.rules.IsComputer(t.state.Winners[len(t.state.Winners)-1])
}

func (t *Table) overlordBeaten() bool {
	robot, beaten := t.strongestBeaten()
	return beaten && robot == robots.Overlord
}

// Update lets seconds pass, and reports whether the picture has changed.
func (r *Result) Update(t *Table, elapsed float64) (changed bool) {
	switch {
	case !t.state.Over():
		*r = Result{}
		return false
	case r.sounded:
		changed = r.age < ConfettiTime
		r.age += elapsed
		return changed
	case t.overlordBeaten():
		t.output.Play(sound.Fanfare)
	case t.personWon() && !r.Lost:
		t.output.Play(sound.Win)
	default:
		t.output.Play(sound.Lose)
	}
	r.sounded = true
	return true
}

// severalPeople reports whether several people play, so that none of them is "you".
func (t *Table) severalPeople() bool {
	people := 0
	for seat := range t.state.Players {
		if !t.rules.IsComputer(engine.Seat(seat)) {
			people++
		}
	}
	return people > 1
}

// overlordLine tells who has beaten the Overlord.
func (t *Table) overlordLine() lang.Text {
	if t.severalPeople() {
		return lang.T("result.overlord-named").With("names", talk.Names(t.rules, t.state.Winners))
	}
	return lang.T("result.overlord")
}

func (t *Table) headline() lang.Text {
	switch winners := t.state.Winners; {
	case len(winners) > 1:
		return lang.T("result.tie")
	case !t.severalPeople() && t.personWon():
		return lang.T("result.you")
	default:
		return lang.T("result.named").With("name", t.name(winners[0]))
	}
}

// epilogue is empty if the voice has none.
func (t *Table) epilogue() lang.Text {
	if voice, ok := t.Voice.(VoiceWithEpilogue); ok {
		return voice.Epilogue(t.state)
	}
	return lang.Text{}
}

// extraLines is all that follows the closing sentence.
func (r *Result) extraLines(t *Table) lang.Text {
	var overlord lang.Text
	if t.overlordBeaten() {
		overlord = t.overlordLine()
	}
	lines := slices.DeleteFunc([]lang.Text{t.epilogue(), overlord, r.Remark}, lang.Text.Empty)
	if len(lines) == 0 {
		return lang.Text{}
	}
	return lang.Sentences(lines...)
}
