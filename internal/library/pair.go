package library

import (
	"slices"

	"lastone/internal/classroom"
	"lastone/internal/progress"
	"lastone/internal/taskwork"
)

// A Pair is two players at one task. Each has a copy of their work, beside their own, so that it goes home in either's
// file and outlasts the removal of the other. Both get its stars.
type Pair struct {
	library *Library
	ids     [2]progress.PlayerID
	common  progress.Progress
}

// PairWith joins the one who is playing with a partner.
func (l *Library) PairWith(partner progress.PlayerID) *Pair {
	p := &Pair{library: l, ids: [2]progress.PlayerID{l.playing, partner}}
	var other progress.Progress
	l.afterWrites(func() { other = l.progressOf(partner).read().value })
	own := l.Progress()
	for slug, stars := range own.Stars {
		p.common.Award(slug, min(stars, other.Stars[slug]))
	}
	p.common.ReadsAloud = own.ReadsAloud || other.ReadsAloud
	return p
}

// Partner is the one of the two who is not the library's player.
func (p *Pair) Partner() progress.PlayerID { return p.ids[1] }

// Work returns what the two have done of a task together. There is none once either has left the device.
func (p *Pair) Work(id classroom.TaskID) (work taskwork.Work, found bool) {
	one, _ := p.library.roster.value.Find(p.ids[0])
	other, _ := p.library.roster.value.Find(p.ids[1])
	// The copies differ only after one has been elsewhere. The order makes it the same one whoever was named first.
	for _, owner := range slices.Sorted(slices.Values(p.ids[:])) {
		kept, place := p.library.workList(owner).value.findWork(id, ofPair(one.Name, other.Name))
		if place >= 0 && (!found || kept.Size() > work.Size()) {
			work, found = kept, true
		}
	}
	return work, found
}

// KeepWork stores their work for both. It never replaces another attempt that one of them has brought from elsewhere.
func (p *Pair) KeepWork(work taskwork.Work) {
	for _, owner := range p.ids {
		if kept, _ := p.library.workList(owner).value.counterpart(work); kept.SameAttempt(work) || !kept.Task.Same(work.Task) {
			p.library.keepWork(owner, work)
		} else {
			p.library.AdoptWork(owner, work)
		}
	}
}

// Progress has the stars that both have, and reads aloud if either does. Changing it stores nothing.
func (p *Pair) Progress() *progress.Progress { return &p.common }

// ChangeProgress edits the progress of both.
func (p *Pair) ChangeProgress(edit func(*progress.Progress)) {
	edit(&p.common)
	p.library.ChangeProgress(edit)
	change(p.library, p.library.progressOf(p.Partner()), edit)
}
