package pupils

import (
	"fmt"
	"time"

	"lastone/internal/classbook"
	"lastone/internal/classroom"
	"lastone/internal/ideas"
	"lastone/internal/library"
)

// A School fills libraries with classes that have worked for weeks. Simulating is dear, so it plays each ready-made
// set for at most Variety pupils, and has the rest hand in copies under their own names and seeds.
type School struct {
	Variety int
	played  map[string][]classroom.HandIn // by the set's word
}

// Numbered returns the names of a class of a size. They have no Latin letters, which would pass for untranslated.
func Numbered(size int) []string {
	names := make([]string, size)
	for i := range names {
		names[i] = fmt.Sprint([]string{"Анна", "Борис", "Ελένη"}[i%3], " ", i/3+1)
	}
	return names
}

// Enrol adds a class that was set one of some ready-made sets each week, in turn, and whose every pupil handed it in.
func (s *School) Enrol(lib *library.Library, class classbook.Class, weeks int, sets []classroom.Set) {
	for week := range weeks {
		set := sets[week%len(sets)]
		task := classroom.Task{
			ID: classroom.TaskID(class.ID)<<8 + classroom.TaskID(week), Title: fmt.Sprint("Тиждень ", week+1),
			Stops: set.Stops, Check: set.Check,
		}
		codes := make([]string, len(class.Pupils))
		for i, name := range class.Pupils {
			handIn := s.work(set, (i+week)%s.Variety)
			handIn.Task, handIn.Name, handIn.Seed = task, name, uint32(i+1)
			codes[i] = handIn.Code()
		}
		lib.KeepTask(task)
		if fits := lib.AddHandIns(task.ID, codes); !fits {
			panic("the class is too large for a report")
		}
		class.Assign(classbook.Assignment{Task: task.ID, Date: time.Date(2026, time.January, 5+7*week, 0, 0, 0, 0, time.UTC)})
	}
	lib.MergeClass(class)
}

func (s *School) work(set classroom.Set, place int) classroom.HandIn {
	if s.played == nil {
		s.played = map[string][]classroom.HandIn{}
	}
	if s.played[set.Word] == nil {
		players := append(Usual(), ideas.Player{Idea: ideas.HasTheRule}, ideas.Player{Idea: ideas.SeesOnlyTheEnd, Number: 1})
		room := NewRoom(classroom.Task{Stops: set.Stops, Check: set.Check})
		for i := range s.Variety {
			work := room.Do(Pupil{Player: players[i%len(players)], Seed: uint32(i + 1), Slips: 0.05})
			s.played[set.Word] = append(s.played[set.Word], work.HandIn)
		}
	}
	return s.played[set.Word][place]
}
