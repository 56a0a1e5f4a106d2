package scenes

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"lastone/internal/classbook"
	"lastone/internal/classroom"
	"lastone/internal/dev/pupils"
	"lastone/internal/ideas"
	"lastone/internal/ui"
)

const termClass classbook.ClassID = 0x4b

// termOf is the step that opens the progress of a class of 36 that has had some tasks.
func termOf(tasks int) string { return fmt.Sprint(stepSign, "term ", tasks, stepSign, " . @skip . ") }

func termScreens() []screenCase {
	return []screenCase{
		{"term", "term", "", termOf(2)},
		{"term-long", "term", "", termOf(29) + "@earlier . @sort-27"},
		{"term-hidden", "term", "", termOf(2) + "H . >pupil-2 Down*40"},
		{"term-ideas", "term.overview", "", termOf(2) + "@ideas"},
		{"term-names", "screen.Question", "", termOf(2) + "H . @pupil-1"},
		{"term-empty", "term", "", termOf(0)},
	}
}

// openTerm follows any tasks with a follow-up that has a pair, a missing pupil and a stranger.
func (r *rig) openTerm(tasks int) {
	names := pupils.Numbered(36)
	names[6] = strings.Repeat("W", 24)
	(&pupils.School{Variety: 6}).Enrol(r.Library, classbook.Class{ID: termClass, Name: "Клас 4Б", Pupils: names}, tasks, classroom.Sets()[:1])
	if tasks > 0 {
		task := classroom.Task{ID: 1, Title: strings.Repeat("W", classroom.TitleLength), Stops: []int{1}}
		pair := pupils.Do(task, ideas.TakesTheMost, names[2], 1)
		pair.Partner = names[5]
		r.Library.KeepTask(task)
		r.Library.AddHandIns(task.ID, []string{pair.Code(), handInOf(task, "Гість", 0)})
		date := time.Date(2026, time.September, 30, 0, 0, 0, 0, time.UTC)
		r.Library.Assign(termClass, classbook.Assignment{Task: task.ID, Date: date, For: []string{names[2], names[5], names[8]}})
	}
	r.app.navigator.Term(termClass)
}

// onTerm shows a class that has done the coins twice and then the bomb, which Newt and Wren have not handed in.
func onTerm(t *testing.T) *rig {
	r := launch(t, "")
	class := classbook.Class{ID: termClass, Name: "Class 4B", Pupils: []string{"Wren", "Badger", "Gecko", "Heron", "Lynx", "Newt", "Otter"}}
	const knows, most, end, coins = ideas.HasTheRule, ideas.TakesTheMost, ideas.SeesOnlyTheEnd, ideas.CoinTrapsWithBomb
	for week, plays := range [][]ideas.Idea{
		{knows, most, most, knows, end, end, knows}, {knows, end, most, knows, knows, end, knows}, {0, knows, most, knows, coins, 0, coins},
	} {
		set := classroom.Sets()[week/2]
		task := classroom.Task{ID: classroom.TaskID(week + 1), Title: []string{"The trick", "Again", "The bomb"}[week], Stops: set.Stops, Check: set.Check}
		r.Library.KeepTask(task)
		for i, idea := range plays {
			if idea != 0 {
				r.Library.AddHandIns(task.ID, []string{pupils.Do(task, idea, class.Pupils[i], uint32(i+1)).Code()})
			}
		}
		class.Assign(classbook.Assignment{Task: task.ID, Date: time.Date(2025, time.November, 3+7*week, 0, 0, 0, 0, time.UTC)})
	}
	r.Library.MergeClass(class)
	r.app.navigator.Term(termClass)
	return r.do(". @skip .").wantScene("term")
}

func TestProgressSaysWhoIsMissingAndLeadsToTheMoves(t *testing.T) {
	t.Parallel()
	r := onTerm(t).wantShown("5 of 7 handed in “The bomb”. Missing: Wren, Newt", "17 Nov", "Takes the most", "2 pupils")
	r.do("@cell-2-1 .").wantScene("report.pupilPage").wantShown("Gecko")
	r.do("Esc .").wantScene("term").do("@task-2 .").wantScene("report").wantShown("Again")
	r.do("Esc . @sort-3 .").reload("").do(". @pupil-1 .").wantShown("Gecko")
}

func TestHiddenNamesAreNowhereAndStayHidden(t *testing.T) {
	t.Parallel()
	r := onTerm(t).do("H .").restart("")
	r.app.navigator.Term(termClass)
	class, _ := r.Library.Class(termClass)
	late := handInOf(r.Library.Tasks()[0], "Newt", 2)
	for _, script := range []string{".", "^" + late + " +0.3", "@sort-3 . E . P .", "@ideas .", "Esc . @pupil-1 .", "Esc . @task-1 ."} {
		r.do(script)
		told := fmt.Sprint(r.drawn(), r.Host.Page, r.Host.Said, r.Host.Files, r.Host.Printed)
		if i := slices.IndexFunc(class.Pupils, func(name string) bool { return strings.Contains(told, name) }); i >= 0 {
			t.Errorf("after %q, %s is named", script, class.Pupils[i])
		}
	}
	if !strings.Contains(r.Host.Printed, "Pupil 7") || !strings.Contains(fmt.Sprint(r.Host.Files), "Pupil 7") {
		t.Errorf("saved %q, and printed %q", r.Host.Files, r.Host.Printed)
	}
	r.do("Esc . H .").wantShown("Badger", "6 of 7")
}

func TestADoublePressMakesOneFollowUp(t *testing.T) {
	t.Parallel()
	r := onTerm(t).do(">follow-all Enter Enter . Esc . @follow-all .")
	class, _ := r.Library.Class(termClass)
	tasks := r.Library.Tasks()
	if len(tasks) != 4 || len(class.Assignments) != 4 || !slices.Equal(class.Assignments[3].For, []string{"Gecko", "Lynx", "Otter"}) {
		t.Fatalf("there are %d tasks, and the class has %+v", len(tasks), class.Assignments)
	}
	r.wantShown(tasks[0].Title).wantHidden("Gecko").do("Esc . @follow-2 .")
	class, _ = r.Library.Class(termClass)
	if !slices.Equal(class.Assignments[4].For, []string{"Gecko"}) {
		t.Errorf("one idea's follow-up is for %v", class.Assignments[4].For)
	}
}

func TestProgressLeadsToTheFrontAndSetsTasksForItsOwnClass(t *testing.T) {
	t.Parallel()
	r := onTerm(t)
	r.Library.MergeClass(classbook.Class{ID: 2, Name: "5A", Pupils: []string{"Ibis"}})
	r.app.navigator.Term(2)
	r.do(". @set-first . @make .")
	if class, _ := r.Library.ClassOf(r.Library.Tasks()[0].ID); class.ID != 2 {
		t.Errorf("the task went to %q", class.Name)
	}
	onTerm(t).do("@beat-1 .").wantScene("front").wantHidden("Lynx").do("Esc .").wantHidden("Lynx")
}

func TestOnlyTheRowsAndTasksInViewAreDescribed(t *testing.T) {
	t.Parallel()
	r := launch(t, "").do(termOf(29))
	has := func(id string) bool {
		return slices.ContainsFunc(r.Host.Page.Nodes, func(n ui.Description) bool { return string(n.ID) == id })
	}
	if !has("cell-1-30") || has("cell-1-1") || has("pupil-36") {
		t.Error("it does not begin with the first pupils and the latest tasks alone")
	}
	r.do("@earlier*8 . >pupil-1 " + strings.Repeat("Down +0.03 ", 35) + ".")
	if !has("cell-36-1") || has("pupil-1") {
		t.Error("the first task and the last pupil cannot be reached")
	}
}
