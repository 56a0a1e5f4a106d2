// Package classroom carries a teacher's task to the pupils and their moves back, as codes, and says what the moves
// show. It has no clock and does no I/O.
package classroom

import (
	"slices"

	"lastone/internal/journey"
	"lastone/internal/lang"
	"lastone/internal/usertext"
)

// The limits of a task.
const (
	TitleLength = 40 // characters, as people count them
	MostStops   = 8
)

// What comes between a page's address and a code.
const (
	TaskKey   = "#task="
	HandInKey = "#handin="
)

// A TaskID is drawn at random when a task is set, and ties its hand-ins to it.
type TaskID uint32

// A Task is what a teacher sets: some stops of the Journey, and a closing check.
type Task struct {
	ID       TaskID
	Title    string // empty in a task that came out of a hand-in
	Stops    []int  // by number
	HintsOff bool
	Check    Topic
	Language lang.Tag
}

// Same reports whether two tasks ask the same under one ID. Titles do not count, since a hand-in has none.
func (t Task) Same(other Task) bool {
	return t.ID == other.ID && t.Check == other.Check && t.HintsOff == other.HintsOff &&
		slices.Equal(t.Stops, other.Stops)
}

// Code returns the task as one word of letters and digits.
func (t Task) Code() string {
	var w bitWriter
	t.write(&w)
	w.text(t.Title)
	return seal(taskSign, format, w.bytes)
}

// ParseTask opens the one task in a text, which may be a code, a link or a message round them.
func ParseTask(text string) (Task, error) {
	return parseOne(text, TaskCode, readTitledTask)
}

// FindTasks returns the tasks whose whole codes stand in a text.
func FindTasks(text string) []Task {
	if len(text) > MaxSize {
		return nil
	}
	var tasks []Task
	for _, seen := range scan(text).codes() {
		if seen.kind == TaskCode && seen.err == nil {
			if task, err := readTitledTask(seen.body); err == nil {
				tasks = append(tasks, task)
			}
		}
	}
	return tasks
}

func (t Task) write(w *bitWriter) {
	w.word(uint32(t.ID))
	w.flag(t.HintsOff)
	w.number(int(t.Check))
	w.text(string(t.Language))
	w.number(len(t.Stops))
	for _, stop := range t.Stops {
		w.number(stop)
	}
}

func readTask(r *bitReader) Task {
	task := Task{ID: TaskID(r.word()), HintsOff: r.flag(), Check: Topic(r.number(int(topicCount) - 1))}
	task.Language = lang.Tag(usertext.Clean(r.text()))
	for range r.number(MostStops) {
		stop := r.number(journey.StopCount)
		r.require(stop > 0)
		task.Stops = append(task.Stops, stop)
	}
	return task
}

func readTitledTask(body []byte) (Task, error) {
	r := &bitReader{bytes: body}
	task := readTask(r)
	task.Title = usertext.Clean(usertext.Shorten(usertext.Clean(r.text()), TitleLength))
	if !r.endsWell() {
		return Task{}, ErrDamaged
	}
	return task, nil
}
