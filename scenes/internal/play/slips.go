package play

import (
	"lastone/engine"
	"lastone/internal/journey"
)

// noteSlip keeps one slip of a game against robots for practice. It waits for the end, and so gives nothing away.
func (p *Screen) noteSlip() {
	rules := p.Match.Rules()
	if !p.Match.State().Over() || p.Kept.Origin().Borrowed || rules.IsParty() {
		return
	}
	var people []engine.Seat
	for seat := range engine.Seat(rules.Seats()) {
		if !rules.IsComputer(seat) {
			people = append(people, seat)
		}
	}
	if len(people) != 1 || rules.Seats() == 1 {
		return
	}
	if id := p.Kept.Origin().Seated[people[0]]; id != "" && id != p.library.Player().ID {
		return // another of the device's players has the seat
	}
	if state, found := journey.SlipInGame(p.Match, people[0], p.library.Progress().Stars); found {
		p.shell.Slips.Missed(rules, state)
	}
}
