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

// A workMatcher says whose work is wanted, of that which one player has.
type workMatcher func(taskwork.Work) bool

func doneAlone(work taskwork.Work) bool { return !work.IsPair() }

func ofPair(one, other string) workMatcher {
	return func(work taskwork.Work) bool { return work.IsByPair(one, other) }
}

// findWork returns work on a task with its place in the file, which is -1 if there is none.
func (p listFile) findWork(id classroom.TaskID, wanted workMatcher) (work taskwork.Work, place int) {
	for place, item := range p.items {
		if !ofTask(id)(item) {
			continue
		}
		if work, _ := taskwork.Parse(item); wanted(work) {
			return work, place
		}
	}
	return taskwork.Work{}, -1
}

// counterpart finds the work whose place another would take. A player has their own on a task, and one for each partner.
func (p listFile) counterpart(work taskwork.Work) (stored taskwork.Work, place int) {
	if work.IsPair() {
		return p.findWork(work.Task.ID, ofPair(work.Name, work.Partner))
	}
	return p.findWork(work.Task.ID, doneAlone)
}

// Work returns what the player has done of a task alone.
func (l *Library) Work(id classroom.TaskID) (taskwork.Work, bool) {
	work, place := l.workList(l.playing).value.findWork(id, doneAlone)
	return work, place >= 0
}

// KeepWork stores the player's work on a task, without undoing what another window has done of the same attempt.
func (l *Library) KeepWork(work taskwork.Work) { l.keepWork(l.playing, work) }

func (l *Library) keepWork(owner progress.PlayerID, work taskwork.Work) {
	seen, _ := l.workList(owner).value.counterpart(work)
	change(l, l.workList(owner), func(p *listFile) {
		stored, place := p.counterpart(work)
		p.put(place, work.Merged(seen, stored).Text())
	})
}

// AdoptWork gives a player work that comes from elsewhere, unless that would undo anything that they have done here.
func (l *Library) AdoptWork(owner progress.PlayerID, work taskwork.Work) {
	change(l, l.workList(owner), func(p *listFile) {
		if stored, place := p.counterpart(work); work.Supersedes(stored) {
			p.put(place, work.Text())
		}
	})
}

// EveryonesWork returns what all the players and pairs have done of a task, finished or not. It leaves out those who
// only gave a name, which is often one that was mistyped.
func (l *Library) EveryonesWork(task classroom.Task) classroom.Bundle {
	var all []taskwork.Work
	for _, player := range l.Players() {
		for _, item := range l.workList(player.ID).value.items {
			if !ofTask(task.ID)(item) {
				continue
			}
			work, _ := taskwork.Parse(item)
			holdsIt := func(other taskwork.Work) bool { return other.Label() == work.Label() && other.Supersedes(work) }
			if work.Task.Same(task) && work.Size() > 0 && !slices.ContainsFunc(all, holdsIt) {
				all = append(all, work)
			}
		}
	}
	bundle := make(classroom.Bundle, len(all))
	for i, work := range all {
		bundle[i] = work.HandIn
	}
	return bundle
}
