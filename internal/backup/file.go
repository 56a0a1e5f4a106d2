// Package backup reads and writes a teacher's file: classes, tasks and reports, and never the grown-up's code.
// It does not decode hand-ins, so a large file is quick.
package backup

import (
	"time"

	"lastone/internal/classbook"
	"lastone/internal/classroom"
	"lastone/internal/linefile"
)

// The words that begin a file's lines. The last two are found nowhere else, so that a piece of a file is known for one.
const (
	partWord   = "part"
	classWord  = "class"
	taskWord   = "task"
	handInWord = "teacher-handin"
	sumWord    = "teacher-sum"
)

const firstVersion = 3

func format() linefile.Format { return linefile.Format{Word: "lastone-teacher", Version: 3} }

// A File is what one or more teacher's files hold.
type File struct {
	Classes []classbook.Class
	Reports []Report // oldest first
	Parts   []Part   // one for each file
	Beside  string   // the text round the files
}

// A Report is a task with its hand-ins, as the library stores them.
type Report struct {
	Task    classroom.Task
	Set     time.Time // the day, at midnight UTC; zero if it is not known
	HandIns []string
}

// A Part says which of the files of one saving this is, counted from 1. Each opens by itself.
type Part struct{ Number, Of int }

// Counts are of the things in a file.
type Counts struct{ Classes, Tasks, HandIns int }

// A Fingerprint stands for some classes, tasks and hand-ins, in whatever order.
type Fingerprint uint64
