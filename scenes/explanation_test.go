package scenes

import (
	"testing"

	"lastone/internal/ui"
)

func TestAnExplanationIsListedOnceForAScreenReader(t *testing.T) {
	t.Parallel()
	for _, lesson := range []string{"2", "16", "43"} {
		listed := map[string]bool{}
		for _, n := range launch(t, "-lesson "+lesson).solveActivity().app.frame.Nodes {
			if n.Role == ui.RoleText && listed[n.Label] {
				t.Errorf("stop %s lists %q twice", lesson, n.Label)
			}
			listed[n.Label] = true
		}
	}
}
