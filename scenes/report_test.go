package scenes

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"lastone/internal/classroom"
	"lastone/internal/dev/driver"
	"lastone/internal/dev/pupils"
	"lastone/internal/ui/input"
)

func trapsTask() classroom.Task {
	return classroom.Task{ID: 2026, Title: "Tuesday's traps", Stops: []int{1, 2, 3, 4, 5, 6}}
}

func handInOf(task classroom.Task, name string, seed int) string {
	return pupils.Do(task, pupils.Usual()[seed%len(pupils.Usual())].Idea, name, uint32(seed)).Code()
}

// chatOf is a class's hand-ins as one word. The names have no Latin letters, which would pass for untranslated.
func chatOf(task classroom.Task, size int) string {
	codes := []string{task.Code()}
	for i := range size {
		codes = append(codes, handInOf(task, fmt.Sprint([]string{"Анна", "Борис", "Ελένη"}[i%3], i/3+1), i))
	}
	return strings.Join(codes, ",")
}

func reportScreens() []screenCase {
	task, wide := trapsTask(), strings.Repeat("W", 24)
	task.Title = "Ловушки"
	class := "^" + chatOf(task, 9) + " . @skip"
	task.Title, task.Stops = strings.Repeat("W", classroom.TitleLength), []int{43, 44, 45, 1, 2, 3, 4, 5}
	task.Check = classroom.TwoPiles
	code := handInOf(task, wide, 3)
	troubled := "^" + strings.Join([]string{task.Code(), code, code, handInOf(task, wide, 2), code[:30]}, ",") +
		" . @skip"
	return []screenCase{
		{"report", "report", "", class},
		{"report-roll", "report", "", class + " . " + giveAClass},
		{"report-troubled", "report", "", troubled},
		{"report-remarks", "report.remarks", "", troubled + " . @remarks"},
		{"report-pupil", "report.pupilPage", "", class + " . @pupil-4"},
		{"report-ideas", "report.ideasPage", "", class + " . @ideas"},
		{"report-findings", "report.findings", "", class + " . @findings"},
		{"report-add", "teachers.handInForm", "", class + " . @more . @more-add ."},
		{"report-remove", "screen.Question", "", class + " . @pupil-4 . Delete"},
		{
			"report-not-saved", "report.NotSaved", "",
			class + " . " + fillStore + "^" + handInOf(trapsTask(), "Zoe", 3) + " . Tab" + freeStore,
		},
		{"report-delete", "screen.Question", "", troubled + " . Delete"},
	}
}

func (r *rig) paste(texts ...string) *rig {
	for _, text := range texts {
		r.Host.Send(input.Event{Kind: input.Open, Text: text})
	}
	return r.do("+0.1")
}

func onReport(t *testing.T) *rig {
	r := launch(t, "")
	r.app.navigator.Report(trapsTask())
	return r.do(". @skip .")
}

func TestAnEmptyReportSaysHowToAddHandIns(t *testing.T) {
	t.Parallel()
	r := onReport(t).wantShown("No hand-ins yet", "Paste", "drop files").wantHidden("QR code")
	r.app.shell.PageAddress = schoolSite // only a page can be opened by a scan
	r.do("Tab .").wantShown("QR code")
	for _, device := range devices() {
		r.showOn(device)
		for _, fault := range layoutFaults(&r.app.frame) {
			t.Errorf("%s: %s", device, fault)
		}
	}
}

func TestEachAdditionSaysWhatItBrought(t *testing.T) {
	t.Parallel()
	other := trapsTask()
	other.ID++
	otter := handInOf(trapsTask(), "Otter", 0)
	r := onReport(t).paste(otter, "Heron: "+handInOf(trapsTask(), "<b>", 2), "Newt: "+otter[:20])
	r.wantShown("Added 2 hand-ins, from Otter and <b>. 1 hand-in is damaged.")
	r.do(".").paste(otter).wantShown("1 hand-in was here already.")
	r.do(".").paste(handInOf(other, "Wren", 1)).wantShown("1 hand-in is for another task.")
	r.do(".").paste("See you tomorrow").wantShown("There is no hand-in in that")
	r.do(". Right .").reload("").wantShown("Tuesday's traps", "2 handed in", "2 remarks")
	r.do("@remarks").wantShown("Wren", "Newt")
}

func TestHandInsComeByTheFieldAndThePicker(t *testing.T) {
	t.Parallel()
	r := onReport(t).do("@add '" + handInOf(trapsTask(), "Otter", 0) + " Enter .").wantScene("report")
	r.Host.Picked = []string{handInOf(trapsTask(), "Heron", 1), handInOf(trapsTask(), "Lynx", 2)}
	r.do("@add . @files .").wantScene("report").wantShown("3 handed in", "Otter", "Heron", "Lynx")
}

func TestALinkInANewTabReachesTheOpenReport(t *testing.T) {
	t.Parallel()
	first := onReport(t)
	second := launchOn(t, first.store, &driver.Host{}, "")
	second.Tick(0, input.Event{
		Kind: input.Visit, Text: "https://school.example/#handin=" + handInOf(trapsTask(), "Otter", 0),
	})
	second.do(".").wantShown("Tuesday's traps", "Otter")
	first.Tick(0, input.Event{Kind: input.StoreChanged})
	first.do(".").wantShown("Otter").do("Delete . @agree .").wantScene("menu")
	second.Tick(0, input.Event{Kind: input.StoreChanged})
	second.do("+0.1").wantScene("menu").wantShown("deleted in another window")
}

func TestAReportLeavesAsAFileAPageAndALink(t *testing.T) {
	t.Parallel()
	r := onReport(t).paste(handInOf(trapsTask(), "=1+1", 0)).do(". E . P .")
	name := "lastone-report-Tuesday-s-traps-" + r.Host.Today().Format("2006-01-02") + ".csv"
	if !strings.Contains(r.Host.Files[name], "'=1+1") || !strings.Contains(r.Host.Printed, "=1+1") {
		t.Errorf("saved %q, and printed %q", r.Host.Files, r.Host.Printed)
	}
	r.do("C . C .")
	if !strings.Contains(r.Host.Copied, trapsTask().Code()) {
		t.Errorf("%s copied %q", r.scene(), r.Host.Copied)
	}
}

func TestTheSlipShowsNoNameAndIsNeverStored(t *testing.T) {
	t.Parallel()
	r := onReport(t).paste(handInOf(trapsTask(), "Otter", 2)).do(".")
	before, _ := r.store.Names()
	r.do("@pupil-1 . @game-1 .").wantScene("replay").do("Esc . Esc .")
	r.Host.Said = nil
	r.do("@slip . 1 .").wantHidden("Otter").do("Esc .").wantHidden("Otter")
	if after, _ := r.store.Names(); !slices.Equal(slices.Sorted(slices.Values(after)),
		slices.Sorted(slices.Values(before))) {
		t.Errorf("the store went from %q to %q", before, after)
	}
}

func TestThreeHundredRowsCostNoMoreThanTwenty(t *testing.T) {
	t.Parallel()
	if testing.Short() {
		t.Skip("it simulates 320 pupils")
	}
	few, many := onReport(t).paste(chatOf(trapsTask(), 20)).do("."), onReport(t).paste(chatOf(trapsTask(), 300)).do(".")
	if got, most := len(many.app.frame.Nodes), len(few.app.frame.Nodes); got > most {
		t.Errorf("300 pupils make %d nodes, and 20 make %d", got, most)
	}
	many.wantShown("300 handed in").do("End . @pupil-300").wantScene("report.pupilPage")
}
