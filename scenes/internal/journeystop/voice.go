package journeystop

import (
	"slices"

	"lastone/engine"
	"lastone/internal/lang"
	"lastone/internal/table"
)

// kindVoice ends a lost activity without the exercise's taunt.
type kindVoice struct{ table.Voice }

func (v kindVoice) Position(state engine.State) []lang.Text {
	lines := v.Voice.Position(state)
	if state.Over() && !slices.Contains(state.Winners, engine.You) {
		lines[len(lines)-1] = lang.T("stopview.lost")
	}
	return lines
}
