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
	"lastone/internal/ui/input"
)

// longChat has so many hand-ins under different names, from up to 300 different pupils.
func longChat(task classroom.Task, size int) string {
	var chat strings.Builder
	class := pupils.Class(task, min(size, 300))
	for i := range size {
		work := class[i%len(class)]
		work.Name = fmt.Sprint("Pupil ", i)
		fmt.Fprintf(&chat, "[9:41] %s: done! https://school.example/#handin=%s\n", work.Name, work.Code())
	}
	return chat.String()
}

// slowly makes each step of long work take a millisecond.
func (r *rig) slowly() *rig {
	clock := 0.0
	r.app.navigator.marker.Pace.Now = func() float64 { clock += 0.001; return clock }
	return r
}

func TestALongPasteShowsProgressAndLosesNothing(t *testing.T) {
	t.Parallel()
	chat, late := longChat(trapsTask(), 120), handInOf(trapsTask(), "Otter", 0)
	r, marking := onReport(t).slowly(), false
	r.AfterTick = func() { marking = marking || r.shows("Marking: 50%") }
	r.paste(chat).wantShown("Reading hand-ins").paste(late).do(".").wantShown("121 handed in")
	if !marking {
		t.Error("the marking showed no progress")
	}
	r = onReport(t).slowly().paste(chat, late).do("Esc .").wantScene("menu")
	if kept := len(r.written().restart("").Library.HandIns(trapsTask().ID)); kept != 121 {
		t.Errorf("%d hand-ins were kept after leaving", kept)
	}
}

func TestALongLineNeverEntersTheField(t *testing.T) {
	t.Parallel()
	onReport(t).do("@add . '" + chatOf(trapsTask(), 30) + " .").wantScene("report").wantShown("30 handed in")
}

func (r *rig) giveToClass(task classroom.Task, names ...string) *rig {
	r.Library.MergeClass(classbook.Class{ID: 7, Name: "4B", Pupils: names})
	r.Library.Assign(7, classbook.Assignment{Task: task.ID, Date: time.Date(2026, time.March, 3, 0, 0, 0, 0, time.UTC)})
	return r.do(".")
}

func TestAReportSaysWhoIsMissingOnScreenAndInPrint(t *testing.T) {
	t.Parallel()
	const attendance = "1 of 3 handed in. Missing: Newt, Wren"
	r := onReport(t).paste(handInOf(trapsTask(), "OTTER", 0), handInOf(trapsTask(), "Wrenny", 1)).do(".")
	r.giveToClass(trapsTask(), "Newt", "Otter", "Wren").wantShown(attendance, "Otter", "Wrenny", "1 name to match").do("P .")
	if printed := r.Host.Printed; !strings.Contains(printed, "Missing: ") || strings.Contains(printed, "OTTER") {
		t.Errorf("it printed %s", printed)
	}
}

func TestAPasteLeavesAnotherPrivateScreenOpen(t *testing.T) {
	t.Parallel()
	r := onReport(t).paste(handInOf(trapsTask(), "Otter", 0)).do(". Esc .")
	r.app.navigator.PupilWork(trapsTask(), "Otter")
	r.do(".").paste(handInOf(trapsTask(), "Wren", 1)).wantScene("report.pupilPage").wantShown("Has the rule", "from Wren")
	r.do(". Esc .").wantScene("menu")
}

func TestAWrongIdeaGoesToTheFrontWithNoName(t *testing.T) {
	t.Parallel()
	r := onReport(t).paste(handInOf(trapsTask(), "Otter", 2)).do(". @ideas .")
	r.Host.Said = nil
	r.do("@beat-1 .").wantHidden("Otter").do("Esc .").wantHidden("Otter")
}

// BenchmarkPaste runs from a paste to the finished report on screen, and also gives the longest tick on the way.
func BenchmarkPaste(b *testing.B) {
	for _, size := range []int{300, 3000} {
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			chat := longChat(trapsTask(), size)
			var longest []float64
			for b.Loop() {
				b.StopTimer()
				r, began := launch(b, ""), time.Now()
				r.app.navigator.Report(trapsTask())
				r.do(". @skip .")
				r.app.navigator.marker.Pace.Now = func() float64 { return time.Since(began).Seconds() }
				r.Host.Send(input.Event{Kind: input.Open, Text: chat})
				b.StartTimer()
				var most time.Duration
				for !r.shows(fmt.Sprint(size, " handed in")) {
					before := time.Now()
					r.Tick(1.0 / 60)
					most = max(most, time.Since(before))
				}
				longest = append(longest, most.Seconds()*1000)
			}
			slices.Sort(longest)
			b.ReportMetric(longest[len(longest)/2], "ms/longest-tick")
		})
	}
}
