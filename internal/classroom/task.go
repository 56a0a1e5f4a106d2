// Package classroom carries a teacher's task to the pupils and their evidence back, as codes, and says what that
// shows. It needs neither the Journey nor the check, has no clock and does no I/O.
package classroom

import (
	"fmt"
	"slices"

	"lastone/internal/codes"
	"lastone/internal/lang"
	"lastone/internal/unpack"
	"lastone/internal/usertext"
)

// The limits of a task.
const (
	TitleLength = 40 // characters, as people count them
	MostStops   = 8
	// lastStop is the highest number of a stop. A number is never given up, so an old link always opens.
	lastStop = 56
)

// The formats of tasks and hand-ins.
const (
	firstFormat  = 2
	latestFormat = 3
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

// Heading is the task's title, or else its ID, which is all that a hand-in knows.
func (t Task) Heading() lang.Text {
	return lang.Raw(t.Title).Or(lang.T("class.untitled").Raw("id", fmt.Sprintf("%08X", uint32(t.ID))))
}

// Same reports whether two tasks ask the same under one ID. Titles do not count, since a hand-in has none.
func (t Task) Same(other Task) bool {
	return t.ID == other.ID && t.Check == other.Check && t.HintsOff == other.HintsOff &&
		slices.Equal(t.Stops, other.Stops)
}

// Code returns the task as one word of letters and digits, in the earliest format that holds it.
func (t Task) Code() string {
	var w codes.Writer
	t.write(&w)
	w.Text(t.Title)
	if t.Check < Doubling {
		return codes.Seal(codes.TaskSign, firstFormat, w.Bytes())
	}
	return codes.Seal(codes.TaskSign, latestFormat, w.Bytes())
}

// ParseTask opens the one task in a text, which may be a code, a link or a message round them.
func ParseTask(text string) (Task, error) {
	seen, err := findOne(text, codes.TaskSign)
	if err != nil {
		return Task{}, err
	}
	return readTitledTask(seen)
}

// FindTasks returns the tasks whose whole codes stand in a text.
func FindTasks(text string) []Task {
	if len(text) > unpack.MaxUnpacked {
		return nil
	}
	var tasks []Task
	for _, seen := range codes.FindSealed(plainText(text)) {
		if task, err := readTitledTask(seen); seen.Sign == codes.TaskSign && err == nil {
			tasks = append(tasks, task)
		}
	}
	return tasks
}

func (t Task) write(w *codes.Writer) {
	w.Word(uint32(t.ID))
	w.Flag(t.HintsOff)
	w.Number(int(t.Check))
	w.Text(string(t.Language))
	w.Number(len(t.Stops))
	for _, stop := range t.Stops {
		w.Number(stop)
	}
}

func readTask(r *codes.Reader) Task {
	task := Task{ID: TaskID(r.Word()), HintsOff: r.Flag(), Check: Topic(r.Number(int(NoCheck)))}
	task.Language = lang.Tag(usertext.Clean(r.Text()))
	for range r.Number(MostStops) {
		stop := r.Number(lastStop)
		r.Require(stop > 0)
		task.Stops = append(task.Stops, stop)
	}
	return task
}

func readTitledTask(seen codes.Sighting) (Task, error) {
	if err := refusal(seen); err != nil {
		return Task{}, err
	}
	r := codes.NewReader(seen.Body)
	task := readTask(r)
	task.Title = usertext.Clean(usertext.Shorten(usertext.Clean(r.Text()), TitleLength))
	if !r.Finish() {
		return Task{}, ErrDamaged
	}
	return task, nil
}
