package scenes

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"lastone/internal/check"
	"lastone/internal/classroom"
	"lastone/internal/codes"
	"lastone/internal/dev/driver"
	"lastone/internal/dev/memstore"
	"lastone/internal/evidence"
	"lastone/internal/ideas"
	"lastone/internal/journey"
	"lastone/internal/taskwork"
	"lastone/internal/ui/input"
	"lastone/scenes/internal/pupiltask"
)

const schoolSite = "https://school.example/"

func coinsTask() classroom.Task {
	return classroom.Task{
		ID: 7, Title: "Sam 4B", Stops: []int{1, 2}, HintsOff: true, Check: classroom.Topics()[0],
	}
}

func coinsTaskArgs() string { return "task " + coinsTask().Code() }

func pupilTaskScreens() []screenCase {
	const named, tried = "'Joe Enter . ", "@stop-1 . 1 . Esc . @stop-2 . 1 . Esc . "
	long := coinsTask()
	long.Title, long.Stops = strings.Repeat("W", classroom.TitleLength), []int{1, 2, 3, 4, 5, 6}
	return slices.Concat(checkScreens(), sharedDeviceScreens(), []screenCase{
		{"task-name", "pupiltask", coinsTaskArgs(), ""},
		{"task-list", "pupiltask", coinsTaskArgs(), named + "@stop-1 . 3 . Esc"},
		{"task-list-long", "pupiltask", "task " + long.Code(), "'" + strings.Repeat("W", 24) + " Enter"},
		{"task-stop", "journeystop", coinsTaskArgs(), named + "@stop-1"},
		{"task-check", "pupiltask.Check", coinsTaskArgs(), named + tried + "@check"},
		{"task-card", "pupiltask.Card", coinsTaskArgs(), named + "@hand-in"},
		{"task-namesake", identityQuestion, coinsTaskArgs(), named + "@more @more-another . 'Joe Enter"},
		{
			"task-card-link", "pupiltask.Card", "", "T @site 'школа.укр @accept ^" + coinsTask().Code() + " " + named +
				"@hand-in . @copy",
		},
		{"task-leave", "screen.Question", coinsTaskArgs(), "Esc"},
	})
}

// inBrowser opens a task's link in a page, where there is no way to leave it.
func inBrowser(t *testing.T) *rig {
	r := prepare(t, &memstore.Store{}, &driver.Host{}, coinsTaskArgs(), nil)
	r.app.shell.PageAddress = schoolSite
	r.Tick(0)
	return r
}

func (r *rig) giveName(name string) *rig {
	r.t.Helper()
	r.do(".").Tick(0, input.Event{Kind: input.Fill, ID: "name", Text: name})
	return r.do("@start .")
}

func (r *rig) work() taskwork.Work {
	r.t.Helper()
	work, ok := r.Library.Work(coinsTask().ID)
	if !ok {
		r.t.Fatal("no work is stored")
	}
	return work
}

func (r *rig) tryBothStops() *rig { return r.do("@stop-1 . 1 . Esc . @stop-2 . 1 . Esc .") }

// answerTheCheck answers every question that is left, rightly or else with 1.
func (r *rig) answerTheCheck(rightly bool) *rig {
	r.t.Helper()
	for r.do(".").scene() == "pupiltask.Check" {
		if r.app.frame.Find("ready") != nil {
			r.do("@ready .")
		}
		question, take := r.app.shell.Top().(*pupiltask.Check), 1
		if question.Answered() {
			r.t.Fatal("a reason is shown early")
		}
		if rightly {
			take = ideas.Solutions{}.Position(question.Match).Best[0].Take
		}
		r.do(fmt.Sprint(take))
	}
	return r
}

func TestATaskIsDoneAndHandedIn(t *testing.T) {
	t.Parallel()
	r := inBrowser(t).wantShown("Sam 4B").giveName("Joe").wantShown("3 things left")
	for range coinsTask().Stops {
		r.do("@next .")
		if r.app.frame.Find("hint") != nil {
			t.Error("a hint is offered")
		}
		r.solve().wantShown("That one is done").do("+1 Enter .").wantScene("pupiltask")
	}
	r.do("@next .")
	r.answerTheCheck(true)
	r.wantShown("All done, Joe!").do("@hand-in . @copy").wantShown("Joe").wantHidden("Not finished")
	work, err := classroom.ParseHandIn(r.Host.Copied)
	if err != nil || !strings.HasPrefix(r.Host.Copied, schoolSite+codes.HandInKey) || len(r.Host.Copied) >= 400 {
		t.Fatalf("copied %q: %v", r.Host.Copied, err)
	}
	if work.Name != "Joe" || !check.IsOver(work.Checks[0]) || work.Stops[1].Grade != evidence.Clean {
		t.Errorf("handed in %+v", work)
	}
	if first, _, _ := journey.Find(1); r.Library.Progress().Stars[first.Slug] != 2 {
		t.Errorf("the Journey has %v", r.Library.Progress().Stars)
	}
}

func TestTheCheckKeepsFirstAnswersAndTellsNothingUntilTheEnd(t *testing.T) {
	t.Parallel()
	r := inBrowser(t).giveName("Joe").do("@check").wantScene("pupiltask").do(".").tryBothStops().do("@check . 1")
	r = r.reload(coinsTaskArgs()).wantShown("Question 2").answerTheCheck(true)
	before := r.work().Code()
	r.do(". @check . 3 .").wantShown("Answer 1 of")
	if work := r.work(); work.Code() != before || work.Checks[0].Questions[0].Answer.Take != 1 {
		t.Errorf("the answers are %v", work.Checks)
	}
}

func TestATaskSurvivesAReloadAndItsLinkAgain(t *testing.T) {
	t.Parallel()
	r := inBrowser(t).do("'Jo").reload(coinsTaskArgs()).do("'e Enter . @stop-2 . 1").reload("")
	if len(r.stopScreen().Run.Answers) != 1 {
		t.Errorf("the run has %v", r.stopScreen().Run.Answers)
	}
	r.do("Esc . @hand-in").reload("").wantShown("Joe", "Not finished")
	r.restart(coinsTaskArgs()).giveName("Joe").do("@me .").wantShown("Joe", "Begun")
}

func TestPupilsShareADevice(t *testing.T) {
	t.Parallel()
	r := inBrowser(t).giveName("Joe").do("@stop-2 . 1 . Esc . @hand-in .")
	card, joe := r.Host.Page.Place, r.work().Code()
	r.do("Esc . @another").Tick(0, input.Event{Kind: input.HistoryForward, Text: string(card)})
	if r.wantScene("pupiltask").giveName("=1+1").wantShown("=1+1").shows("Begun") {
		t.Error("the second pupil sees the first one's work")
	}
	r = r.restart(coinsTaskArgs()).wantScene("pupiltask").reload("").wantScene("pupiltask").giveName("joe").do("@me")
	if r.work().Code() != joe {
		t.Error("the first pupil's work was lost")
	}
}

func TestATaskNeedsAName(t *testing.T) {
	t.Parallel()
	inBrowser(t).giveName("  ").wantShown("What is your name?")
}

func TestTryingAgainKeepsTheFirstTry(t *testing.T) {
	t.Parallel()
	r := inBrowser(t).giveName("Joe").tryBothStops().do("@check").answerTheCheck(false)
	first := r.work()
	later := r.do("@retry . @agree .").answerTheCheck(true).restart("").work()
	if !later.Supersedes(first) || len(later.Checks) != 2 || !later.CheckIsOver() {
		t.Errorf("%+v follows %+v", later, first)
	}
}

func TestNothingLeadsOutOfATask(t *testing.T) {
	t.Parallel()
	if testing.Short() {
		t.Skip("it tries every way out")
	}
	const replay = "#replay=0425AE19NK6XHSE55AMGG064N1YP6"
	r := inBrowser(t).giveName("Joe").wantDepth(0)
	handIn := codes.HandInKey + r.work().Code()
	events := []input.Event{
		{Kind: input.HistoryBack}, {Kind: input.Open, Text: replay}, {Kind: input.Visit, Text: schoolSite + replay},
		{Kind: input.Open, Text: handIn}, {Kind: input.Visit, Text: schoolSite + handIn},
		{Kind: input.HistoryForward, Text: "1"}, {Kind: input.HistoryForward, Text: "1 lesson?number=3"},
		{Kind: input.Fill, ID: "name", Text: "Joe"},
	}
	for key := range strings.FieldsSeq("Esc Enter F1 1 2 3 L R S V P C N T H D") {
		events = append(events, input.Event{Kind: input.Press, Key: input.Key(key)})
	}
	allowed := []string{
		"pupiltask", "pupiltask.Check", "pupiltask.Card", "journeystop", "help", "preferences", "preferences.keys",
		"screen.Question", "screen.moreActions", "languages", identityQuestion, "pupiltask.Bundle",
	}
	luck := rand.New(rand.NewPCG(1, 2))
	for i := range 600 {
		event := events[luck.IntN(len(events))]
		if nodes := r.app.frame.Nodes; i%2 == 0 {
			event = input.Event{Kind: input.Activate, ID: nodes[luck.IntN(len(nodes))].ID}
		}
		r.Tick(1, event)
		if i%100 == 99 {
			r = r.reload("")
		}
		r.app.router.guard.Relax()
		if !slices.Contains(allowed, r.scene()) || r.app.frame.Find("erase") != nil || r.app.frame.Find("hint") != nil {
			t.Fatalf("%+v led to %s, with %q", event, r.scene(), r.drawn())
		}
	}
}

func TestLeavingATaskInAWindowIsConfirmed(t *testing.T) {
	t.Parallel()
	launch(t, coinsTaskArgs()).do(". Esc . Enter .").wantScene("pupiltask").do("Esc . @agree").wantScene("menu")
}

func TestATaskOpensHoweverItComes(t *testing.T) {
	t.Parallel()
	code := coinsTask().Code()
	link := schoolSite + codes.TaskKey + code
	for _, event := range []input.Event{
		{Kind: input.Visit, Text: link}, {Kind: input.Visit, Text: link + ")."},
		{Kind: input.Visit, Text: schoolSite + "?game=bomb#task%3D" + code},
		{Kind: input.Visit, Text: schoolSite + "?utm_source=mail%23task=" + code},
		{Kind: input.Open, Text: "Homework: <" + link + "> by Friday"}, {Kind: input.Open, Text: code},
	} {
		r := launch(t, "bomb")
		r.Tick(0, event, event)
		r.wantScene("pupiltask").wantShown("Sam 4B")
	}
	launch(t, "").do("R C '" + code + " Enter").wantScene("pupiltask")
	for _, kind := range []input.Kind{input.Visit, input.Open} {
		r := launch(t, "")
		r.Tick(0, input.Event{Kind: kind, Text: schoolSite + "?game=bomb#task=" + code[:len(code)-3]})
		r.wantScene("menu").wantShown("This task cannot be opened")
	}
}
