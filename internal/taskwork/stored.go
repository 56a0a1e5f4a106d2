package taskwork

import (
	"slices"
	"strconv"
	"strings"

	"lastone/internal/classroom"
	"lastone/internal/evidence"
	"lastone/internal/journey"
)

// Text returns the work as one line, which Parse reads: the task's code, which has its title, the hand-in's code,
// and a word for each stop's log, such as 0_p0.3.0_n.
func (w Work) Text() string {
	words := []string{w.Task.Code(), w.Code()}
	for _, kept := range w.logs {
		parts := []string{strconv.Itoa(kept.earlier)}
		for _, answer := range kept.answers {
			parts = append(parts, answer.String())
		}
		words = append(words, strings.Join(parts, "_"))
	}
	return strings.Join(words, " ")
}

// Parse reads what Text wrote, or a line of format 2, whose hand-in holds its own logs.
func Parse(text string) (work Work, ok bool) {
	words := strings.Fields(text)
	if len(words) < 2 {
		return Work{}, false
	}
	task, badTask := classroom.ParseTask(words[0])
	handIn, answers, badHandIn := classroom.ParseHandInWithAnswers(words[1])
	if badTask != nil || badHandIn != nil || !task.Same(handIn.Task) {
		return Work{}, false
	}
	handIn.Task = task
	work = Work{HandIn: handIn, logs: make([]log, len(task.Stops))}
	for place := range work.logs {
		var parts []string
		if place < len(answers) {
			parts = answers[place]
		} else if place+2 < len(words) {
			parts = strings.Split(words[place+2], "_")
			earlier, _ := strconv.Atoi(parts[0]) // a log that is wrong only has its stop start anew
			work.logs[place].earlier, parts = max(earlier, 0), parts[1:]
		}
		for _, part := range parts {
			answer, _ := journey.ParseAnswer(part)
			work.logs[place].answers = append(work.logs[place].answers, answer)
		}
	}
	return work, true
}

// SameAttempt reports whether two works were begun by one pupil at one time.
func (w Work) SameAttempt(other Work) bool {
	return w.Seed == other.Seed && w.Started.Equal(other.Started) && w.Task.Same(other.Task)
}

// Supersedes reports whether keeping this work in another's place loses nothing.
func (w Work) Supersedes(other Work) bool {
	return other.Size() == 0 || w.SameAttempt(other) && w.Continues(other.HandIn)
}

// Merged returns this work with what another window has stored since both were as seen. A stop that this window has
// not changed is the stored one. In the check, the answers that were stored first count.
func (w Work) Merged(seen, stored Work) Work {
	if !w.SameAttempt(stored) {
		return w
	}
	for place := range w.Stops {
		var before []journey.Answer
		if seen.SameAttempt(w) {
			before = seen.logs[place].answers
		}
		if slices.Equal(before, w.logs[place].answers) {
			w.setStop(place, stored.logs[place], stored.Stops[place])
		}
	}
	if !evidence.ChecksContinue(w.Checks, stored.Checks) {
		w.Checks = stored.Checks
	}
	return w
}
