package race

import (
	"errors"
	"fmt"
	"strings"

	"lastone/engine"
	"lastone/internal/games/game"
	"lastone/internal/usertext"
)

type raceScript struct{ rules engine.Rules }

func newScript(rules engine.Rules) game.Script { return raceScript{rules} }

func (raceScript) Title() string { return "First to One" }

func (raceScript) Question(word string) string {
	return map[string]string{"faces": "How many faces on the die? ", "players": "How many players? "}[word]
}

func (s raceScript) Position(state engine.State) []string {
	var lines []string
	if state.Turn == 0 {
		lines = append(lines, "")
	}
	if state.Over() {
		return append(lines, s.closing(state))
	}
	if state.Turn == 0 {
		lines = append(lines, fmt.Sprintf("Turn #%d -", state.Round))
	}
	player := state.Players[state.Turn]
	return append(lines, fmt.Sprintf("%s: %d point(s)", player.Name, player.Points))
}

func (raceScript) closing(state engine.State) string {
	var names []string
	for _, seat := range state.Winners {
		names = append(names, state.Players[seat].Name)
	}
	return "The game was won by " + game.Listed(names, "and")
}

func (s raceScript) Move(step engine.Step) []string {
	action := "    SUBTRACTING...."
	if step.Added() {
		action = "    ADDING......."
	}
	var lines []string
	if s.rules.Dice != nil && s.rules.IsComputer(step.Seat) {
		lines = append(lines, "    Picks the "+s.Write(step.Move()))
	}
	return append(lines, fmt.Sprint("    Roll: ", step.Number), action, fmt.Sprint("    New points: ", step.To))
}

// Prompt is empty where one die leaves nothing to choose.
func (s raceScript) Prompt(engine.State) string {
	if s.rules.Dice == nil {
		return ""
	}
	return "    Pick a die (" + s.offeredDice() + "): "
}

func (s raceScript) offeredDice() string {
	var names []string
	for _, faces := range s.rules.Dice {
		names = append(names, s.Write(engine.Move{Die: faces}))
	}
	return game.Listed(names, "or")
}

func (raceScript) Read(_ engine.State, answer string) (engine.Move, bool) {
	answer = strings.TrimSuffix(strings.ToLower(usertext.Narrow(answer)), ".")
	for _, lead := range []string{"d", "1d"} { // players of board games write 1d8
		if faces, found := strings.CutPrefix(answer, lead); found {
			answer = faces
			break
		}
	}
	faces, ok := usertext.Number(answer)
	return engine.Move{Die: faces}, ok
}

func (raceScript) Write(move engine.Move) string { return fmt.Sprint("d", move.Die) }

func (s raceScript) Refusal(state engine.State, err error) (lines []string, prompt string) {
	line := "    There is no such die in this game."
	if errors.Is(err, game.ErrUnreadable) {
		line = fmt.Sprintf("    Please enter a die, as in d%d, or just %[1]d.", s.rules.Faces)
	}
	return []string{line}, s.Prompt(state)
}

func (raceScript) Abandoned() []string { return nil }
