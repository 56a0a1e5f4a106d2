package classroom

import "strings"

// taskLinks tells the teacher's announcement of a task from its link sent back by a pupil. It is shown a text's codes
// in order.
type taskLinks struct {
	heading    string // the text's first line, if no code stands on it
	underWay   map[TaskID]bool
	announcers map[string]bool
}

func newTaskLinks(beforeFirstCode string) *taskLinks {
	links := &taskLinks{underWay: map[TaskID]bool{}, announcers: map[string]bool{}}
	beforeFirstCode = strings.TrimSpace(beforeFirstCode)
	if end := strings.IndexAny(beforeFirstCode, "\r\n"); end >= 0 {
		links.heading = beforeFirstCode[:end]
	}
	return links
}

// mistakenBy returns who sent a task's link in place of a hand-in, or nothing. That is anyone in a form's row, and in
// a chat or a mailbox anyone but the announcer once the task is under way.
func (t *taskLinks) mistakenBy(id TaskID, s setting) string {
	underWay := t.underWay[id]
	t.underWay[id] = true
	if s.crowded || strings.HasPrefix(strings.TrimSpace(s.before), ">") {
		return ""
	}
	if t.isCell(s.before) {
		return plainWords(s.before + " " + s.after)
	}
	speaker := shortened(s.sender)
	if name, _, spoken := strings.Cut(s.before, ": "); spoken && !s.inMail {
		speaker = plainWords(name)
	}
	if !underWay {
		t.announcers[speaker] = true
	}
	if t.announcers[speaker] {
		return ""
	}
	return speaker
}

// isCell reports whether a link begins a cell of a table that has a heading.
func (t *taskLinks) isCell(before string) bool {
	separator := strings.LastIndexAny(before, ",;\t")
	return separator >= 0 && strings.Contains(t.heading, before[separator:separator+1]) &&
		!strings.Contains(strings.TrimSpace(before[separator+1:]), " ") && !strings.Contains(before, ": ")
}
