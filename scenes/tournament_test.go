package scenes

import (
	"strings"
	"testing"

	"lastone/internal/classbook"
	"lastone/internal/ui/input"
)

func tournamentScreens() []screenCase {
	return []screenCase{
		{"tournament", "tournament", "", toSheets + "@tournament"},
		{"tournament-names", "tournament", "-tournament", ". >names 'Mike,Joe,Sam"},
		{"tournament-alone", "tournament", "-tournament", ". >names 'Sam @print"},
		{
			"tournament-class", "tournament.ClassScreen", "",
			newClass + dropping("Анна\nБорис\nМарія Олександра\nЯна") + " . @keep . Esc . @sheets . @tournament . @take-class . @present-2",
		},
	}
}

func TestATournamentIsPrintedForANumberThatSurvivesAReload(t *testing.T) {
	t.Parallel()
	r := launch(t, "").do(toSheets+"@tournament .").wantShown("Nobody meets anyone twice").wantPrinted("<b>14</b>", "Round 4")
	r.do(">entrants Left*9 .").wantShown("Everyone meets everyone", "One sits out").wantPrinted("Round 5", "Sits out")
	r = r.do(">rounds Left*3 .").reload("").wantPrinted("<b>5</b>", "Round 2")
	if strings.Contains(r.Host.Printed, "Round 3") || strings.Contains(r.Host.Printed, "<b>6</b>") {
		t.Error("the sheet has more than was asked for")
	}
}

func TestATournamentTakesTypedAndPastedNamesAndKeepsNone(t *testing.T) {
	t.Parallel()
	r := launch(t, "-tournament").do(". >names 'Badger . @print").wantShown("2 to 60")
	if r.Host.Printed != "" {
		t.Error("a tournament for one was printed")
	}
	r.Tick(0, input.Event{Kind: input.Type, Text: "First name\r\nGecko\r\n\r\nHeron\r\n"})
	r.paste("Lynx\nOtter").wantPrinted("Badger", "Gecko", "Heron", "Lynx", "<b>5</b><bdi>Otter", "Round 5")
	r.paste(strings.Repeat("Wren\n", 56)).wantShown("2 to 60").wantPrinted("Round 5")
	if place := string(r.Host.Page.Place); strings.Contains(place, "Badger") {
		t.Errorf("the history holds %s", place)
	}
}

func TestAClassIsPairedOnlyBehindTheCodeAndWithoutThoseAway(t *testing.T) {
	t.Parallel()
	r := withLockedReport(t)
	r.Library.MergeClass(classbook.Class{ID: 1, Name: "4B", Pupils: []string{"Badger", "Gecko", "Heron"}})
	r = r.restart("-tournament").do(". @take-class .").wantScene(keypad).wantHidden("Badger")
	r.do(typeCode+"@present-2").wantPrinted("Badger", "Heron")
	if strings.Contains(r.Host.Printed, "Gecko") {
		t.Error("a pupil who is away was paired")
	}
	r.reload("-tournament").wantScene(keypad).do("Esc .").wantScene("tournament").wantHidden("Badger")
}
