package library

import (
	"reflect"
	"slices"
	"strings"

	"lastone/internal/classroom"
	"lastone/internal/progress"
)

const workStem = "work"

func (l *Library) workList(owner progress.PlayerID) *document[listFile] {
	isWork := func(item string) bool {
		_, ok := parseWork(item)
		return ok
	}
	return l.list(listKind{stem: workStem, word: "work", valid: isWork}, suffix(owner), owner)
}

// workItem has the task's code too, since a hand-in's leaves out the title.
func workItem(work classroom.Work) string { return work.Task.Code() + " " + work.Code() }

func parseWork(item string) (work classroom.Work, ok bool) {
	taskCode, workCode, _ := strings.Cut(item, " ")
	task, err := classroom.ParseTask(taskCode)
	if err == nil {
		work, err = classroom.ParseWork(workCode)
	}
	work.Task = task
	return work, err == nil
}

func (p listFile) work(id classroom.TaskID) (classroom.Work, bool) {
	if place := slices.IndexFunc(p.items, ofTask(id)); place >= 0 {
		return parseWork(p.items[place])
	}
	return classroom.Work{}, false
}

// Work returns a copy of what the player has done of a task.
func (l *Library) Work(id classroom.TaskID) (classroom.Work, bool) {
	return l.workList(l.playing).value.work(id)
}

// KeepWork stores the player's work on a task, without undoing what another window has done of the same attempt.
func (l *Library) KeepWork(work classroom.Work) {
	id, item := work.Task.ID, workItem(work)
	seen, _ := l.Work(id)
	change(l, l.workList(l.playing), func(p *listFile) {
		kept := item
		mine, readable := parseWork(item)
		if stored, ok := p.work(id); ok && readable && stored.Seed == mine.Seed &&
			stored.Started.Equal(mine.Started) {
			kept = workItem(mergeWork(seen, mine, stored))
		}
		p.put(slices.IndexFunc(p.items, ofTask(id)), kept)
	})
}

// AdoptWork gives a player work that comes from elsewhere, unless that would undo anything that they have done here.
func (l *Library) AdoptWork(owner progress.PlayerID, work classroom.Work) {
	item := workItem(work)
	change(l, l.workList(owner), func(p *listFile) {
		if stored, ok := p.work(work.Task.ID); !ok || work.Supersedes(stored) {
			p.put(slices.IndexFunc(p.items, ofTask(work.Task.ID)), item)
		}
	})
}

// mergeWork keeps the stored runs that this window has not changed since it saw them. In the check, the first
// answer that was stored counts.
func mergeWork(seen, mine, stored classroom.Work) classroom.Work {
	for i := range min(len(seen.Runs), len(mine.Runs), len(stored.Runs)) {
		if reflect.DeepEqual(seen.Runs[i], mine.Runs[i]) {
			mine.Runs[i] = stored.Runs[i]
		}
	}
	mine.Check = slices.Concat(stored.Check, mine.Check[min(len(stored.Check), len(mine.Check)):])
	return mine
}
