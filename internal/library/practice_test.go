package library

import (
	"os"
	"strings"
	"testing"
	"time"

	"lastone/internal/progress"
)

func TestPracticeOpensAndTravelsInAPlayersFile(t *testing.T) {
	stored, err := os.ReadFile("testdata/v3-practice/progress.txt")
	if err != nil {
		t.Fatal(err)
	}
	kept := open(t, fixture(t, "v3-practice")).Progress()
	if q := kept.Practice.Next(kept.Stars); kept.Text() != string(stored) || !kept.HasSlips() || q.Idea != "take-four" || q.Step != 2 {
		t.Errorf("read %q, which asks %+v", kept.Text(), q)
	}
	carried := (&PlayerFile{Progress: *kept}).Text()
	file, err := ParsePlayerFile(carried)
	if err != nil || !strings.HasPrefix(carried, "lastone-player 3\n") {
		t.Fatalf("wrote %q: %v", carried, err)
	}
	var arrived progress.Progress
	arrived.Merge(file.Progress)
	arrived.Merge(file.Progress)
	if arrived.Text() != string(stored) {
		t.Errorf("it arrived as %q", arrived.Text())
	}
}

func TestAFileDoesNotTakeOverSomeoneWhoHasOnlyPractised(t *testing.T) {
	l := open(t, t.TempDir())
	l.ChangeProgress(func(p *progress.Progress) { p.Practice.Answer(p.Practice.Next(nil), true, time.Time{}) })
	if _, sure := l.Recognise(&PlayerFile{Name: "Bo"}); sure {
		t.Error("the device counts as unused")
	}
}
