package classroom

import (
	"slices"
	"time"

	"lastone/engine"
	"lastone/internal/journey"
	"lastone/internal/usertext"
)

// Work is all that one pupil has done for a task. The seed decides the numbers and the robots' moves.
type Work struct {
	Task    Task
	Name    string
	Seed    uint32 // also tells two pupils of one name apart, so a second attempt keeps it
	Started time.Time
	Runs    [][]journey.Answer // for each of the task's stops
	Check   []engine.Move      // the first answer to each puzzle, so far
}

// NewWork begins a task.
func NewWork(task Task, name string, seed uint32, now time.Time) Work {
	return Work{
		Task: task, Name: name, Seed: seed, Started: time.Unix(now.Unix(), 0).UTC(),
		Runs: make([][]journey.Answer, len(task.Stops)),
	}
}

// Supersedes reports whether keeping this work in another's place loses nothing that the pupil meant to keep:
// the other is empty, or is an earlier try, or is how this one began.
func (w Work) Supersedes(other Work) bool {
	switch {
	case other.size() == 0:
		return true
	case w.Seed != other.Seed || !w.Task.Same(other.Task):
		return false
	case !w.Started.Equal(other.Started):
		return w.Started.After(other.Started)
	}
	for i := range w.Task.Stops {
		if !hasPrefix(w.answers(i), other.answers(i)) {
			return false
		}
	}
	return hasPrefix(w.Check, other.Check)
}

func hasPrefix[T comparable](whole, part []T) bool {
	return len(part) <= len(whole) && slices.Equal(whole[:len(part)], part)
}

// RunSeed is the seed of the run at the task's stop i.
func (w Work) RunSeed(i int) uint64 { return uint64(w.Seed)<<8 | uint64(i) }

// Run replays the task's stop i, as far as its answers fit.
func (w Work) Run(i int) *journey.Run {
	stop, _, _ := journey.Find(w.Task.Stops[i])
	run := journey.NewRun(stop, w.RunSeed(i))
	run.Replay(w.answers(i))
	return run
}

func (w Work) answers(i int) []journey.Answer {
	if i >= len(w.Runs) {
		return nil
	}
	return w.Runs[i]
}

// Puzzles returns the five positions of the closing check, from easy to hard. It solves them anew on each call.
func (w Work) Puzzles() []journey.Puzzle {
	var puzzles []journey.Puzzle
	for _, question := range newCheck(w.Task.Check).draw(w.Seed) {
		puzzles = append(puzzles, journey.Puzzle{Rules: question.rules})
	}
	return puzzles
}

// Code returns the work so far as one word of letters and digits. It holds the task, but for its title.
func (w Work) Code() string {
	var bits bitWriter
	w.Task.write(&bits)
	bits.text(w.Name)
	bits.word(w.Seed)
	bits.word(uint32(max(w.Started.Unix(), 0)))
	for i := range w.Task.Stops {
		bits.number(len(w.answers(i)))
		for _, answer := range w.answers(i) {
			writeAnswer(&bits, answer)
		}
	}
	bits.number(len(w.Check))
	for _, move := range w.Check {
		writeAnswer(&bits, journey.Answer{Kind: journey.Play, Move: move})
	}
	return seal(handInSign, format, bits.bytes)
}

// ParseWork opens the one hand-in in a text, which may be a code, a link or a message round them.
func ParseWork(text string) (Work, error) { return parseOne(text, HandInCode, readWork) }

func readWork(body []byte) (Work, error) {
	r := &bitReader{bytes: body}
	task := readTask(r)
	name, err := usertext.Name(usertext.Shorten(usertext.Clean(r.text()), usertext.NameLength), nil)
	work := NewWork(task, name, r.word(), time.Unix(int64(r.word()), 0))
	for i := range work.Runs {
		for range r.number(r.left() / shortAnswer) {
			work.Runs[i] = append(work.Runs[i], readAnswer(r))
		}
	}
	for range r.number(CheckLength) {
		answer := readAnswer(r)
		r.require(answer.Kind == journey.Play)
		work.Check = append(work.Check, answer.Move)
	}
	if err != nil || !r.endsWell() {
		return Work{}, ErrDamaged
	}
	return work, nil
}
