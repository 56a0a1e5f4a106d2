package scenes

import (
	"strings"
	"testing"
)

const toSheets = "T . @sheets . "

func printingScreens() []screenCase {
	return []screenCase{
		{"sheets", "printing", "", toSheets},
		{"sheets-dice", "printing", "", toSheets + ">game Right >twist Right >sheet Right"},
		{"sheets-numbers", "setup.Numbers", "", toSheets + ">twist Left @numbers"},
	}
}

func (r *rig) wantPrinted(texts ...string) *rig {
	r.t.Helper()
	r.Host.Printed = ""
	r.do(". @print .")
	for _, text := range texts {
		if !strings.Contains(r.Host.Printed, text) {
			r.t.Errorf("what was printed lacks %q", text)
		}
	}
	return r
}

func TestASheetIsPrintedForTheChosenRules(t *testing.T) {
	t.Parallel()
	r := launch(t, "").do(toSheets).wantPrinted("21 Coins: Board", "There are 21 coins")
	r.do(">twist Right >sheet Left @numbers . >pile 2 5").wantHidden("Who starts").do("Esc .").wantShown("Your own")
	ticket := []string{"Exit ticket", "There are 25 coins. Take 1, 3 or 4.", "Answer key"}
	r.wantPrinted(ticket...).reload("").wantPrinted(ticket...)
	r.do(">game Right >twist Right").wantPrinted("First to One: Exit ticket", "pick a die")
}

func TestRulesThatCannotBePlayedAreNotPrinted(t *testing.T) {
	t.Parallel()
	r := launch(t, "").do(toSheets + ">twist Left @numbers . >pileA 5 8 Esc . @print")
	r.wantShown("60")
	if r.Host.Printed != "" {
		t.Error("70 coins were printed")
	}
}
