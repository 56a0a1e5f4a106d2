package classroom

import (
	"cmp"
	"slices"

	"lastone/internal/evidence"
)

// A Pupil is one row of a report.
type Pupil struct {
	Name string // with a number after it if an earlier pupil has it too
	// Verdict is that of the first try with a finished check, since later ones follow a look at the answers.
	Verdict
	Later  []Verdict        // of the tries after that one
	Grades []evidence.Grade // for each of the task's stops
	HandIn HandIn           // the one that counts
	Texts  []string         // of all that the pupil sent, as Found.Stored gives them
	// Uncounted is how many of the row's names the totals leave out, as they do one that counts in another row.
	Uncounted int

	turns []turn // in the stops and the check that counts, without its stretch
}

// CheckGrade sums up the check as the stops' grades do.
func (p *Pupil) CheckGrade() evidence.Grade {
	switch score := p.Check; {
	case score.Answered == 0:
		return evidence.NotTried
	case p.Finished && score.Right == score.Answered:
		return evidence.Clean
	case p.Finished && 2*score.Right > score.Answered:
		return evidence.WithSlips
	}
	return evidence.Unsolved
}

// A submission is one hand-in that replays.
type submission struct {
	Found
	replay
}

func (s submission) hasFinishedCheck() bool { return len(s.tries) > 0 && s.tries[0].finished }

// distinct drops each of a pupil's hand-ins that another continues, and puts the rest in the order of their beginning.
// More than one is left only where format 2 began a task anew, or a pupil went on in two places.
func distinct(all []submission) (kept []submission) {
	slices.SortStableFunc(all, func(a, b submission) int {
		return cmp.Or(cmp.Compare(b.HandIn.Size(), a.HandIn.Size()), cmp.Compare(a.Text, b.Text))
	})
	for _, s := range all {
		if !slices.ContainsFunc(kept, func(k submission) bool { return k.HandIn.Continues(s.HandIn) }) {
			kept = append(kept, s)
		}
	}
	slices.SortStableFunc(kept, func(a, b submission) int { return a.HandIn.Started.Compare(b.HandIn.Started) })
	return kept
}

// newPupil counts the first of a pupil's hand-ins with a finished check, or else the one with the most work.
func newPupil(all []submission) Pupil {
	kept := distinct(all)
	counted := slices.IndexFunc(kept, submission.hasFinishedCheck)
	if counted < 0 {
		counted = slices.IndexFunc(kept, func(s submission) bool { return s.Text == all[0].Text })
	}
	first := kept[counted]
	tries := append(slices.Clip(first.tries), replayedTry{})
	p := Pupil{
		Name: first.HandIn.Label(), HandIn: first.HandIn, Verdict: judge(tries[0], first.stopTurns),
		turns: slices.Concat(first.stopTurns, tries[0].questions),
	}
	for _, stop := range first.HandIn.Stops {
		p.Grades = append(p.Grades, stop.Grade)
	}
	for i, s := range kept[counted:] {
		for j, try := range s.tries {
			if i+j > 0 && len(try.questions) > 0 {
				p.Later = append(p.Later, judge(try, s.stopTurns))
			}
		}
	}
	for _, s := range all {
		p.Texts = append(p.Texts, s.Text)
	}
	return p
}
