// Package pupils simulates children who do a teacher's task, for tests and pictures.
package pupils

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"lastone/engine"
	"lastone/internal/classroom"
	"lastone/internal/dev/answerkey"
	"lastone/internal/journey"
)

// A Kind is a way of playing.
type Kind string

// The kinds of pupil.
const (
	KnowsRule    Kind = "knows the rule"
	KnowsEndgame Kind = "knows the endgame" // plays the last two rounds well, and guesses before them
	TakesThree   Kind = "always takes 3"    // or the nearest to it, or the largest die
	Random       Kind = "random"
)

// Kinds lists them all.
func Kinds() []Kind { return []Kind{KnowsRule, KnowsEndgame, TakesThree, Random} }

// Standing is where a report should put such a pupil.
func (k Kind) Standing() classroom.Standing {
	switch k {
	case KnowsRule:
		return classroom.HasTheRule
	case KnowsEndgame:
		return classroom.Nearly
	default:
		return classroom.NeedsHelp
	}
}

// A Pupil does tasks. Equal seeds give equal work.
type Pupil struct {
	Kind     Kind
	Name     string
	Seed     uint32
	Careless float64 // the chance of pressing blindly on a move that the pupil knows
}

// Do returns the finished work of one pupil who is never careless.
func Do(task classroom.Task, kind Kind, name string, seed uint32) classroom.Work {
	return Pupil{Kind: kind, Name: name, Seed: seed}.Do(task)
}

// Class returns the work of pupils of each kind in turn, with different names.
func Class(task classroom.Task, size int) []classroom.Work {
	names := []string{
		"Otter", "Badger", "Puffin", "Gecko", "Heron", "Lynx", "Newt", "Wren", "Marten", "Ibis", "Stoat", "Tapir",
	}
	class, room := make([]classroom.Work, size), NewRoom(task)
	for i := range class {
		name := names[i%len(names)]
		if i >= len(names) {
			name = fmt.Sprint(name, " ", i/len(names)+1)
		}
		class[i] = room.Do(Pupil{Kind: Kinds()[i%len(Kinds())], Name: name, Seed: uint32(i + 1)})
	}
	return class
}

// Do returns the pupil's finished work.
func (p Pupil) Do(task classroom.Task) classroom.Work { return NewRoom(task).Do(p) }

// A Room looks a task up once, for many pupils.
type Room struct {
	task  classroom.Task
	stops []journey.Stop
}

// NewRoom sets a task.
func NewRoom(task classroom.Task) Room {
	room := Room{task: task}
	for _, number := range task.Stops {
		stop, _, _ := journey.Find(number)
		room.stops = append(room.stops, stop)
	}
	return room
}

// Do has a pupil go through the task, leaving a stop at its third lost game.
func (r Room) Do(p Pupil) classroom.Work {
	const patience, mostAnswers = 3, 80
	luck := rand.New(rand.NewPCG(uint64(p.Seed), 1))
	work := classroom.NewWork(r.task, p.Name, p.Seed, time.Date(2026, time.March, 3, 9, 0, 0, 0, time.UTC))
	for i, stop := range r.stops {
		run := journey.NewRun(stop, work.RunSeed(i))
		for lost := 0; !run.Finished() && lost < patience && len(run.Answers) < mostAnswers; {
			if !run.Give(p.answer(run, luck)) {
				break
			}
			if run.Attempt.Outcome == journey.Failed {
				lost++
			}
		}
		work.Runs[i] = run.Answers
	}
	for _, puzzle := range work.Puzzles() {
		work.Check = append(work.Check, p.move(puzzle.Begin(), luck, func() engine.Move { return puzzle.Solutions()[0] }))
	}
	return work
}

func (p Pupil) answer(run *journey.Run, luck *rand.Rand) journey.Answer {
	if run.Attempt.AwaitsMove() {
		best := func() engine.Move { return answerkey.Answer(run).Move }
		return journey.Answer{Kind: journey.Play, Move: p.move(run.Attempt.Match, luck, best)}
	}
	if numbers := run.Attempt.Numbers(); numbers != nil && p.Kind != KnowsRule {
		fresh := slices.DeleteFunc(slices.Clone(numbers), func(n int) bool {
			return run.Attempt.Activity.Kind == journey.Mark && slices.Contains(run.Attempt.Chosen, n)
		})
		return journey.Answer{Kind: journey.Choose, Number: fresh[luck.IntN(len(fresh))]}
	}
	return answerkey.Answer(run)
}

func (p Pupil) move(match *engine.Match, luck *rand.Rand, best func() engine.Move) engine.Move {
	legal := match.Legal()
	if p.Kind == TakesThree {
		distance := func(move engine.Move) int { return max(move.Take-3, 3-move.Take) - move.Die }
		return slices.MinFunc(legal, func(a, b engine.Move) int { return distance(a) - distance(b) })
	}
	if knows := p.Kind == KnowsRule || p.Kind == KnowsEndgame && isEndgame(match); knows && luck.Float64() >= p.Careless {
		return best()
	}
	return legal[luck.IntN(len(legal))]
}

func isEndgame(match *engine.Match) bool {
	switch rules, state := match.Rules(), match.State(); {
	case rules.Dice != nil:
		return state.Players[state.Turn].Points <= 7
	case rules.Piles != nil:
		return state.Left <= 6
	default:
		return state.Left <= 2*(rules.Max+1)
	}
}
