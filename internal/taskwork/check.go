package taskwork

import (
	"math/rand/v2"
	"slices"

	"lastone/engine"
	"lastone/internal/check"
	"lastone/internal/classroom"
	"lastone/internal/evidence"
	"lastone/internal/journey"
)

// Taught lists the rules under which some stops ask for the best play, or for its traps, once for each activity.
func Taught(stops []int) (taught []engine.Rules) {
	for _, number := range stops {
		stop, _, _ := journey.Find(number)
		activities := stop.Activities
		if stop.IsDuel() {
			activities = stop.Fresh(rand.New(rand.NewPCG(1, 1)))
		}
		for _, a := range activities {
			if asksBestPlay(a) || a.Kind == journey.Mark || a.Kind == journey.Teach {
				taught = append(taught, a.Rules)
			}
		}
	}
	return taught
}

// TopicOf returns the topic that some stops teach most, or of equals the latest. It is NoCheck if they teach none.
func TopicOf(stops []int) classroom.Topic {
	topic, counts := classroom.NoCheck, map[classroom.Topic]int{}
	for _, rules := range Taught(stops) {
		taught := check.TopicOf(rules)
		counts[taught]++
		if counts[taught] >= counts[topic] {
			topic = taught
		}
	}
	return topic
}

// Checker returns what asks this pupil's check, if the task has one. A try that has begun keeps its rule.
func (w Work) Checker() (checker check.Checker, exists bool) {
	rules, exists := check.RulesFor(w.Task.Check, Taught(w.Task.Stops), w.Seed)
	if try := w.LatestTry(); len(try.Questions) > 0 && !w.CheckIsOver() {
		rules = try.Questions[0].Rules
	}
	return check.Checker{Rules: rules, Seed: w.Seed, Pool: check.NewPool()}, exists
}

// LatestTry is the try at the check that is in hand. Before the first answer it is empty.
func (w Work) LatestTry() evidence.Check {
	if len(w.Checks) == 0 {
		return evidence.Check{}
	}
	return w.Checks[len(w.Checks)-1]
}

// CheckIsOver reports whether the latest try has nothing more to ask.
func (w Work) CheckIsOver() bool { return check.IsOver(w.LatestTry()) }

// CanTryAgain reports whether the check is over, and the hand-in has room for another try.
func (w Work) CanTryAgain() bool { return w.CheckIsOver() && len(w.Checks) < classroom.MostTries }

// TryAgain begins another try at the check, on new positions. The earlier ones stay in the hand-in.
func (w *Work) TryAgain(checker check.Checker) {
	w.Checks = append(slices.Clip(w.Checks), checker.NewTry(w.Checks))
}

// An Asking is the question that is due.
type Asking struct {
	evidence.Question
	Order   []int // of its answers from left to right, or nil for the usual one
	Stretch bool
}

// Ask returns the question that is due in a check that is not over.
func (w Work) Ask(checker check.Checker) Asking {
	if len(w.Checks) == 0 {
		w.TryAgain(checker)
	}
	if try := w.LatestTry(); !try.Finished {
		return Asking{Question: checker.Next(w.Checks), Order: try.Order}
	}
	return Asking{Question: checker.Next(w.Checks), Stretch: true}
}

// Answer adds a legal answer to the question that Ask gave.
func (w *Work) Answer(checker check.Checker, asked Asking, answer engine.Move) {
	if len(w.Checks) == 0 {
		w.TryAgain(checker)
	}
	asked.Answer = answer
	w.Checks = append(slices.Clone(w.Checks[:len(w.Checks)-1]), checker.Answered(w.LatestTry(), asked.Question))
}
