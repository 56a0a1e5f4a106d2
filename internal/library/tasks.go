package library

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"lastone/internal/classroom"
	"lastone/internal/store"
)

const (
	tasksStem   = "tasks"
	handInsStem = "handins"
	// largestReport leaves room for what another window adds at the same time.
	largestReport = store.MaxSize * 3 / 4
)

func (l *Library) tasksList() *document[listFile] {
	return l.list(listKind{stem: tasksStem, word: "task", version: 2, valid: l.isTask}, "", "")
}

func (l *Library) handInsList(id classroom.TaskID) *document[listFile] {
	isQuoted := func(item string) bool {
		_, err := strconv.Unquote(item)
		return err == nil
	}
	return l.list(listKind{stem: handInsStem, word: "handin", version: 2, valid: isQuoted}, handInsEnding(id), "")
}

func handInsEnding(id classroom.TaskID) string { return fmt.Sprintf("-%08x", uint32(id)) }

func isHandInsName(name string) bool {
	const digits = 8
	rest, ok := strings.CutPrefix(name, handInsStem+"-")
	id, err := strconv.ParseUint(rest[:min(len(rest), digits)], 16, 32)
	return ok && err == nil && isSlotName(handInsStem+handInsEnding(classroom.TaskID(id)), name)
}

func (l *Library) isTask(code string) bool {
	_, ok := l.parseTask(code)
	return ok
}

// parseTask opens each code once, since the list is read again before every write. Any goroutine may call it.
func (l *Library) parseTask(code string) (classroom.Task, bool) {
	known, _ := l.taskOfCode.Load(code)
	if task, ok := known.(classroom.Task); ok {
		return task, true
	}
	task, err := classroom.ParseTask(code)
	if err == nil {
		l.taskOfCode.Store(code, task)
	}
	return task, err == nil
}

// listedTask matches the code of a task in the list of tasks.
func (l *Library) listedTask(id classroom.TaskID) func(code string) bool {
	return func(code string) bool {
		task, ok := l.parseTask(code)
		return ok && task.ID == id
	}
}

// ofTask matches the items whose first word is the code of a task.
func ofTask(id classroom.TaskID) func(item string) bool {
	return func(item string) bool {
		code, _, _ := strings.Cut(item, " ")
		task, err := classroom.ParseTask(code)
		return err == nil && task.ID == id
	}
}

// Tasks lists the tasks that were set or handed in on this device, newest first.
func (l *Library) Tasks() []classroom.Task { return slices.Clone(l.parsedTasks()) }

func (l *Library) parsedTasks() []classroom.Task {
	return l.tasks.of(l.tasksList().value.items, func(codes []string) (tasks []classroom.Task) {
		for _, code := range slices.Backward(codes) {
			if task, ok := l.parseTask(code); ok {
				tasks = append(tasks, task)
			}
		}
		return tasks
	})
}

// Task returns one of Tasks.
func (l *Library) Task(id classroom.TaskID) (classroom.Task, bool) {
	return first(l.parsedTasks(), func(task classroom.Task) bool { return task.ID == id })
}

// KeepTask lists a task. One without a title, as a hand-in gives it, never replaces the one that is listed.
func (l *Library) KeepTask(task classroom.Task) {
	code := task.Code()
	change(l, l.tasksList(), func(p *listFile) {
		if place := slices.IndexFunc(p.items, l.listedTask(task.ID)); place < 0 || task.Title != "" {
			p.put(place, code)
		}
	})
}

// DeleteTask removes a task and its hand-ins for good, and takes it from its class.
func (l *Library) DeleteTask(id classroom.TaskID) {
	change(l, l.handInsList(id), func(p *listFile) { *p = listFile{kind: p.kind} })
	change(l, l.tasksList(), func(p *listFile) { p.remove(l.listedTask(id)) })
	change(l, l.datesList(), func(p *listFile) { p.remove(datedTask(id)) })
	l.Unassign(id)
}

// HandIns returns the texts that were added to a task's report, in the order of their coming.
func (l *Library) HandIns(id classroom.TaskID) []string {
	items := l.handInsList(id).value.items
	texts := make([]string, len(items))
	for i, item := range items {
		texts[i], _ = strconv.Unquote(item)
	}
	return texts
}

// AddHandIns adds what no window has added yet. It adds nothing, and reports false, if the report has no room.
func (l *Library) AddHandIns(id classroom.TaskID, texts []string) (fits bool) {
	items := make([]string, len(texts))
	for i, text := range texts {
		items[i] = strconv.Quote(text)
	}
	add := func(p *listFile) {
		here := map[string]bool{}
		for _, item := range p.items {
			here[item] = true
		}
		p.items = slices.Clip(p.items)
		for _, item := range items {
			if !here[item] {
				here[item] = true
				p.items = append(p.items, item)
			}
		}
	}
	document := l.handInsList(id)
	trial := document.value
	add(&trial)
	if len(trial.Text()) > largestReport {
		return false
	}
	change(l, document, add)
	return true
}

// RemoveHandIns takes some of HandIns out of a task's report for good.
func (l *Library) RemoveHandIns(id classroom.TaskID, texts []string) {
	change(l, l.handInsList(id), func(p *listFile) {
		p.remove(func(item string) bool {
			text, _ := strconv.Unquote(item)
			return slices.Contains(texts, text)
		})
	})
}

// Revision changes whenever Tasks, HandIns or Classes may have, so that a screen need not ask for them at each tick.
func (l *Library) Revision() int { return l.revision }
