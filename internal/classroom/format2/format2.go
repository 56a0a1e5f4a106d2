// Package format2 turns a hand-in of format 2 into evidence. Such a hand-in holds only a seed and the pupil's answers,
// so this package keeps the course and the check as they were in that release. Nothing in it may ever change, and only
// package classroom imports it.
package format2

import (
	"fmt"
	"slices"

	"lastone/engine"
	"lastone/internal/codes"
	"lastone/internal/evidence"
)

// Work is what a hand-in shows.
type Work struct {
	Stops []evidence.Stop
	Check evidence.Check
	// Answers has each stop's answers as the Journey's words for them, from which a pupil may go on.
	Answers [][]string
}

// Read reads the answers that end a hand-in. It makes the reader fail if they do not fit the stops and the topic.
func Read(r *codes.Reader, stopNumbers []int, topic int, seed uint32) (work Work) {
	for place, number := range stopNumbers {
		answers := readAnswers(r, r.Left())
		stop, known := stops()[number]
		r.Require(known)
		if r.Failed() {
			return Work{}
		}
		done, fits := replay(stop, number, uint64(seed)<<8|uint64(place), answers)
		r.Require(fits)
		var words []string
		for _, a := range answers {
			words = append(words, a.word())
		}
		work.Stops, work.Answers = append(work.Stops, done), append(work.Answers, words)
	}
	answers := readAnswers(r, checkLength)
	r.Require(topic < topicCount && !slices.ContainsFunc(answers, func(a answer) bool { return a.verb != play }))
	if !r.Failed() && len(answers) > 0 {
		work.Check = answeredCheck(topic, seed, answers)
	}
	return work
}

// A verb is a kind of answer.
type verb rune

const (
	play   verb = 'p'
	choose verb = 'c'
	next   verb = 'n'
	again  verb = 'a'
	hint   verb = 'h'
	undo   verb = 'u'
	prove  verb = 't'
	dare   verb = 'd' // a task never offered it
)

type answer struct {
	verb   verb
	move   engine.Move
	number int
}

func (a answer) word() string {
	switch a.verb {
	case play:
		return fmt.Sprintf("p%d.%d.%d", a.move.Pile, a.move.Take, a.move.Die)
	case choose:
		return fmt.Sprint("c", a.number)
	}
	return string(a.verb)
}

func readAnswers(r *codes.Reader, most int) (answers []answer) {
	for count := r.Number(most); count > 0 && !r.Failed(); count-- {
		answers = append(answers, readAnswer(r))
	}
	return answers
}

// readAnswer reads a take of 1 to 3 as two bits. Any other answer is two zeros, and two bits for its form.
func readAnswer(r *codes.Reader) answer {
	const largestTake, largestNumber = 60, 1000
	if take := r.Bits(2); take > 0 {
		return answer{verb: play, move: engine.Move{Take: take}}
	}
	switch r.Bits(2) {
	case 0:
		return answer{verb: play, move: engine.Move{Pile: r.Bits(2), Take: r.Number(largestTake) + 1}}
	case 1:
		return answer{verb: play, move: engine.Move{Die: r.Number(largestNumber)}}
	case 2:
		return answer{verb: choose, number: r.Number(largestNumber)}
	}
	bare := []verb{next, again, hint, undo, prove, dare}
	return answer{verb: bare[r.Number(len(bare)-1)]}
}
