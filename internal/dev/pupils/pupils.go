// Package pupils simulates children who do a teacher's task, for tests and pictures.
package pupils

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"lastone/engine"
	"lastone/internal/check"
	"lastone/internal/classroom"
	"lastone/internal/dev/answerkey"
	"lastone/internal/ideas"
	"lastone/internal/journey"
	"lastone/internal/taskwork"
)

// Usual lists a player for each of the commonest standings: the rule, the end alone, the largest move, and guessing.
func Usual() []ideas.Player {
	return []ideas.Player{
		{Idea: ideas.HasTheRule}, {Idea: ideas.SeesOnlyTheEnd}, {Idea: ideas.TakesTheMost}, {Idea: ideas.Guesses},
	}
}

// A Pupil does tasks. Equal seeds give equal work.
type Pupil struct {
	Player ideas.Player
	Name   string
	Seed   uint32
	Slips  float64 // the chance of a move that the pupil's own idea would not make
	// Answer, if not nil, gives the move that the pupil means in the check, in the Player's place.
	Answer func(at *ideas.Position, question int) []engine.Move
}

// Do returns the finished work of one pupil who never slips.
func Do(task classroom.Task, idea ideas.Idea, name string, seed uint32) taskwork.Work {
	return NewRoom(task).Do(Pupil{Player: ideas.Player{Idea: idea}, Name: name, Seed: seed})
}

// Class returns the work of pupils with the Usual ideas in turn, and different names.
func Class(task classroom.Task, size int) []taskwork.Work {
	names := []string{
		"Otter", "Badger", "Puffin", "Gecko", "Heron", "Lynx", "Newt", "Wren", "Marten", "Ibis", "Stoat", "Tapir",
	}
	class, room := make([]taskwork.Work, size), NewRoom(task)
	for i := range class {
		name := names[i%len(names)]
		if i >= len(names) {
			name = fmt.Sprint(name, " ", i/len(names)+1)
		}
		class[i] = room.Do(Pupil{Player: Usual()[i%len(Usual())], Name: name, Seed: uint32(i + 1)})
	}
	return class
}

// A Room looks a task up once, for many pupils. It is not safe for concurrent use.
type Room struct {
	task      classroom.Task
	stops     []journey.Stop
	solutions ideas.Solutions
	pool      *check.Pool
}

// NewRoom sets a task.
func NewRoom(task classroom.Task) Room {
	room := Room{task: task, solutions: ideas.Solutions{}, pool: check.NewPool()}
	for _, number := range task.Stops {
		stop, _, _ := journey.Find(number)
		room.stops = append(room.stops, stop)
	}
	return room
}

// Do has a pupil go through the task, leaving a stop at its third lost game.
func (r Room) Do(p Pupil) taskwork.Work {
	const patience, mostAnswers = 3, 80
	random := rand.New(rand.NewPCG(uint64(p.Seed), 1))
	work := taskwork.New(r.task, p.Name, p.Seed, time.Date(2026, time.March, 3, 9, 0, 0, 0, time.UTC))
	for place, stop := range r.stops {
		run := work.Run(place, stop)
		var previous engine.Move
		for lost := 0; !run.Finished() && lost < patience && len(run.Answers) < mostAnswers; {
			answer := r.answer(p, run, previous, random)
			if !run.Give(answer) {
				break
			}
			previous = answer.Move
			if run.Attempt.Outcome == journey.Failed {
				lost++
			}
		}
		work.Record(place, run)
	}
	r.DoCheck(p, &work)
	return work
}

// DoCheck has a pupil finish the try at the check that is in hand.
func (r Room) DoCheck(p Pupil, work *taskwork.Work) {
	random := rand.New(rand.NewPCG(uint64(p.Seed), uint64(2+len(work.Checks))))
	checker, exists := work.Checker()
	checker.Pool = r.pool
	var previous engine.Move
	for question := 0; exists && !work.CheckIsOver(); question++ {
		asked := work.Ask(checker)
		match, _ := asked.Begin() // a check asks only what the engine allows
		at := r.solutions.Position(match)
		at.Order, at.Previous = asked.Order, previous
		meant := p.Player.Moves(at)
		if p.Answer != nil {
			meant = p.Answer(at, question)
		}
		previous = p.move(meant, at, random)
		work.Answer(checker, asked, previous)
	}
}

func (p Pupil) move(meant []engine.Move, at *ideas.Position, random *rand.Rand) engine.Move {
	others := slices.DeleteFunc(slices.Clone(at.Legal), func(move engine.Move) bool { return slices.Contains(meant, move) })
	if len(meant) == 0 || len(others) > 0 && random.Float64() < p.Slips {
		meant = others
	}
	return meant[random.IntN(len(meant))]
}

func (r Room) answer(p Pupil, run *journey.Run, previous engine.Move, random *rand.Rand) journey.Answer {
	knows := p.Player.Idea == ideas.HasTheRule
	if run.Attempt.AwaitsMove() {
		at := r.solutions.Position(run.Attempt.Match)
		at.Previous = previous
		meant := p.Player.Moves(at)
		if knows {
			meant = []engine.Move{answerkey.Answer(run).Move}
		}
		return journey.Answer{Kind: journey.Play, Move: p.move(meant, at, random)}
	}
	if numbers := run.Attempt.Numbers(); numbers != nil && !knows {
		fresh := slices.DeleteFunc(slices.Clone(numbers), func(n int) bool {
			return run.Attempt.Activity.Kind == journey.Mark && slices.Contains(run.Attempt.Chosen, n)
		})
		return journey.Answer{Kind: journey.Choose, Number: fresh[random.IntN(len(fresh))]}
	}
	return answerkey.Answer(run)
}
