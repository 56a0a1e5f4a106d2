package classroom_test

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
	"testing"

	"lastone/engine"
	"lastone/internal/check"
	"lastone/internal/classroom"
	"lastone/internal/dev/prerequisite"
	"lastone/internal/dev/pupils"
	"lastone/internal/ideas"
	"lastone/internal/lang"
	"lastone/internal/taskwork"
)

// firstSeed begins the seeds of these tests. The thresholds were chosen on lower ones.
const firstSeed = 20_000_000

// A simulation sends pupils with new seeds through one task, and reads their codes as a teacher's device does.
type simulation struct {
	t         *testing.T
	task      classroom.Task
	room      pupils.Room
	seed      uint32
	solutions ideas.Solutions
}

// percent is the share of some pupils, each made from a seed, whose row in the report passes a test.
func (s *simulation) percent(size int, work func(seed uint32) taskwork.Work, holds func(*classroom.Pupil) bool) float64 {
	var all []string
	for range size {
		s.seed++
		all = append(all, work(s.seed).Code())
	}
	report, count := reportOn(s.t, s.task, strings.Join(all, "\n")), 0
	for i := range report.Pupils {
		if holds(&report.Pupils[i]) {
			count++
		}
	}
	if len(report.Pupils) != size {
		s.t.Fatalf("%d hand-ins gave %d rows", size, len(report.Pupils))
	}
	return 100 * float64(count) / float64(size)
}

func (s *simulation) as(pupil pupils.Pupil) func(uint32) taskwork.Work {
	return func(seed uint32) taskwork.Work {
		pupil.Name, pupil.Seed = fmt.Sprint("P", seed), seed
		return s.room.Do(pupil)
	}
}

func hasTheRule(p *classroom.Pupil) bool { return p.Standing == classroom.HasTheRule }

// copier gives the answers of a neighbour who has the rule, by their numbers, wherever those exist.
func (s *simulation) copier(seed uint32) taskwork.Work {
	neighbour := s.as(pupils.Pupil{Player: ideas.Player{Idea: ideas.HasTheRule}})(seed + 1<<30).LatestTry().Questions
	return s.as(pupils.Pupil{
		Player: ideas.Player{Idea: ideas.HasTheRule}, // the stops are the same for both
		Answer: func(at *ideas.Position, question int) []engine.Move {
			if question < len(neighbour) && slices.Contains(at.Legal, neighbour[question].Answer) {
				return []engine.Move{neighbour[question].Answer}
			}
			return at.Legal
		},
	})(seed)
}

// rememberer guesses, reads the answers, and then gives those in the same order in another try.
func (s *simulation) rememberer(seed uint32) taskwork.Work {
	work := s.as(pupils.Pupil{Player: ideas.Player{Idea: ideas.Guesses}})(seed)
	shown, _ := s.solutions.Turns(work.LatestTry().Questions, nil)
	checker, _ := work.Checker()
	work.TryAgain(checker)
	s.room.DoCheck(pupils.Pupil{
		Player: ideas.Player{Idea: ideas.Guesses}, Seed: seed,
		Answer: func(at *ideas.Position, question int) []engine.Move {
			if question < len(shown) && slices.Contains(at.Legal, shown[question].Best[0]) {
				return shown[question].Best[:1]
			}
			return at.Legal
		},
	}, &work)
	return work
}

func oneButton(at *ideas.Position, _ int) []engine.Move {
	if i := slices.IndexFunc(at.Legal, func(m engine.Move) bool { return at.Order != nil && ideas.Size(m) == at.Order[0] }); i >= 0 {
		return at.Legal[i : i+1]
	}
	return at.Legal[:1]
}

// falseRules gives, for each way of not knowing, the percentage who are said to have the rule.
func (s *simulation) falseRules(size int) map[string]float64 {
	by := func(p ideas.Player) func(uint32) taskwork.Work { return s.as(pupils.Pupil{Player: p}) }
	inTurn := ideas.Player{Idea: ideas.PressesInTurn}
	backwards := ideas.Player{Idea: ideas.PressesInTurn, Backwards: true}
	return map[string]float64{
		"guesses":    s.percent(size, by(ideas.Player{Idea: ideas.Guesses}), hasTheRule),
		"one button": s.percent(size, s.as(pupils.Pupil{Player: inTurn, Answer: oneButton}), hasTheRule),
		"in turn":    s.percent(size, by(inTurn), hasTheRule),
		"backwards":  s.percent(size, by(backwards), hasTheRule),
		"neighbour":  s.percent(size, s.copier, hasTheRule),
		"memory":     s.percent(size, s.rememberer, hasTheRule),
	}
}

// namedRightly gives, for each wrong idea, the percentage of its players who are said to have it.
func (s *simulation) namedRightly(size int) map[string]float64 {
	players := func(seed uint32, idea ideas.Idea) []ideas.Player {
		rules, _ := check.RulesFor(s.task.Check, taskwork.Taught(s.task.Stops), seed)
		return slices.DeleteFunc(ideas.Players(rules), func(p ideas.Player) bool { return p.Idea != idea })
	}
	shares, words := map[string]float64{}, lang.English()
	for idea := ideas.HasTheRule + 1; idea <= ideas.Guesses; idea++ {
		if len(players(0, idea)) == 0 {
			continue
		}
		work := func(seed uint32) taskwork.Work {
			forms := players(seed, idea)
			return s.as(pupils.Pupil{Player: forms[int(seed)%len(forms)], Slips: 0.1})(seed)
		}
		rules, _ := check.RulesFor(s.task.Check, nil, 0)
		name := words.Say(classroom.IdeaName(players(0, idea)[0], rules))
		shares[name] = s.percent(size, work, func(p *classroom.Pupil) bool { return p.Player.Idea == idea })
	}
	return shares
}

// TestSimulatedPupilsAreJudgedRightly allows a sample to stray from each target by three of its standard errors.
func TestSimulatedPupilsAreJudgedRightly(t *testing.T) {
	for _, set := range classroom.Sets() {
		for name, stops := range map[string][]int{"alone": nil, "after its stops": set.Stops} {
			t.Run(set.Word+" "+name, func(t *testing.T) {
				t.Parallel()
				size := map[bool]int{false: 80, true: 1000}[prerequisite.Exhaustive]
				if stops != nil { // they cost much, and a full check is judged without them
					size /= 5
				}
				task := classroom.Task{Check: set.Check, Stops: stops}
				s := &simulation{t: t, task: task, room: pupils.NewRoom(task), solutions: ideas.Solutions{}}
				s.seed = firstSeed * uint32(1+len(stops))
				s.meetTargets(size)
			})
		}
	}
}

func (s *simulation) meetTargets(size int) {
	slack := func(target float64, size int) float64 { return 3 * math.Sqrt(target*(100-target)/float64(size)) }
	knows := s.percent(size, s.as(pupils.Pupil{Player: ideas.Player{Idea: ideas.HasTheRule}, Slips: 0.1}), hasTheRule)
	small := s.percent(size, s.as(pupils.Pupil{Player: ideas.Player{Idea: ideas.SeesOnlyTheEnd, Number: 2}}), hasTheRule)
	falseRules, named := s.falseRules(size), s.namedRightly(size/2)
	s.t.Logf("knows: %v; small numbers: %v; said to know: %v; named: %v", knows, small, falseRules, named)
	if knows < 90-slack(90, size) || small > 5+slack(5, size) ||
		slices.Max(slices.Collect(maps.Values(falseRules))) > 1+slack(1, size) ||
		slices.Min(slices.Collect(maps.Values(named))) < 80-slack(80, size/2) {
		s.t.Error("a target is missed")
	}
}
