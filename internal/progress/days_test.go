package progress

import (
	"os"
	"testing"
)

func TestALateDayIsStoredAsFormat3(t *testing.T) {
	stored, err := os.ReadFile("testdata/v3-late/progress.txt")
	if err != nil {
		t.Fatal(err)
	}
	p, err := Parse(string(stored))
	if err != nil || !p.Late["2026-12-24"] || p.Late["2026-12-25"] || p.Text() != string(stored) {
		t.Errorf("read as %q, %v", p.Text(), err)
	}
}

func TestTheLateMarkFollowsTheAnswersThatStand(t *testing.T) {
	const day Day = "2026-12-25"
	type played struct {
		answers string
		late    bool
	}
	build := func(d played) (p Progress) {
		p.Answer(day, d.answers)
		if d.late {
			p.MarkLate(day)
		}
		return p
	}
	for name, c := range map[string]struct{ here, there, want played }{
		"late elsewhere only":       {played{}, played{"A1", true}, played{"A1", true}},
		"late here only":            {played{"A1", true}, played{}, played{"A1", true}},
		"played again late":         {played{"A1 A2", false}, played{"A3 A3", true}, played{"A1 A2", false}},
		"on the day elsewhere":      {played{"A3 A3", true}, played{"A1 A2", false}, played{"A1 A2", false}},
		"finished late elsewhere":   {played{"A1", false}, played{"A1 A2", true}, played{"A1 A2", true}},
		"only begun on the day":     {played{"A1 A2", true}, played{"A1", false}, played{"A1 A2", true}},
		"late in both, more abroad": {played{"A1", true}, played{"A2 A2", true}, played{"A1 A2", true}},
	} {
		before := build(c.here)
		p := before
		p.Merge(build(c.there))
		if got := (played{p.Days[day], p.Late[day]}); got != c.want {
			t.Errorf("%s: merged to %v, want %v", name, got, c.want)
		}
		if before.Late[day] != c.here.late {
			t.Errorf("%s: the merge edited a copy's marks", name)
		}
	}
}
