package race

import (
	"fmt"
	"strconv"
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
	last := len(names) - 1
	if last == 0 {
		return "The game was won by " + names[0]
	}
	return "The game was won by " + strings.Join(names[:last], ", ") + " and " + names[last]
}

func (raceScript) Move(step engine.Step) []string {
	action := "    SUBTRACTING...."
	if step.Added() {
		action = "    ADDING......."
	}
	return []string{fmt.Sprint("    Roll: ", step.Number), action, fmt.Sprint("    New points: ", step.To)}
}

// Prompt is empty, since one die leaves nothing to choose.
func (raceScript) Prompt(engine.State) string { return "" }

func (raceScript) Read(answer string) (engine.Move, bool) {
	faces, ok := usertext.Number(answer)
	return engine.Move{Die: faces}, ok
}

func (raceScript) Write(move engine.Move) string { return strconv.Itoa(move.Die) }

func (s raceScript) Refusal(state engine.State, _ error) (lines []string, prompt string) {
	return nil, s.Prompt(state)
}

func (raceScript) Abandoned() []string { return nil }
