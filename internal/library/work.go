package library

import (
	"slices"

	"lastone/internal/classroom"
	"lastone/internal/progress"
	"lastone/internal/taskwork"
)

const workStem = "work"

func (l *Library) workList(owner progress.PlayerID) *document[listFile] {
	isWork := func(item string) bool {
		_, ok := taskwork.Parse(item)
		return ok
	}
	return l.list(listKind{stem: workStem, word: "work", version: 3, valid: isWork}, suffix(owner), owner)
}

func (p listFile) work(id classroom.TaskID) (taskwork.Work, bool) {
	if place := slices.IndexFunc(p.items, ofTask(id)); place >= 0 {
		return taskwork.Parse(p.items[place])
	}
	return taskwork.Work{}, false
}

// Work returns what the player has done of a task.
func (l *Library) Work(id classroom.TaskID) (taskwork.Work, bool) {
	return l.workList(l.playing).value.work(id)
}

// KeepWork stores the player's work on a task, without undoing what another window has done of the same attempt.
func (l *Library) KeepWork(work taskwork.Work) {
	id := work.Task.ID
	seen, _ := l.Work(id)
	change(l, l.workList(l.playing), func(p *listFile) {
		stored, _ := p.work(id)
		p.put(slices.IndexFunc(p.items, ofTask(id)), work.Merged(seen, stored).Text())
	})
}

// AdoptWork gives a player work that comes from elsewhere, unless that would undo anything that they have done here.
func (l *Library) AdoptWork(owner progress.PlayerID, work taskwork.Work) {
	change(l, l.workList(owner), func(p *listFile) {
		if stored, _ := p.work(work.Task.ID); work.Supersedes(stored) {
			p.put(slices.IndexFunc(p.items, ofTask(work.Task.ID)), work.Text())
		}
	})
}
