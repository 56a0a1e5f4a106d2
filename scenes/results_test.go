package scenes

import (
	"regexp"
	"strings"
	"testing"
)

// A one-faced die from 2 points makes every game a tie in the first round.
const tiedRace = "dice -faces 1 -start 2 "

func TestAPersonHasOneRowOfResultsWhoeverJoins(t *testing.T) {
	t.Parallel()
	const race = "dice -faces 2 -start 2 -players Ann,Bob "
	r := launch(t, race+"-rolls 1,2").do(". A .").
		restart(race+"-computers 1 -level perfect -rolls 2,1,2").do(". A .").
		wantShown("Bob wins!", "Bob beat the Overlord!").wantHidden("You beat")
	r.do("Esc R .").wantShown("Won by Bob", "Ann, Bob and Overlord").do("2")
	if rows := strings.Count(strings.Join(r.drawn(), "\n"), "First to One: Ann"); rows != 1 {
		t.Errorf("Ann has %d rows in %q", rows, r.drawn())
	}
	if ann := r.app.index.Tallies[0]; ann.Won != 1 || ann.Lost != 1 {
		t.Errorf("counted %+v", ann)
	}
}

func TestRecordsCallsRobotsByTheirNames(t *testing.T) {
	t.Parallel()
	r := launch(t, "coins -pile 3 -first you").do(". 3 .").restart("bomb -pile 2").do(". 1 .").
		restart(tiedRace + "-players You -computers 1 -level easy").do(". A . Esc R .")
	r.wantShown("21 Coins · Jinx", "Bomb Box · Echo", "You and Pip").wantHidden("Normal")
	r.do("2").wantShown("21 Coins: against Jinx", "Bomb Box: against Echo", "First to One: against Pip")
}

func TestATieIsNoWin(t *testing.T) {
	t.Parallel()
	r := launch(t, tiedRace+"-players You -computers 1").do(". A .").
		wantShown("It's a tie!", "won by you and Jinx").wantHidden("challenges you")
	r.do("Esc .").wantShown("Won 0 of 1").do("R .").wantShown("Tie").do("2").wantShown("Ties: 1")
	if tally := r.app.index.Tallies[0]; tally.Tied != 1 || tally.Played() != 1 || tally.Beaten() {
		t.Errorf("counted %+v", tally)
	}
	launch(t, tiedRace+"-players Ann,Bob").do(". A . Esc R .").wantShown("Tie: Ann and Bob").wantHidden("Won by")
}

func TestTheReaderIsNoNameInsideASentence(t *testing.T) {
	t.Parallel()
	// German begins a whole sentence after a colon with a capital, so a colon counts only for the others.
	for tag, you := range map[string]string{
		"en": "You", "es": "Tú", "fr": "Toi", "de": "Du", "pt": "Você", "uk": "Ти",
	} {
		before := `[\pL,:]`
		if tag == "de" {
			before = `[\pL,]`
		}
		misplaced := regexp.MustCompile(before + " " + you + `(\PL|$)|Du würfelt|Toi fait|Tú sacó|Ти викидає`)
		const alone = " -players You -computers 1 -start 3 "
		for game, script := range map[string]string{
			"dice -dice 4,20" + alone + "-rolls 9,3,4,1,3,1,4,1": ". 2 Enter . 1 Enter . 1 Enter . 1 Enter . V . Right . Right . O .",
			"dice -faces 4" + alone + "-rolls 1,3,1,1":           ". Enter +1.2 . Enter . V .",
			"dice -faces 4" + alone + "-rolls 2,2":               ". Enter . V .",
			"coins -pile 3 -first you":                           ". 3 . V .",
		} {
			r := launch(t, game+" -lang "+tag)
			for step := range strings.FieldsSeq(script) {
				for _, line := range append(r.do(step).drawn(), r.Host.Said...) {
					if misplaced.MatchString(line) {
						t.Fatalf("%s in %s says %q", game, tag, line)
					}
				}
			}
			if !strings.HasPrefix(r.scene(), "review.") {
				t.Fatalf("%s ended on %s", game, r.scene())
			}
		}
	}
}
