package classbook

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"lastone/internal/lang"

	"lastone/internal/classroom"
)

// reportWith has a piece of work for each name or pair, begun in that order. The seeds count from 1.
func reportWith(names ...string) *classroom.Report {
	report := &classroom.Report{Task: classroom.Task{ID: 1}}
	for i, name := range names {
		first, partner, _ := strings.Cut(name, "+")
		report.Pupils = append(report.Pupils, classroom.Pupil{Name: name, HandIn: classroom.HandIn{
			Task: report.Task, Name: first, Partner: partner, Seed: uint32(i + 1), Started: time.Unix(int64(i), 0),
		}})
	}
	return report
}

func wantRegister(t *testing.T, c Class, report *classroom.Report, want string) {
	t.Helper()
	r := c.Register(report)
	var work []string
	for pupil, piece := range r.Work {
		work = append(work, fmt.Sprint(pupil, piece.HandIn.Seed))
	}
	slices.Sort(work)
	got := fmt.Sprint(work, " of ", r.Expected, " missing ", r.Missing, " unplaced ", r.Unplaced, " doubles ", len(r.Doubles))
	if got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestAStrayNameIsPlacedOnceAndOutlivesRenaming(t *testing.T) {
	c, report := Class{Pupils: []string{"Sam", "Zoë", "Bo", "Cy"}}, reportWith("SAM +bo", "Zoe", "Miss", "miss")
	wantRegister(t, c, report, "[Bo1 Sam1] of 4 missing [Zoë Cy] unplaced [Zoe Miss] doubles 0")
	c.Place(Placing{Given: "zoe", Pupil: "Zoë"})
	c.Place(Placing{Given: "Miss"})
	c.Rename("Zoë", "Zo")
	c.Rename("Sam", "Samuel")
	c.Rename("Cy", "BO")
	wantRegister(t, c, report, "[Bo1 Samuel1 Zo2] of 4 missing [Cy] unplaced [] doubles 0")
	c.Remove("Zo")
	wantRegister(t, c, report, "[Bo1 Samuel1] of 3 missing [Cy] unplaced [] doubles 0")
	c.Add("Zo")
	c.Unplace("MISS", Piece{})
	wantRegister(t, c, report, "[Bo1 Samuel1 Zo2] of 4 missing [Cy] unplaced [Miss] doubles 0")
}

func TestAFollowUpMissesOnlyThoseWhomItWasFor(t *testing.T) {
	c := Class{Pupils: []string{"Sam", "Bo", "Cy", "Di"}, Assignments: []Assignment{{Task: 1, For: []string{"Sam", "Bo"}}}}
	c.Rename("Bo", "Bob")
	wantRegister(t, c, reportWith("Sam", "Di"), "[Di2 Sam1] of 3 missing [Bob] unplaced [] doubles 0")
}

func TestOneNameWithTwoSeedsCountsOnceUntilTheTeacherSays(t *testing.T) {
	c, report := Class{Pupils: []string{"Sam", "Sam B"}}, reportWith("Sam", "sam")
	wantRegister(t, c, report, "[Sam1] of 2 missing [Sam B] unplaced [] doubles 1")
	report.Pupils[1].Finished = true
	wantRegister(t, c, report, "[Sam2] of 2 missing [Sam B] unplaced [] doubles 1")
	c.Place(Placing{Given: "Sam", Pupil: "Sam B", Only: Piece{Task: 1, Seed: 2}})
	wantRegister(t, c, report, "[Sam B2 Sam1] of 2 missing [] unplaced [] doubles 0")
}

func TestAClassReportCountsEachPupilOnce(t *testing.T) {
	c := Class{Pupils: []string{"Sam", "Bo"}, Placings: []Placing{{Given: "Sammy", Pupil: "Sam"}, {Given: "Miss"}}}
	var got []string
	for _, row := range c.ListedReport(reportWith("sam", "SAM", "Sammy+bo", "Miss", "Guest", "guest+Ann"), lang.English()).Pupils {
		got = append(got, fmt.Sprint(row.HandIn.Seed, ":", row.Heads()))
	}
	slices.Sort(got)
	if want := []string{"1:1", "2:0", "3:1", "4:0", "5:1", "6:1"}; !slices.Equal(got, want) {
		t.Errorf("the rows count as %v, want %v", got, want)
	}
}
