package scenes

import (
	"slices"
	"strings"
	"testing"

	"lastone/internal/classroom"
	"lastone/internal/codes"
	"lastone/internal/ui/input"
)

func teacherScreens() []screenCase {
	long := "T @set-task '" + strings.Repeat("W", classroom.TitleLength) + " @make "
	return []screenCase{
		{"teachers", "teachers", "", "T"},
		{"teachers-tasks", "teachers", "", long + "Esc . @back @set-task @set-bomb @make Esc . @back"},
		{"teachers-form", "teachers.Form", "", "T @set-task"},
		{"teachers-stops", "teachers.stopList", "", "T @set-task @stops"},
		{"teachers-topics", "teachers.topicList", "", "T @set-task @check"},
		{"teachers-site", "teachers.siteForm", "", "T @site 'lastone @accept"},
		{"teachers-link", "teachers.Link", "", "T @set-task @make 'school.example/maths @accept @copy"},
		{"teachers-link-local", "teachers.Link", "", long + "'localhost:8080 @accept @copy"},
		{"teachers-code", "teachers.Link", "", long + "Esc @copy"},
		{"teachers-inbox", "teachers.handInForm", "", "T @hand-ins"},
		{"teachers-pages", "teachers.pages", "", "T @site 'school.example @accept @pages @copy"},
		{"teachers-no-pages", "teachers.pages", "", "T @pages"},
	}
}

// copiedTask presses Copy, and opens what it gave.
func (r *rig) copiedTask(site string) classroom.Task {
	r.t.Helper()
	link := r.wantScene("teachers.Link").do("@copy").Host.Copied
	task, err := classroom.ParseTask(link)
	if err != nil || link != site+task.Code() {
		r.t.Fatalf("the link is %q, want one to %q: %v", link, site, err)
	}
	return task
}

func TestATaskIsSetInThreePressesOnceTheSiteIsKnown(t *testing.T) {
	t.Parallel()
	const site = "https://school.example/maths/" + codes.TaskKey
	r := launch(t, "").do("T Enter @make").wantScene("teachers.siteForm")
	first, set := r.do("'School.example/maths Enter").copiedTask(site), classroom.Sets()[0]
	if first.Title != r.say(set.Name) || !slices.Equal(first.Stops, set.Stops) || first.HintsOff {
		t.Errorf("the ready-made task is %+v", first)
	}
	r = r.restart("").do("T Enter @make")
	if second := r.copiedTask(site); second.ID == first.ID {
		t.Error("two classes would share one report")
	}
	if again := r.do("Esc @link-2").copiedTask(site); again.Code() != first.Code() {
		t.Errorf("the first task has become %+v", again)
	}
}

func TestAReloadKeepsTheTaskThatIsBeingSet(t *testing.T) {
	t.Parallel()
	r := launch(t, "").do("T @set-task '<b>A&b=?美 @hints @check @topic-2 @stops @clear @stop-7").reload("")
	r = r.do("@stop-2 @done").reload("").do("@make Esc").reload("")
	task := r.copiedTask("")
	if task.Title != "<b>A&b=?美" || !slices.Equal(task.Stops, []int{2, 7}) || !task.HintsOff ||
		task.Check != classroom.Topics()[1] || len(r.Library.Tasks()) != 1 {
		t.Errorf("the task is %+v, one of %d", task, len(r.Library.Tasks()))
	}
}

func TestATaskNeedsAStopAndHoldsOnlySoMany(t *testing.T) {
	t.Parallel()
	r := launch(t, "").do("T @set-task @stops @clear @done @make").wantShown("Choose at least one stop.")
	r.do("@stops @stop-1 @stop-2 @stop-3 @stop-4 @stop-5 @stop-6 @stop-7 @stop-8 @stop-9").wantShown("at most 8 stops")
	if task := r.do("@done @make Esc").copiedTask(""); len(task.Stops) != classroom.MostStops {
		t.Errorf("the stops are %v", task.Stops)
	}
}

func TestAWrongSiteIsExplainedAndALocalOneIsWarnedOf(t *testing.T) {
	t.Parallel()
	r := launch(t, "").do("T @set-task @make 'file:///site Enter").wantShown("not a file or a folder")
	r.do("Backspace*12 '127.0.0.1:8080 @accept").wantShown("works only on this computer")
	r.do("@site Backspace*22 'school.example @accept").wantShown("Scan the code")
	r.do("Esc @pages").wantShown("https://school.example/teach/")
}

func TestAPageLinksToItselfAndAsksForNoSite(t *testing.T) {
	t.Parallel()
	r := launch(t, "")
	r.app.shell.PageAddress = "https://school.example/index.html"
	r.do("T @set-task @make").copiedTask("https://school.example/index.html" + codes.TaskKey)
	r.do("Esc @pages").wantShown("https://school.example/teach/")
}

func TestATeacherTriesATaskAndAddsItsHandIn(t *testing.T) {
	t.Parallel()
	r := launch(t, "").do("T @set-task 'Traps @make Esc @try").wantScene("pupiltask").wantShown("Traps")
	code := r.do("'Ann Enter . @hand-in @copy").Host.Copied
	r = r.restart("").do("T @hand-ins @add").wantShown("Paste the hand-ins first.")
	r.Tick(0, input.Event{Kind: input.Fill, ID: "pasted", Text: "Here is mine:\n" + code})
	r.do(". @add . @skip .").wantScene("report").wantShown("Traps", "Ann")
}
