package scenes

import (
	"fmt"
	"slices"
	"testing"

	"lastone/internal/journey"
	"lastone/internal/progress"
	"lastone/internal/settings"
	"lastone/internal/ui/input"
)

func journeyMapScreens() []screenCase {
	finished := "lastone-player 2\n"
	for number := 1; number <= journey.StopCount; number++ {
		stop, _, _ := journey.Find(number)
		finished += fmt.Sprintln("stars", stop.Slug, 2)
	}
	cases := []screenCase{
		{"map", "journeymap", "-lesson 1", ". 3 . Esc"},
		{"map-ending", "journeymap.ending", "", dropping(finished+"end\n") + ". Esc . L . @ending"},
	}
	for island := 1; island <= 8; island++ {
		script := fmt.Sprintf("L . @island-%d Right*%d", island, (island-1)%6+1)
		cases = append(cases, screenCase{fmt.Sprint("map-", island), "journeymap", "", script})
	}
	return cases
}

// award gives stars to the Journey's first stops.
func (r *rig) award(stops, stars int) *rig {
	r.Library.ChangeProgress(func(p *progress.Progress) {
		for i := range stops {
			p.Award(mapStop(i/journey.StopsPerIsland, i%journey.StopsPerIsland).Slug, stars)
		}
	})
	return r
}

func mapStop(island, place int) journey.Stop { return journey.Islands()[island].Stops[place] }

func (r *rig) wantChosen(island, place int) *rig {
	r.t.Helper()
	stop := mapStop(island, place)
	return r.wantScene("journeymap").wantShown(fmt.Sprintf("%s %d: %s", r.say(journey.Islands()[island].Name), place+1, r.say(stop.Title)))
}

// comeBack plays from the map, and returns to it with stars at the first stops.
func (r *rig) comeBack(stops, stars int) *rig {
	return r.do("L . Enter .").award(stops, stars).do("Esc")
}

func TestTheMapOpensOnTheNextUnfinishedStop(t *testing.T) {
	t.Parallel()
	r := launch(t, "").award(9, 2).do("L .").wantChosen(1, 2).wantShown("18 / 168", "14 / 21")
	for id, want := range map[input.ID]string{
		"island-2": "Bomb: 4 of 21 stars", "stop-1": "Bomb 1: " + r.say(mapStop(1, 0).Title) + ": 2 of 3 stars",
	} {
		if got := r.app.frame.Find(id).Label; got != want {
			t.Errorf("%s is read as %q, want %q", id, got, want)
		}
	}
	r.do("Enter .").wantScene("journeystop").do("Esc .").wantChosen(1, 2)
}

func TestArrowsAndTapsChooseOnTheMap(t *testing.T) {
	t.Parallel()
	r := launch(t, "").do("L Left").wantChosen(0, 0).do("Right*7").wantChosen(1, 0).do("Left").wantChosen(0, 6)
	r.do("Up").wantChosen(7, 0).do("Down*3 Right").wantChosen(2, 1).reload("").wantChosen(2, 1)
	r.do(".").pointer(input.Tap, "island-5").do(".").pointer(input.Tap, "stop-7").wantChosen(4, 6)
	r.pointer(input.Point, "stop-2").wantChosen(4, 6).do(".").pointer(input.Tap, "stop-7").wantScene("journeystop")
}

func TestNewStarsLandOneByOneAndTheMapRests(t *testing.T) {
	t.Parallel()
	r := launch(t, "").comeBack(1, 3)
	var totals []int
	for range 40 {
		r.Wait(0.05)
		totals = append(totals, slices.IndexFunc([]string{"0 / 168", "1 / 168", "2 / 168", "3 / 168"}, r.shows))
	}
	totals = slices.Compact(totals)
	if !slices.Equal(totals, []int{0, 1, 2, 3}) {
		t.Errorf("the total went %v", totals)
	}
	r.wantChosen(0, 1)
	if r.app.frame.Moving || r.app.shell.Top().Update(0.1) {
		t.Error("the map still moves after two seconds")
	}
}

func TestReducedMotionShowsNewStarsAtOnce(t *testing.T) {
	t.Parallel()
	r := launch(t, "")
	r.Library.ChangeSettings(func(s *settings.Settings) { s.Motion = settings.ReducedMotion })
	r.comeBack(7, 1).do("+0.05").wantShown("7 / 168", "Island finished!")
}

func TestStarsFromAnotherWindowLeaveTheChoiceAlone(t *testing.T) {
	t.Parallel()
	launch(t, "").do("L Down .").award(3, 1).do("+0.1 .").wantChosen(1, 0).wantShown("3 / 168")
}

func TestAFinishedIslandLeadsOnButNotInABurst(t *testing.T) {
	t.Parallel()
	launch(t, "").comeBack(7, 1).do("+0.1 .").wantShown("Next island: Bomb").
		do("Enter +0.2 Enter +0.2 Enter .").wantChosen(1, 0)
}

func TestTheEndingFitsAndCanBeSeenAgain(t *testing.T) {
	t.Parallel()
	r := launch(t, "").comeBack(journey.StopCount, 2).do("+0.1 .")
	for _, scene := range []string{"journeymap", "journeymap.ending", "journeymap"} {
		r.wantScene(scene)
		for _, device := range devices() {
			r.showOn(device)
			for _, fault := range layoutFaults(&r.app.frame) {
				t.Errorf("%s on %s: %s", scene, device, fault)
			}
		}
		r.do("Enter .")
	}
	r.restart("").do("L . @ending .").wantShown("You finished the Journey!", "112 of 168 stars")
}
