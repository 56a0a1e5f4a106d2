package scenes

import (
	"os"
	"strings"
	"testing"

	"lastone/internal/ui/input"
	"lastone/internal/unpack"
)

func delivered(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile("../internal/classroom/testdata/delivered/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func (r *rig) dropFile(name, data string) *rig {
	r.Host.Send(input.Event{Kind: input.Open, File: name, Text: data})
	return r.do("+0.1")
}

func TestASpreadsheetIsReadAndARefusedFileIsNamed(t *testing.T) {
	t.Parallel()
	form := delivered(t, "form.xlsx")
	r := launch(t, "").dropFile("form.xlsx", form).do(". @skip .").wantShown("6 handed in")
	r.do(".").dropFile("cut.xlsx", form[:500]).wantShown("cut.xlsx", "damaged or cut off")
	r.do(". +1").dropFile("huge.csv", strings.Repeat(" ", unpack.MaxSize+1)).wantShown("huge.csv", "4 MiB")
	r.do(". +1").dropFile("notes.txt", "Tuesday").wantShown("notes.txt", "no hand-in")
}

func TestAChatOfTwoWeeksFillsBothReportsOnce(t *testing.T) {
	t.Parallel()
	chat := delivered(t, "two-weeks.txt")
	r := launch(t, "").paste(chat).wantShown("went to their own task’s report").do(". @skip .").paste(chat).do(".")
	r.wantHidden("remark")
	kept := 0
	for _, task := range r.Library.Tasks() {
		kept += len(r.Library.HandIns(task.ID))
	}
	if len(r.Library.Tasks()) != 2 || kept != strings.Count(chat, "HW4XJ") {
		t.Errorf("%d hand-ins in %+v", kept, r.Library.Tasks())
	}
}

func TestTheBoxTakesAPasteWithItsLines(t *testing.T) {
	t.Parallel()
	text := "Otter: " + handInOf(trapsTask(), "Otter", 0) + "\nBadger: " + handInOf(trapsTask(), "Badger", 1)[:20]
	for _, paste := range []input.Event{{Kind: input.Type, Text: text}, {Kind: input.Fill, ID: "pasted", Pasted: text}} {
		r := onReport(t).do("@add .")
		r.Tick(0, paste)
		r.do(". @remarks").wantShown("beside “Badger”")
	}
}

func TestAHandInAndARemarkCanBeRemoved(t *testing.T) {
	t.Parallel()
	otter, heron := handInOf(trapsTask(), "Otter", 0), handInOf(trapsTask(), "Heron", 2)
	r := onReport(t).paste(otter[:60], otter, heron, handInOf(trapsTask(), "Newt", 1)[:60])
	r.do(". @pupil-1 . Delete . @keep . Delete .").wantShown("Otter").do("@agree .").wantScene("report")
	r.wantShown("1 handed in", "1 remark").do("@remarks . @remove-1 .").wantShown("Newt").do("@agree .").wantScene("report")
	if got := r.written().restart("").Library.HandIns(trapsTask().ID); len(got) != 1 || got[0] != heron {
		t.Errorf("the report keeps %q", got)
	}
}
