package classbook_test

import (
	"fmt"
	"slices"
	"testing"

	"lastone/internal/classbook"
	"lastone/internal/classroom"
	"lastone/internal/dev/pupils"
	"lastone/internal/evidence"
	"lastone/internal/ideas"
	"lastone/internal/journey"
	"lastone/internal/lang"
)

func (w *weeks) followUp(id classroom.TaskID) (classroom.Task, classbook.Assignment) {
	p := w.shown(classbook.Display{})
	return p.FollowUp(p.Ideas(), id, w.today(), lang.English())
}

func TestAFollowUpIsForThoseWithTheIdeaAndIsMadeOnce(t *testing.T) {
	w := weeksOf("Wren", "Newt", "Ibis", "Lynx").
		set(classroom.CoinsRule, plays{"Wren": greedy, "Newt": knows, "Ibis": greedy})
	task, assignment := w.followUp(100)
	if !slices.Equal(assignment.For, []string{"Wren", "Ibis"}) || !slices.Equal(task.Stops, []int{22, 23, 13}) {
		t.Fatalf("stops %v are set for %v", task.Stops, assignment.For)
	}
	if again, _ := w.add(task, nil, assignment.For).followUp(101); again.ID != task.ID {
		t.Errorf("a second follow-up, %d, is made before any has done the first", again.ID)
	}
	w.columns = w.columns[:1]
	next, assignment := w.add(task, plays{"Wren": knows, "Ibis": greedy}, assignment.For).followUp(102)
	if next.ID != 102 || !slices.Equal(assignment.For, []string{"Ibis"}) || !slices.Equal(next.Stops, []int{13}) {
		t.Errorf("the next is %+v, for %v", next, assignment.For)
	}
}

// numbersIn lists the starts of a pupil's activities in each stop, and last the positions of their check.
func numbersIn(task classroom.Task, seed uint32) (parts [][]string) {
	work := pupils.Do(task, ideas.HasTheRule, "Wren", seed)
	for place, number := range task.Stops {
		stop, _, _ := journey.Find(number)
		var starts []string
		for _, activity := range work.Run(place, stop).Activities {
			starts = append(starts, fmt.Sprint(activity.Rules))
		}
		parts = append(parts, starts)
	}
	var asked []string
	for _, q := range work.Checks[0].Questions {
		asked = append(asked, fmt.Sprint(q.Rules, q.Lead))
	}
	return append(parts, asked)
}

func TestFollowUpsStayOnTheRuleAndHaveNewNumbers(t *testing.T) {
	for _, set := range classroom.Sets() {
		work := plays{"Wren": ideas.PressesInTurn, "Newt": ideas.Guesses}
		w := weeksOf("Wren", "Newt").set(set.Check, work)
		first := w.columns[0]
		met, earlier := slices.Clone(set.Stops), numbersIn(first.Task, 1)
		for round := range uint32(3) {
			task, assignment := w.followUp(classroom.TaskID(100 + round))
			if parsed, err := classroom.ParseTask(task.Code()); err != nil || !parsed.Same(task) || task.Check != set.Check {
				t.Fatalf("%s: %+v is not a task on the topic: %v", set.Word, task, err)
			}
			for _, number := range task.Stops {
				if stop, _, _ := journey.Find(number); !stop.IsDuel() && slices.Contains(met, number) {
					t.Errorf("%s: stop %d comes again with the same numbers", set.Word, number)
				}
			}
			numbers := numbersIn(task, round+2) // a pupil draws a seed on beginning each task
			for _, part := range numbers {
				// A topic has only so many starts, so in time a duel can only mix them anew.
				isNew := func(start string) bool { return !slices.Contains(slices.Concat(earlier...), start) }
				isSame := func(other []string) bool { return slices.Equal(part, other) }
				if round == 0 && !slices.ContainsFunc(part, isNew) || slices.ContainsFunc(earlier, isSame) {
					t.Errorf("%s: follow-up %d, of stops %v, has nothing new in %v", set.Word, round+1, task.Stops, part)
				}
			}
			met, earlier = append(met, task.Stops...), append(earlier, numbers...)
			w.add(task, work, assignment.For)
			before, now := first.Register.Work["Wren"].Rules, w.columns[round+1].Register.Work["Wren"].Rules
			if evidence.LawOf(before) != evidence.LawOf(now) {
				t.Errorf("%s: follow-up %d checks %v, and not %v", set.Word, round+1, now, before)
			}
		}
	}
}
