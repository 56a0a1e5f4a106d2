package game

import (
	"lastone/engine"
	"lastone/internal/lang"
	"lastone/internal/table"
	"lastone/internal/ui"
)

// A Coach helps a player to find the trick, and judges moves.
type Coach interface {
	// Hints lead from a question to its answer, which is the last.
	Hints(state engine.State) []Hint
	Judge(history table.History, move int) Judgement
	// TurningPoint names the move that lost a finished game, or says that none did.
	TurningPoint(match *engine.Match) (move int, found bool, text lang.Text)
	// Legend explains the mark of each verdict in a few words.
	Legend() [engine.GaveAway + 1]lang.Text
	// Habit tells how the computer chooses.
	Habit() lang.Text
	// Swapped is a game in which the person has the computer's place before a move, or nil if that cannot be.
	Swapped(match *engine.Match, move int) *engine.Match
}

// A Hint is one step of help, with what the board should point out.
type Hint struct {
	Text lang.Text
	table.Spotlight
}

// A Judgement is the verdict on one move.
type Judgement struct {
	Verdict     engine.Verdict
	Text, Brief lang.Text // Brief is the move in a few characters
	Leaves      lang.Text // the count that it left, as briefly
}

// A Story tells a finished game of chance as a page.
type Story interface {
	// Advance does a slice of the work, so that a very long game never stalls a frame.
	Advance() (done bool)
	// Climax is the move that mattered most, in words too.
	Climax() (move int, text lang.Text)
	// Draw adds to a column. The climax is marked once the work is done.
	Draw(f *ui.Frame, column *ui.Column, tokens table.Tokens)
}

// Praise is for a person who won a game alone and unaided, with at least two good choices and no slip. Otherwise
// it is empty.
func Praise(coach Coach, match *engine.Match) lang.Text {
	winners, rules := match.State().Winners, match.Rules()
	if coach == nil || rules.IsParty() || len(winners) != 1 || rules.IsComputer(winners[0]) || match.Notes.Helped(winners) {
		return lang.Text{}
	}
	good := 0
	for move := range match.Len() {
		if match.Step(move).Seat != winners[0] {
			continue
		}
		switch coach.Judge(match, move).Verdict {
		case engine.GaveAway:
			return lang.Text{}
		case engine.KeptWin:
			good++
		}
	}
	if good < 2 {
		return lang.Text{}
	}
	return lang.T("play.flawless")
}
