//go:build !js

package terminal

import (
	"path/filepath"
	"strings"
	"testing"
)

func TestAPartyIsReviewedOnlyOnceTwoAreLeft(t *testing.T) {
	saved := filepath.Join(t.TempDir(), "game.txt")
	lastone("bomb -text -players Ann,Bo -robots mimi -pile 3 -rolls 8 -save "+saved, "2\n1\n1\n3\n1\n")
	const want = `Bomb Box: Take 1 to 3. The last pebble sets it off.
With three or more in, no counting is sure to win.
Move 1: Ann took 2 of 3.
Move 2: Bo took 1 of 1.
BOOM! Bo is out
The box is refilled with 8 pebbles
Move 3: Mimi took 1 of 8: gave a forced win away.
Move 4: Ann took 1 of 7: gave a forced win away.
Move 5: Mimi took 1 of 6: kept a forced win.
Move 6: Ann took 3 of 5: no forced win to keep.
Move 7: Mimi took 1 of 2: kept a forced win.
Move 8: Ann took 1 of 1: no forced win to keep.
BOOM! Ann is out
The game was won by Mimi
The turning point was move 4: with 7 left, Ann took 1 and gave a forced win away.
With two left:
The answer there: Take 2, leaving 5. Then answer each take so that the two add up to 4.
The trick is to leave a trap (1, 5, 9 and so on) whenever you can.
Mimi wants what was just taken, or 1 if it opens, but leaves 1 if it can, and takes the last pebble only when it must.
`
	if out, errOut, _ := lastone("review -answer "+saved, ""); out != want {
		t.Errorf("%s%s", errOut, out)
	}
}

func TestRobotsPlayOnOnceYouAreOut(t *testing.T) {
	out, errOut, status := lastone("bomb -text -computers 3 -pile 2 -seed 1", "2\n")
	if !matches(out, "There are 2 pebbles in the box\ndraw 1-3: 2\nBOOM! You are out\n…is out\nThe game was won by …") ||
		strings.Count(out, "BOOM!") != 3 || status != 0 {
		t.Errorf("%s%s", errOut, out)
	}
}

func TestNothingIsClaimedOfACrowdedBox(t *testing.T) {
	const party = " -players Ann,Bo,Cy -pile 3,4 -twist nocopy"
	saved := filepath.Join(t.TempDir(), "game.txt")
	lastone("bomb -text -save "+saved+party, "A1\nB2\n")
	for _, args := range []string{"solve bomb" + party, "review -answer " + saved} {
		out, errOut, status := lastone(args, "")
		if status != 0 || !strings.Contains(out, "no counting is sure to win") || strings.Contains(out, "forced") ||
			strings.Contains(out, "Winning") {
			t.Errorf("%s: %s%s", args, errOut, out)
		}
	}
}
