package classroom_test

import (
	"slices"
	"strings"
	"testing"

	"lastone/internal/classroom"
	"lastone/internal/codes"
	"lastone/internal/dev/pupils"
	"lastone/internal/ideas"
	"lastone/internal/lang"
	"lastone/internal/unpack"
)

const (
	badgerCut = "The hand-in from Badger is damaged or cut off. Ask for it again."
	nobodyCut = "A hand-in is damaged or cut off. Ask for it again."
	badgerErr = "The task itself was sent in place of a hand-in. It stood beside “Badger”."
)

func remarksOf(report *classroom.Report) string {
	return strings.Join(summary(report)[len(report.Pupils):], "|")
}

func TestFilesAsTheyAreDelivered(t *testing.T) {
	for name, want := range map[string]struct {
		pupils  []int
		remarks string
	}{
		"form.xlsx": {[]int{6}, ""}, "mixed.mbox": {[]int{2}, ""}, "qp-trailing-space.eml": {[]int{1}, ""},
		"cut-in-form.csv": {[]int{1}, badgerCut}, "cut-name-below.txt": {[]int{1}, badgerCut},
		"sent-task-link.csv": {[]int{1}, badgerErr},
	} {
		text, err := unpack.Text(fixture(t, "delivered/"+name))
		var pupils []int
		remarks := ""
		for _, report := range reportsOn(t, text) {
			pupils, remarks = append(pupils, len(report.Pupils)), remarks+remarksOf(report)
		}
		if err != nil || !slices.Equal(pupils, want.pupils) || remarks != want.remarks {
			t.Errorf("%s: %v pupils, %q, %v", name, pupils, remarks, err)
		}
	}
}

func TestATerminalsColoursDoNotHideAMailbox(t *testing.T) {
	mailbox := fixture(t, "delivered/mixed.mbox")
	want, _ := unpack.Text(mailbox)
	got, err := unpack.Text("\x1b[1;32m" + strings.Replace(mailbox, "\n", "\x1b[0m\x1b[K\n", 1))
	if err != nil || got != want {
		t.Errorf("it gives %q, %v", got, err)
	}
}

func TestAPairIsOneRowInEitherOrder(t *testing.T) {
	first := pupils.Do(coinsTask(), ideas.HasTheRule, "Otter", 1)
	alone, second := first, first
	first.Partner, second.Name, second.Partner, second.Checks = "Wren", "wren", "Otter", nil
	report := reportOn(t, coinsTask(), chat(second, alone, first))
	if len(report.Pupils) != 2 || report.Pupils[1].Name != "Otter + Wren" || len(report.Remarks) > 0 {
		t.Errorf("it gives %q", summary(report))
	}
}

// The pastes of a case are split by a bar, and each goes through the store's form.
func TestARemarkNamesTheRightChildOrNobodyUntilItIsPutRight(t *testing.T) {
	task := coinsTask()
	work := pupils.Do(task, ideas.HasTheRule, "Badger", 2)
	early := work
	early.Checks = nil
	code, link := work.Code(), site+codes.HandInKey
	changed := code[:70] + strings.Replace("23", code[70:71], "", 1)[:1] + code[71:]
	fill := strings.NewReplacer("OTTER", link+pupils.Do(task, ideas.HasTheRule, "Otter", 1).Code(), "WHOLE", link+code,
		"EARLY", link+early.Code(), "CUT", link+code[:60], "STUB", link+code[:14], "CHANGED", link+changed,
		"WRAPPED", wrap(changed, "\n"), "TASK", site+codes.TaskKey+task.Code(), "MAIL", "\n\fFrom:")
	for pastes, want := range map[string]string{
		"Otter: OTTER Badger: CUT": badgerCut, "Otter: OTTER Badger: STUB": nobodyCut,
		"OTTER\nOtter\nSTUB\nBadger": nobodyCut, "CHANGED\nBadger": badgerCut, "OTTER\nCHANGED": nobodyCut,
		"WRAPPED": nobodyCut, "MAIL Badger\nHello\nSTUB\n": nobodyCut + " It stood beside “Badger”.",
		"2026/12/01 9:41:07 AM GMT+1,s203101@school.example,4B,Badger,STUB": nobodyCut + " It stood beside “4B Badger”.",

		"STUB… <WHOLE>": "", "STUB...\nWHOLE STUB...": "", "WHOLE <WHOLE>|WHOLE": "", "CUT <CUT>|CUT": badgerCut,
		"CUT|WHOLE": "", "WHOLE|CHANGED": "", "Badger: STUB|WHOLE": "", "EARLY|CUT": badgerCut,

		"Ms Lee: TASK\nOtter: OTTER\nMs Lee: again, TASK": "", "Ms Lee: TASK\n[9:41] Badger: done TASK": badgerErr,
		"Link,Name\nTASK,Badger\nOTTER,Otter": badgerErr, "Export\nOtter,OTTER\nBadger,TASK": badgerErr,
		"Name,Link\nBadger,TASK\nOtter,OTTER": badgerErr, "Ms Lee: TASK\nBadger: TASK|WHOLE": "",
		"4B,\nDevoir,TASK\nName,Link\nOtter,OTTER": "", "Name,Link\nTask,TASK\nOtter,OTTER": "",
		"4B,\nTask,TASK\nName,Link\nBadger,TASK": badgerErr,
		"TASK\nOtter,OTTER\nTask,TASK":           "", "Name,Link\nOtter,OTTER\nTask 2,TASK": "", "Otter: OTTER\nTask link: TASK": "",
		"4B,\nDevoir,TASK\nName,Link\nOtter,OTTER\n4C,\nDevoir,TASK\nName,Link\nBadger,TASK": badgerErr,
		"Work,Name,Link\nTask,Otter,OTTER\nTask,Badger,TASK":                                 strings.Replace(badgerErr, "Badger", "Task Badger", 1),
		"MAIL Otter\n\nOTTER\nMs Lee: TASK\nMAIL Badger\n\nTASK":                             badgerErr,
	} {
		var restored []classroom.Found
		for paste := range strings.SplitSeq(pastes, "|") {
			found, _ := classroom.Find(fill.Replace(paste))
			for _, f := range found {
				restored = append(restored, classroom.Restore(f.Stored())...)
			}
		}
		if got := remarksOf(classroom.NewReport(task, restored, lang.English())); got != want {
			t.Errorf("%q gives %q", pastes, got)
		}
	}
}

func TestADamagedCodeThatFormat2StoredKeepsItsWords(t *testing.T) {
	stored := classroom.Restore("HW4XJ000002003R000000A8NEX1599162S37CNS000D5JDMTD8\nBadger")
	if got := remarksOf(classroom.NewReport(coinsTask(), stored, lang.English())); got != nobodyCut+" It stood beside “Badger”." {
		t.Errorf("it gives %q", got)
	}
}
