package scenes

import (
	"fmt"
	"strings"
	"testing"

	"lastone/internal/dev/answerkey"
	"lastone/internal/gfx/pixels"
	"lastone/internal/journey"
	"lastone/internal/places"
	"lastone/internal/progress"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
	"lastone/scenes/internal/journeystop"
)

const celebrationScene = "journeystop.celebration"

func duelOf(island journey.Island) journey.Stop { return island.Stops[len(island.Stops)-1] }

// winnerOf is the script that brings in a player who has won every duel, and has chosen a place.
func winnerOf(place string) string {
	file := "lastone-player 3\nplace " + place + "\n"
	for _, island := range journey.Islands() {
		file += fmt.Sprintln("stars", duelOf(island).Slug, 1)
	}
	return dropping(file+"end\n") + ". Esc . "
}

func placeScreens() []screenCase {
	cases := []screenCase{
		{"place-chooser", "setup.numbersPage", "", winnerOf("dice") + "1 @numbers End"},
		{"place-coins", "play", "", winnerOf("coins") + "1 @level-human Enter . K"},
		{"place-dice", "play", "", winnerOf("dice") + "2 Enter"},
		{"place-dice-result", "play", "", winnerOf("laws") + "2 >faces 1 @start . A"},
		{"place-bomb", "play", "", winnerOf("habits") + "3 Enter . H"},
	}
	for _, island := range journey.Islands() {
		cases = append(cases, screenCase{
			"place-won-" + island.Word, celebrationScene, fmt.Sprint("-lesson ", duelOf(island).Number), winDuel,
		})
	}
	return cases
}

// winDuel answers the duel in hand from the key, and presses on until its scene begins.
func (r *rig) winDuel() {
	shell, stop := r.app.shell, r.do(".").stopScreen()
	for range 500 {
		if !stop.Run.Finished() {
			stop.Run.Give(answerkey.Answer(stop.Run))
		}
	}
	services := journeystop.OnJourney(shell, r.Library)
	services.Award(stop.Run.Stop.Slug, stop.Run.Stars)
	shell.Back()
	shell.Push(journeystop.Reopen(shell, services, stop.Bookmark()))
	for range 5 {
		if r.scene() != celebrationScene {
			r.do(". Enter")
		}
	}
	r.wantScene(celebrationScene)
}

func (r *rig) pastCelebration() *rig {
	if r.scene() == celebrationScene {
		r.do("@next .")
	}
	return r
}

func TestEachDuelEndsWithItsOwnSceneThatCanBeSkipped(t *testing.T) {
	t.Parallel()
	seen := map[string]bool{}
	for _, island := range journey.Islands() {
		r := launch(t, fmt.Sprint("-lesson ", duelOf(island).Number)).do(winDuel + "+1")
		line := strings.Join(r.drawn(), " ")
		if r.shows("Your prize") {
			t.Errorf("%s: the prize comes before the host has given way", island.Word)
		}
		if seen[line] {
			t.Errorf("%s says what another host said: %s", island.Word, line)
		}
		seen[line] = true
		r.do("Enter +0.1").wantScene(celebrationScene).wantShown("Your prize: " + r.say(places.Place(island.Word).Name()))
		r.do(". @next .").wantScene("journeystop")
	}
}

func TestTheFinaleNamesTheChildAndLeadsToTheCertificate(t *testing.T) {
	t.Parallel()
	r := launch(t, fmt.Sprint("-lesson ", journey.StopCount))
	r.Library.RenamePlayer(r.Library.Player().ID, "Otter")
	r.do(winDuel+".").wantShown("The Tower is yours!", "Otter").do("Enter .")
	r.wantScene("notebook.certificate").wantShown("Otter")
}

func TestOnlyAPlaceThatWasWonIsOfferedAndTheChoiceIsKept(t *testing.T) {
	t.Parallel()
	offers := func(r *rig, id input.ID) bool { return r.app.frame.Find(id) != nil }
	r := launch(t, "").award(journey.StopsPerIsland-1, 3)
	r.Library.ChangeProgress(func(p *progress.Progress) { p.Place = "tower" })
	r.do("1 @numbers .")
	if offers(r, "place") || r.app.shell.Prizes.Chosen() != "" {
		t.Fatal("there are places before any duel is won")
	}
	r.do("Esc .").award(journey.StopsPerIsland, 1)
	r.do(".")
	if offers(r, "place") {
		t.Error("the set-up's first page offers places")
	}
	r.do("@numbers .")
	if !offers(r, "place-coins") || offers(r, "place-bomb") {
		t.Fatalf("after one duel, the page has %q", r.drawn())
	}
	r = r.do("@place-coins .").restart("")
	if got := r.app.shell.Prizes.Chosen(); got != "coins" {
		t.Errorf("after a restart, the place is %q", got)
	}
	r.do("1 @numbers . @place .")
	if got := r.Library.Progress().Place; got != "" {
		t.Errorf("back at the table, the place is %q", got)
	}
}

func TestTextCanBeReadInEveryPlace(t *testing.T) {
	t.Parallel()
	for highContrast, least := range map[bool]float64{false: 4.5, true: 7} {
		theme := ui.NewTheme(highContrast)
		for i, ink := range []pixels.Colour{theme.Text, theme.Quiet, theme.Accent, theme.Good} {
			if got := contrast(ink, pixels.White.Colour().Under(theme.Panel)); got < least {
				t.Errorf("high contrast %v: ink %d has %.1f:1 on a panel over a cloud", highContrast, i, got)
			}
			for _, island := range journey.Islands() {
				if got := contrast(ink, places.Place(island.Word).Floor(&theme)); got < least {
					t.Errorf("high contrast %v: ink %d has %.1f:1 on the board of %s", highContrast, i, got, island.Word)
				}
			}
		}
	}
}
