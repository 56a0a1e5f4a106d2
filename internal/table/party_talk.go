package table

import (
	"slices"

	"lastone/engine"
	"lastone/fonts"
	"lastone/internal/lang"
	"lastone/internal/robots"
	"lastone/internal/ui"
)

// chatAtParty gives the robots their chance to speak, after any move. Like chat, it goes only by what anyone can see:
// who is out, whose turn it is, and whether the end is near.
func (t *Table) chatAtParty(s Snapshot) {
	const pause = 3 // moves between two lines, unless a person is to move
	var pleading, cheering []int
	for i, g := range t.robots {
		switch facts := t.Board.Seat(s, g.seat); {
		case facts.JustOut:
			t.say(i, robots.Defeat)
			return
		case facts.Out:
			cheering = append(cheering, i)
		case facts.Nervous && g.seat != s.State.Turn:
			pleading = append(pleading, i)
		}
	}
	// They take turns, so that one robot does not do all the talking.
	next := func(among []int) int {
		return among[max(slices.IndexFunc(among, func(i int) bool { return i > t.speaker }), 0)]
	}
	quiet, personsTurn := t.shown-t.spoke, !t.rules.IsComputer(s.State.Turn)
	switch {
	case len(pleading) > 0 && (personsTurn || quiet >= pause):
		t.say(next(pleading), robots.Plea)
	case len(cheering) > 0 && quiet >= pause-1 && (personsTurn || t.OnlyRobotsIn() && quiet >= pause):
		t.say(next(cheering), robots.Cheer)
	case quiet >= pause-1:
		t.dropBubble()
	}
}

// addressed is what a robot calls whoever is to move.
func (t *Table) addressed() lang.Text {
	if t.rules.Occupant(t.state.Turn).Kind == engine.SoloPerson {
		return lang.T("party.friend")
	}
	return t.name(t.state.Turn)
}

// drawPartyTalk puts the bubble as near to its speaker as it can be, and the news over the board if that is free.
func (t *Table) drawPartyTalk(f *ui.Frame, s Snapshot, at *Places, news lang.Text) {
	room := at.line
	if !t.words.Empty() && at.Over == nil {
		g := t.robots[t.speaker]
		figure := at.Figures[g.seat]
		switch {
		case !at.bubbles[g.seat].Empty():
			t.drawBubble(f, at.bubbles[g.seat], figure)
		case room.Empty():
		case !figure.Empty() && figure.Y < room.Bottom():
			t.drawBubble(f, room, figure)
			return
		default: // it is far from the bubble, so its head is shown there too
			head := room.CutLeft(room.H, bubbleTail)
			g.DrawHead(f, head, t.posed(f, s, at, g.seat))
			t.drawBubble(f, room, head)
			return
		}
	}
	if room.Empty() || news.Empty() {
		return
	}
	f.Speak(ui.RoleText, room, news)
	drawName(f, room, news, ui.Type{Size: f.Pick(19, 17, 14), Weight: fonts.Medium, Align: ui.Centre})
}
