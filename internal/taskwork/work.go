// Package taskwork is a pupil's side of a task: it plays today's stops and check, and writes down the evidence.
package taskwork

import (
	"slices"
	"time"

	"lastone/engine"
	"lastone/internal/classroom"
	"lastone/internal/evidence"
	"lastone/internal/journey"
)

// Work is a hand-in that is still being worked on. Its slices are replaced and never edited, so copies are safe.
type Work struct {
	classroom.HandIn
	logs []log // for each of the task's stops
}

// A log is how to get back to where a pupil left a stop. It is never handed in.
type log struct {
	earlier int // games that were played before this run, at a stop that has changed since
	answers []journey.Answer
}

// New begins a task.
func New(task classroom.Task, name string, seed uint32, now time.Time) Work {
	return Work{
		HandIn: classroom.HandIn{
			Task: task, Name: name, Seed: seed, Started: time.Unix(now.Unix(), 0).UTC(),
			Stops: make([]evidence.Stop, len(task.Stops)),
		},
		logs: make([]log, len(task.Stops)),
	}
}

// Run returns the task's stop at a place, where the pupil left it. If the stop has changed since, it starts anew,
// and what was done there stays in the hand-in.
func (w Work) Run(place int, stop journey.Stop) *journey.Run {
	run, _, _ := w.replay(place, stop, w.current(place, stop).answers)
	return run
}

// current is a stop's log, or an empty one if today's stop no longer gives the games that were written down.
func (w Work) current(place int, stop journey.Stop) log {
	kept, games := w.logs[place], w.Stops[place].Games
	_, again, fits := w.replay(place, stop, kept.answers)
	if fits && kept.earlier <= len(games) && slices.EqualFunc(again, games[kept.earlier:], evidence.Game.Equal) {
		return kept
	}
	return log{earlier: len(games)}
}

func (w Work) replay(place int, stop journey.Stop, answers []journey.Answer) (*journey.Run, []evidence.Game, bool) {
	actions := map[journey.AnswerKind]evidence.Action{
		journey.Play: evidence.Move, journey.Hint: evidence.Hint, journey.Undo: evidence.Undo,
		journey.Choose: evidence.Choice,
	}
	run := journey.NewRun(stop, uint64(w.Seed)<<8|uint64(place))
	var recorder evidence.Recorder
	for _, answer := range answers {
		recorder.Watch(run.Attempt.Match, asksBestPlay(run.Attempt.Activity) && !run.Attempt.Activity.Aided)
		isGame := run.Attempt.Activity.Kind != journey.Handle // a picture's many taps tell a teacher nothing
		if !run.Give(answer) {
			return run, nil, false
		}
		if action, counts := actions[answer.Kind]; counts && isGame {
			recorder.Note(action, answer.Number)
		}
	}
	return run, recorder.Games(), true
}

// asksBestPlay is false where a move that is wrong in theory may be the point, as against a robot with a habit.
func asksBestPlay(a journey.Activity) bool {
	return a.Kind == journey.Pick || a.Kind == journey.Race ||
		(a.Kind == journey.Win || a.Kind == journey.Start) && a.Rules.Level == engine.Perfect
}

// Record writes down a run that came from Run. It reports false, and changes nothing, if the work has answers that
// the run lacks, as when another window has played on.
func (w *Work) Record(place int, run *journey.Run) bool {
	kept := w.current(place, run.Stop)
	if len(kept.answers) > len(run.Answers) || !slices.Equal(kept.answers, run.Answers[:len(kept.answers)]) {
		return false
	}
	_, games, _ := w.replay(place, run.Stop, run.Answers)
	done := w.Stops[place]
	w.setStop(place, log{earlier: kept.earlier, answers: slices.Clone(run.Answers)}, evidence.Stop{
		Grade: max(done.Grade, evidence.GradeOf(run.Stars, len(run.Answers))),
		Games: slices.Concat(done.Games[:kept.earlier], games),
	})
	return true
}

func (w *Work) setStop(place int, kept log, done evidence.Stop) {
	w.logs, w.Stops = slices.Clone(w.logs), slices.Clone(w.Stops)
	w.logs[place], w.Stops[place] = kept, done
}
