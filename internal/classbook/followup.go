package classbook

import (
	"slices"
	"time"

	"lastone/engine"
	"lastone/internal/check"
	"lastone/internal/classroom"
	"lastone/internal/evidence"
	"lastone/internal/ideas"
	"lastone/internal/lang"
	"lastone/internal/taskwork"
	"lastone/internal/usertext"
)

// FollowUp returns a task on new numbers for those who have some of Ideas, and its entry in the class. If they have
// been set one since, and none has handed it in, it is that one again. The task names no pupil and no idea.
func (p *Progress) FollowUp(shared []SharedIdea, id classroom.TaskID, today time.Time, words *lang.Language) (classroom.Task, Assignment) {
	topic, since := check.TopicOf(shared[0].Rules), 0
	var pupils []string
	for _, name := range p.Class.Pupils {
		if place := slices.IndexFunc(shared, func(s SharedIdea) bool { return slices.Contains(s.Pupils, name) }); place >= 0 {
			pupils, since = append(pupils, name), max(since, shared[place].column)
		}
	}
	for _, column := range p.Columns[since+1:] {
		if column.Task.Check == topic && !column.isCollected() &&
			slices.Equal(slices.Sorted(slices.Values(column.Assignment.For)), slices.Sorted(slices.Values(pupils))) {
			return column.Task, column.Assignment
		}
	}
	task := classroom.Task{
		ID: id, Stops: followUpStops(shared, p.stopsMetBy(pupils)), Check: topic, Language: p.Columns[since].Task.Language,
		Title: usertext.Shorten(usertext.Clean(words.Say(lang.T("term.again").With("topic", topic.Name()))), classroom.TitleLength),
	}
	return task, Assignment{Task: id, Date: Day(today), For: pupils}
}

// stopsMetBy lists the stops of every task that any of some pupils was set, or did unasked.
func (p *Progress) stopsMetBy(pupils []string) (met []int) {
	for _, column := range p.Columns {
		if len(column.Assignment.For) == 0 || slices.ContainsFunc(pupils, func(name string) bool {
			return slices.Contains(column.Assignment.For, name) || column.Register.Work[name] != nil
		}) {
			met = append(met, column.Task.Stops...)
		}
	}
	return met
}

// followUpStops never repeats a stop, since its numbers are the same for all. Where too few are left it takes the
// island's duel, whose numbers are drawn from each pupil's seed, as the check's are.
func followUpStops(shared []SharedIdea, met []int) []int {
	const mostHabits, mostLessons = 2, 2
	rules := shared[0].Rules
	topic := check.TopicOf(rules)
	asked := func(taught ...engine.Rules) evidence.Law {
		rules, _ := check.RulesFor(topic, taught, 0)
		return evidence.LawOf(rules)
	}
	keepsTheRule := func(stop int) bool { return asked(taskwork.Taught([]int{stop})...) == asked(rules) }
	unfit := func(stop int) bool { return slices.Contains(met, stop) || !keepsTheRule(stop) }

	var habits []int
	if topic == classroom.CoinsRule || topic == classroom.BombRule {
		for _, s := range shared {
			habits = append(habits, slices.DeleteFunc(habitStops(s.Player.Idea), unfit)...)
		}
	}
	lessons, duel := topicStops(topic)
	lessons = slices.DeleteFunc(lessons, unfit)
	if !slices.ContainsFunc(shared, func(s SharedIdea) bool { return s.Standing == classroom.NeedsHelp }) {
		lessons = lessons[max(len(lessons)-mostLessons, 0):] // those who are nearly there need the larger numbers
	}
	stops := slices.Concat(habits[:min(len(habits), mostHabits)], lessons[:min(len(lessons), mostLessons)])
	if len(stops) == 0 || len(lessons) < mostLessons && keepsTheRule(duel) {
		stops = append(stops, duel)
	}
	return stops
}

// habitStops are those in which a robot has an idea as its habit, and the pupil sees it and beats it.
func habitStops(idea ideas.Idea) []int {
	return map[ideas.Idea][]int{ideas.TakesTheMost: {22, 23}, ideas.Copies: {24, 25}, ideas.PressesInTurn: {26, 27}}[idea]
}

// topicStops lists the stops that teach a topic, the easiest first.
func topicStops(topic classroom.Topic) (lessons []int, duel int) {
	stops := map[classroom.Topic][]int{
		classroom.CoinsRule:  {2, 3, 4, 5, 6, 13},
		classroom.BombRule:   {8, 9, 10, 11, 14, 15},
		classroom.FastestDie: {17, 18, 19, 20, 21},
		classroom.OddTakes:   {29, 30, 31, 33, 34, 35},
		classroom.NoCopying:  {36, 37, 38, 42},
		classroom.Doubling:   {39, 40, 41, 42},
		classroom.TwoPiles:   {43, 44, 45, 49},
		classroom.ThreePiles: {46, 47, 48, 50, 51, 52, 56},
	}[topic]
	return stops[:len(stops)-1], stops[len(stops)-1]
}
