package classroom

import (
	"slices"
	"strings"
)

// taskLinks tells the teacher's announcement of a task from its link sent back by a pupil. It is shown a text's codes
// in order.
type taskLinks struct {
	heading    string // the text's first line, if no link stands on it
	underWay   map[TaskID]bool
	announcers map[string]bool
}

func newTaskLinks(beforeFirstCode string) *taskLinks {
	links := &taskLinks{underWay: map[TaskID]bool{}, announcers: map[string]bool{}}
	beforeFirstCode = strings.TrimSpace(beforeFirstCode)
	if end := strings.IndexAny(beforeFirstCode, "\r\n"); end >= 0 && !strings.Contains(beforeFirstCode[:end], "://") {
		links.heading = beforeFirstCode[:end]
	}
	return links
}

// mistakenBy returns who sent a task's link in place of a hand-in, or nothing. That is anyone in a form's row but
// its title's, and in a chat or a mailbox anyone but the announcer once the task is under way.
func (t *taskLinks) mistakenBy(id TaskID, s surroundings) string {
	underWay := t.underWay[id]
	t.underWay[id] = true
	if s.crowded || strings.HasPrefix(strings.TrimSpace(s.before), ">") {
		return ""
	}
	separator, isCell := cellSeparator(s)
	speaker := shortened(s.sender)
	if name, _, spoken := strings.Cut(s.before, ": "); spoken && !s.inMail {
		speaker = plainWords(name)
	} else if isCell {
		speaker = s.words()
	}
	isFormRow := isCell && strings.Contains(t.heading, separator)
	if isFormRow {
		speaker = s.words()
	}
	if !underWay && (!isFormRow || isTitleRow(s, separator, t.heading)) {
		t.announcers[speaker] = true
	}
	if t.announcers[speaker] || isTaskLabel(speaker) {
		return ""
	}
	return speaker
}

// isTaskLabel reports whether the words beside a link only say what it is, as "Task 2" does.
func isTaskLabel(words string) bool {
	return slices.Contains([]string{"task", "task link", "task code"}, strings.ToLower(strings.TrimRight(words, " 0123456789")))
}

// isTitleRow reports whether a link's row heads a table. It is labelled as the task, or else it stands between a title,
// which fills only one cell, and a row with no code.
func isTitleRow(s surroundings, separator, heading string) bool {
	label, _, _ := strings.Cut(s.words(), " ")
	underTitle := !strings.Contains(strings.Trim(heading, separator+`" `), separator)
	return strings.EqualFold(label, "task") || underTitle && strings.Contains(s.below, separator)
}

// cellSeparator returns what parts the cells of a link's line, if the link is one of them.
func cellSeparator(s surroundings) (separator string, isCell bool) {
	const separators = ",;\t|"
	last := strings.LastIndexAny(s.before, separators)
	after := strings.TrimLeft(s.after, `" `)
	switch {
	case strings.Contains(s.before, ": ") || strings.Contains(strings.TrimSpace(s.before[last+1:]), " "):
	case last >= 0:
		return s.before[last : last+1], true
	case strings.IndexAny(after, separators) == 0:
		return after[:1], true
	}
	return "", false
}
