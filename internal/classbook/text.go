package classbook

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"lastone/internal/classroom"
	"lastone/internal/usertext"
)

// ErrDamaged refuses a line that is not a whole class.
var ErrDamaged = errors.New("the class is damaged")

// Text returns the class as one line, which ParseClass reads.
func (c Class) Text() string {
	var line strings.Builder
	fmt.Fprintf(&line, "%08x %q", uint32(c.ID), c.Name)
	for _, name := range c.Pupils {
		fmt.Fprintf(&line, " pupil %q", name)
	}
	for _, p := range c.Placings {
		if p.Only == (Piece{}) {
			fmt.Fprintf(&line, " place %q %q", p.Given, p.Pupil)
		} else {
			fmt.Fprintf(&line, " piece %08x %08x %q %q", uint32(p.Only.Task), p.Only.Seed, p.Given, p.Pupil)
		}
	}
	for _, a := range c.Assignments {
		fmt.Fprintf(&line, " task %08x %s", uint32(a.Task), a.Date.Format(time.DateOnly))
		for _, name := range a.For {
			fmt.Fprintf(&line, " for %q", name)
		}
	}
	return line.String() + " end"
}

// ParseClass reads what Text wrote. A line that is cut anywhere is refused.
func ParseClass(line string) (Class, error) {
	r := &lineReader{rest: line}
	c := Class{ID: ClassID(r.number()), Name: r.name()}
	listed := map[string]bool{}
	for word := r.word(); word != "end" && !r.failed; word = r.word() {
		switch word {
		case "pupil":
			name := r.name()
			key := usertext.Fold(name)
			r.require(key != "" && !listed[key])
			c.Pupils, listed[key] = append(c.Pupils, name), true
		case "place":
			c.Placings = append(c.Placings, Placing{Given: r.name(), Pupil: r.name()})
		case "piece":
			only := Piece{Task: classroom.TaskID(r.number()), Seed: r.number()}
			c.Placings = append(c.Placings, Placing{Given: r.name(), Pupil: r.name(), Only: only})
		case "task":
			a := r.assignment()
			_, repeated := c.Assignment(a.Task)
			r.require(!repeated)
			c.Assignments = append(c.Assignments, a)
		default:
			r.require(false)
		}
	}
	if r.failed || r.word() != "" {
		return Class{}, ErrDamaged
	}
	return c, nil
}

// A lineReader remembers that something was wrong, so that its user checks once.
type lineReader struct {
	rest   string
	failed bool
}

func (r *lineReader) require(holds bool) { r.failed = r.failed || !holds }

func (r *lineReader) word() (word string) {
	word, r.rest, _ = strings.Cut(strings.TrimSpace(r.rest), " ")
	return word
}

func (r *lineReader) number() uint32 {
	n, err := strconv.ParseUint(r.word(), 16, 32)
	r.require(err == nil)
	return uint32(n)
}

func (r *lineReader) name() string {
	r.rest = strings.TrimSpace(r.rest)
	quoted, err := strconv.QuotedPrefix(r.rest)
	r.require(err == nil)
	r.rest = r.rest[len(quoted):]
	name, _ := strconv.Unquote(quoted)
	return usertext.Clean(name)
}

func (r *lineReader) assignment() Assignment {
	task := classroom.TaskID(r.number())
	date, err := time.Parse(time.DateOnly, r.word())
	r.require(err == nil)
	a := Assignment{Task: task, Date: date}
	for strings.HasPrefix(strings.TrimSpace(r.rest), "for ") {
		r.word()
		a.For = append(a.For, r.name())
	}
	return a
}
