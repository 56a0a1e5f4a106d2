package scenes

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"lastone/engine"
	"lastone/internal/dev/driver"
	"lastone/internal/dev/memstore"
	"lastone/internal/games"
	"lastone/internal/lang"
	"lastone/internal/robots"
	"lastone/internal/table"
	"lastone/internal/ui/sound"
	"lastone/scenes/internal/play"
)

const beatPip = "coins -first you -pile 3 -level easy"

func robotScreens() []screenCase {
	return []screenCase{
		{"robot-greeting", "play", "coins -first you -pile 3,7,5 -level mimi", "."},
		{"robot-worried", "play", "bomb -pile 6 -level gobble", ". 1 ."},
		{"robot-sooty", "play", "bomb -pile 2", ". 1 ."},
		{"robot-wins", "play", "coins -first you -pile 4 -level perfect", ". 1 ."},
		{"robot-triumph", "play", "coins -first you -pile 5 -level perfect", ". 1 . 3 ."},
		{"robot-dice", "play", "dice -dice 4,6,8,12,20 -computers 1 -seed 1", "."},
		{"robot-crowd", "play", "dice -faces 6 -computers 4 -seed 1", "."},
		{"robot-crowd-result", "play", "dice -faces 6 -start 12 -computers 4 -seed 1", ". A ."},
	}
}

func (r *rig) table() *table.Table { return r.app.shell.Top().(*play.Screen).Table }

// listener is an audience that keeps what the robots say.
type listener struct {
	words *lang.Language
	heard []string
}

func (*listener) Say(lang.Text)     {}
func (*listener) Play(sound.Effect) {}
func (*listener) Narrate(lang.Text) {}
func (*listener) Pace() float64     { return 1 }

func (l *listener) Speak(line lang.Text) { l.heard = append(l.heard, l.words.Say(line)) }

// Games that look alike to an onlooker (as many moves, and the end as near) must get the same face and words, whoever
// could force a win. Nerves in their turn must go by the count alone, with one step from calm to worry.
func TestRobotsCannotTellAWonPositionFromALostOne(t *testing.T) {
	t.Parallel()
	chance, words := rand.New(rand.NewPCG(1, 2)), lang.English()
	for _, kind := range []engine.Game{engine.Coins, engine.Bomb} {
		for _, level := range []engine.Level{
			engine.Easy, engine.Normal, engine.Gobble, engine.Mimi, engine.Tick, engine.Tricky, engine.Perfect,
		} {
			shown, verdicts := map[string]string{}, map[string]map[bool]bool{}
			leastCalm, mostNervous := 99, 0
			for pile := 8; pile < 32; pile++ {
				rules := engine.DefaultRules(kind)
				rules.Level, rules.Pile = level, pile
				match, err := engine.NewMatch(rules, fmt.Sprint(pile))
				if err != nil {
					t.Fatal(err)
				}
				audience, seen := &listener{words: words}, ""
				at := games.Of(kind).Table(match, 0, audience)
				at.Deal()
				for at.Finish(0); !match.State().Over(); at.Finish(match.Len()) {
					left, nervous := match.State().Left, at.Board.Seat(at.Snapshot(), 1).Nervous
					seen += fmt.Sprint(nervous, " ")
					if nervous {
						mostNervous = max(mostNervous, left)
					} else {
						leastCalm = min(leastCalm, left)
					}
					manner := fmt.Sprint(at.Pose(1), words.Say(at.Speech()), audience.heard)
					if verdicts[seen] == nil {
						shown[seen], verdicts[seen] = manner, map[bool]bool{}
					}
					_, won := engine.MustSolver(rules).WinningTake(left)
					verdicts[seen][won] = true
					if shown[seen] != manner {
						t.Fatalf("%v %v at %d: %s, but in a like game %s", kind, level, left, manner, shown[seen])
					}
					if _, err := match.Reply(); err != nil {
						legal := match.Legal()
						if _, err := match.Play(legal[chance.IntN(len(legal))]); err != nil {
							t.Fatal(err)
						}
					}
				}
			}
			both := 0
			for _, verdict := range verdicts {
				both += len(verdict) - 1
			}
			if both < 3 || mostNervous >= leastCalm {
				t.Errorf("%v %v: %d likenesses held both verdicts; nervous up to %d, calm from %d", kind, level, both,
					mostNervous, leastCalm)
			}
		}
	}
}

func TestEveryRobotHasLinesAndBeepsOfItsOwn(t *testing.T) {
	t.Parallel()
	english, said, voices := lang.English(), map[string]bool{}, map[sound.Effect]bool{}
	for _, robot := range robots.All() {
		voices[robot.Beeps(robots.Greeting)] = true
		for occasion := robots.Greeting; occasion <= robots.Defeat; occasion++ {
			for _, line := range robot.Lines(occasion) {
				words := english.Say(line)
				if said[words] || strings.HasPrefix(words, "says.") || len([]rune(words)) > 32 {
					t.Errorf("%q is repeated, missing or too long for a phone", words)
				}
				said[words] = true
			}
		}
	}
	if len(voices) != len(robots.All()) {
		t.Errorf("there are only %d voices", len(voices))
	}
}

func TestThreeGamesInARowDifferAndEchoPrintsNoChatter(t *testing.T) {
	t.Parallel()
	var echo strings.Builder
	r := prepare(t, &memstore.Store{}, &driver.Host{}, beatPip, &echo)
	var lines []string
	for range 3 {
		for _, script := range []string{".", "3 ."} {
			words := r.say(r.do(script).table().Speech())
			r.wantShown(words)
			if words == "" || slices.Contains(lines, words) ||
				!slices.Contains(r.Host.Said, "Pip says: "+words) || strings.Contains(echo.String(), words) {
				t.Fatalf("%q is not new after %q, not heard or echoed", words, lines)
			}
			lines = append(lines, words)
		}
		r.do("@again")
	}
}

func TestRobotsAreSilentInReviewsAndWhenSeeking(t *testing.T) {
	t.Parallel()
	for _, script := range []string{"V Left Right .", "P Home Right . Right . End ."} {
		r := launch(t, "coins -first you -pile 4 -level perfect").do(". 1 .")
		r.Host.Said = nil
		r.do(script).wantHidden("says:").wantHidden("Your turn")
	}
}

func TestAScreenCanQuietenRobotsOrSeatAHost(t *testing.T) {
	t.Parallel()
	r := launch(t, beatPip)
	r.table().Quiet = true
	r.do(". 3 .").wantHidden("says:")

	r = launch(t, "coins -level human")
	r.table().Narrate(robots.Tick, lang.Raw("Count with me."))
	r.do(". 1 .")
	for _, device := range devices() {
		r.showOn(device)
		if faults := layoutFaults(&r.app.frame); faults != nil || !r.shows("Count with me.") {
			t.Errorf("%s: %q in %q", device, faults, r.drawn())
		}
	}
}

func TestTheResultHeadsWithTheWinner(t *testing.T) {
	t.Parallel()
	for args, headline := range map[string]string{
		beatPip: "You win!", "coins -first you -pile 4 -level perfect": "Overlord wins!",
		"coins -first you -pile 3 -level human -players Ann,Bo": "Ann wins!",
	} {
		r := launch(t, args).do(". 3 .")
		r.wantShown(headline, r.say(r.table().Voice.Ending(r.match().State()))).wantHidden("Your turn")
		if r.shows("The crown is yours") || slices.Contains(r.Host.Sounds, sound.Fanfare) {
			t.Errorf("%s is made a triumph", args)
		}
	}
	r := launch(t, "coins -first you -pile 3 -level perfect").do(". 3 .").wantShown("You beat the Overlord.")
	if !slices.Contains(r.Host.Sounds, sound.Fanfare) {
		t.Error("the Overlord fell without a fanfare")
	}
}

func TestAPhoneShowsTheGoalAndTellsLongNamesApart(t *testing.T) {
	t.Parallel()
	const stem = "Wolfeschlegelsteinhaus"
	r := launch(t, "dice -faces 6 -players "+stem+strings.Join([]string{"A", "B", "C", "D", "E"}, ","+stem)).do(".")
	for _, phone := range []device{{w: 320, h: 480}, {w: 390, h: 844}, {w: 844, h: 390}} {
		r.showOn(phone)
		r.wantShown(r.say(r.table().Voice.Goal()))
		names := map[string]bool{}
		for _, box := range r.app.frame.Texts {
			if len(box.Text) == len(stem)+1 && strings.HasPrefix(box.Text, stem) {
				names[box.Shown] = true
			}
		}
		if len(names) < 5 {
			t.Errorf("%s shows the names as %v", phone, names)
		}
	}
}
