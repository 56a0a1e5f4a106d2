package taskwork_test

import (
	"fmt"
	"reflect"
	"slices"
	"testing"
	"time"

	"lastone/internal/classroom"
	"lastone/internal/dev/answerkey"
	"lastone/internal/dev/pupils"
	"lastone/internal/evidence"
	"lastone/internal/ideas"
	"lastone/internal/journey"
	"lastone/internal/taskwork"
)

// released is a line of work.txt as format 2 left it: Newt has solved stop 1, and is in the middle of stop 2.
const released = "TQ7ZK2000T000001T9NS5A74RBGECEQE320G HW4XJ2001C000001T9NS176AXVM000001VB5RR91EGWWNG0E4MDKH0"

func stopTwo(change int) journey.Stop {
	stop, _, _ := journey.Find(2)
	stop.Activities = slices.Clone(stop.Activities)
	for i := range stop.Activities {
		stop.Activities[i].Rules.Pile += change
	}
	return stop
}

func play(run *journey.Run, answers int) *journey.Run {
	for ; answers != 0 && !run.Finished(); answers-- {
		run.Give(answerkey.Answer(run))
	}
	return run
}

func TestStoredWorkOfBothFormatsOutlivesAChangeToItsStop(t *testing.T) {
	today := taskwork.New(classroom.Task{Stops: []int{1, 2}}, "Newt", 7, time.Now())
	today.Record(1, play(today.Run(1, stopTwo(0)), 4))
	for format, text := range map[int]string{2: released, 3: today.Text()} {
		work, ok := taskwork.Parse(text)
		if !ok || len(work.Stops[1].Games) != 2 {
			t.Fatalf("format %d reads as %+v", format, work)
		}
		before := work
		run := work.Run(1, stopTwo(4))
		if len(run.Answers) > 0 || !reflect.DeepEqual(work, before) {
			t.Errorf("format %d: the changed stop opens after %v", format, run.Answers)
		}
		work.Record(1, play(run, -1))
		work, _ = taskwork.Parse(work.Text())
		if !work.Continues(before.HandIn) || len(work.Stops[1].Games) != 5 || work.Stops[1].Grade != evidence.Clean ||
			!work.Run(1, stopTwo(4)).Finished() {
			t.Errorf("format %d goes on as %+v", format, work.Stops[1])
		}
	}
}

func TestHalfDoneWorkOfFormat2GoesOn(t *testing.T) {
	work, _ := taskwork.Parse(released)
	before := work
	if run := work.Run(1, stopTwo(0)); len(run.Answers) != 4 || !work.Record(1, play(run, -1)) {
		t.Fatalf("the stop opens after %v", run.Answers)
	}
	pupils.NewRoom(work.Task).DoCheck(pupils.Pupil{Player: ideas.Player{Idea: ideas.HasTheRule}}, &work)
	if !work.Supersedes(before) || len(work.Stops[1].Games) != 3 || len(work.Checks[0].Questions) < 6 {
		t.Errorf("it goes on as %+v", work)
	}
}

func TestTheCheckFollowsTheStops(t *testing.T) {
	for _, set := range classroom.Sets() {
		if got := taskwork.TopicOf(set.Stops); got != set.Check {
			t.Errorf("the set %s teaches topic %d", set.Word, got)
		}
	}
	for _, c := range []struct {
		stops []int
		law   evidence.Law
	}{{[]int{1, 2, 6}, "coins 3 [] none 0"}, {[]int{6}, "coins 4 [] none 0"}, {[]int{29, 30}, "coins 4 [1 2 4] none 0"},
		{[]int{45}, "bomb 9 [] none 2"}} {
		work := pupils.Do(classroom.Task{Stops: c.stops, Check: taskwork.TopicOf(c.stops)}, ideas.Guesses, "Newt", 1)
		for _, q := range work.Checks[0].Questions {
			if got := evidence.LawOf(q.Rules); got != c.law || evidence.LawOf(work.Checks[0].Stretch[0].Rules) == got {
				t.Errorf("after stops %v, the check asks under %q", c.stops, got)
			}
		}
	}
}

func TestChecksDifferBetweenPupilsAndTries(t *testing.T) {
	for _, set := range classroom.Sets() {
		room, different, orders := pupils.NewRoom(classroom.Task{Check: set.Check}), map[string]bool{}, map[string]bool{}
		for seed := range uint32(30) {
			knower := pupils.Pupil{Player: ideas.Player{Idea: ideas.HasTheRule}, Seed: seed}
			work := room.Do(knower)
			checker, _ := work.Checker()
			work.TryAgain(checker)
			room.DoCheck(knower, &work)
			places := map[ideas.Place]bool{}
			for _, try := range work.Checks {
				for _, q := range try.Questions {
					match, _ := q.Begin()
					places[ideas.PlaceOf(q.Rules, match.State())] = true
				}
			}
			first := work.Checks[0]
			different[fmt.Sprint(first.Questions)], orders[fmt.Sprint(first.Order)] = true, true
			if asked := len(first.Questions) + len(work.Checks[1].Questions); len(first.Questions) < 6 ||
				len(first.Questions) > 10 || len(places) < min(asked, 14) {
				t.Errorf("%s, seed %d: %d questions have %d positions", set.Word, seed, asked, len(places))
			}
		}
		if len(different) < 30 || len(orders) < 4 && !orders["[]"] {
			t.Errorf("%s gives 30 pupils %d checks and %d orders", set.Word, len(different), len(orders))
		}
	}
}
