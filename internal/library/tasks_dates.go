package library

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"lastone/internal/classroom"
)

// datesStem is the file of the days on which tasks were set here, which a task's code does not hold.
const datesStem = "dates"

func (l *Library) datesList() *document[listFile] {
	isDated := func(item string) bool {
		_, err := dateIn(item)
		return err == nil
	}
	return l.list(listKind{stem: datesStem, word: "set", version: 3, valid: isDated}, "", "")
}

func dateIn(item string) (time.Time, error) {
	_, day, _ := strings.Cut(item, " ")
	return time.Parse(time.DateOnly, day)
}

func datedTask(id classroom.TaskID) func(item string) bool {
	start := fmt.Sprintf("%08x ", uint32(id))
	return func(item string) bool { return strings.HasPrefix(item, start) }
}

func putDate(dates *listFile, id classroom.TaskID, day time.Time) {
	dates.put(slices.IndexFunc(dates.items, datedTask(id)), fmt.Sprintf("%08x %s", uint32(id), day.Format(time.DateOnly)))
}

// DateTask notes the day on which a task was set.
func (l *Library) DateTask(id classroom.TaskID, day time.Time) {
	change(l, l.datesList(), func(dates *listFile) { putDate(dates, id, day) })
}

// TaskDate returns the day on which a task was set, at midnight UTC, if its class or this device knows it.
func (l *Library) TaskDate(id classroom.TaskID) (time.Time, bool) {
	class, _ := l.ClassOf(id)
	if assignment, ok := class.Assignment(id); ok {
		return assignment.Date, true
	}
	day := daySet(l.datesList().value.items, id)
	return day, !day.IsZero()
}

// daySet finds a task in the list of dates. It gives the zero time if it is not there.
func daySet(dates []string, id classroom.TaskID) time.Time {
	item, _ := first(dates, datedTask(id))
	day, _ := dateIn(item)
	return day
}
