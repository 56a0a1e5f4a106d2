package classbook

import (
	"cmp"
	"slices"

	"lastone/internal/check"
	"lastone/internal/classroom"
)

// A SharedIdea is a way of playing that is not the rule, with the pupils whose latest moves show it.
type SharedIdea struct {
	classroom.Verdict          // the latest that shows it
	Pupils            []string // in the order of the list

	column int // of that verdict
}

// Ideas lists the wrong ideas about the topic that the class has last worked on, the commonest first. Each pupil
// counts once, by their latest work on that topic that tells anything.
func (p *Progress) Ideas() []SharedIdea {
	topic := p.latestTopic()
	var shared []SharedIdea
	for _, name := range p.Class.Pupils {
		work, column := p.latestOn(topic, name)
		if work == nil || work.Standing == classroom.HasTheRule {
			continue
		}
		place := slices.IndexFunc(shared, func(s SharedIdea) bool { return s.SharesIdea(work.Verdict) })
		if place < 0 {
			place, shared = len(shared), append(shared, SharedIdea{column: -1})
		}
		idea := &shared[place]
		idea.Pupils = append(idea.Pupils, name)
		if column > idea.column {
			idea.Verdict, idea.column = work.Verdict, column
		}
	}
	slices.SortFunc(shared, func(a, b SharedIdea) int {
		return cmp.Or(len(b.Pupils)-len(a.Pupils), cmp.Compare(a.Player.Idea, b.Player.Idea), a.Player.Number-b.Player.Number)
	})
	return shared
}

func tells(work *classroom.Pupil) bool { return work != nil && work.Standing != classroom.TooLittle }

// latestTopic is that of the latest check that tells anything, or of a task without one, of the moves in its stops.
func (p *Progress) latestTopic() classroom.Topic {
	for _, column := range slices.Backward(p.Columns) {
		for _, name := range p.Class.Pupils {
			work := column.Register.Work[name]
			if !tells(work) {
				continue
			}
			if topic := check.TopicOf(work.Rules); topic == column.Task.Check || column.Task.Check == classroom.NoCheck {
				return topic
			}
		}
	}
	return classroom.NoCheck
}

func (p *Progress) latestOn(topic classroom.Topic, name string) (work *classroom.Pupil, column int) {
	for i := range slices.Backward(p.Columns) {
		if work := p.Columns[i].Register.Work[name]; topic != classroom.NoCheck && tells(work) && check.TopicOf(work.Rules) == topic {
			return work, i
		}
	}
	return nil, 0
}
