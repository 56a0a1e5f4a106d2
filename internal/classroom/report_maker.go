package classroom

import (
	"cmp"
	"slices"
	"strings"

	"lastone/internal/lang"
)

// A ReportMaker makes one task's report again and again as hand-ins come and go. It reads and judges each only once.
type ReportMaker struct {
	examiner *Examiner
	papers   map[string][]*paper // by stored text
	rows     map[person]*row
}

// A paper is one hand-in, or what was sent for one.
type paper struct {
	submission
	examined, legal bool
}

// A person is a pupil or a pair, with the seed that tells namesakes apart.
type person struct {
	names string
	seed  uint32
}

// namesKey is the same for a pair in either order.
func namesKey(h *HandIn) string {
	name, partner := strings.ToLower(h.Name), strings.ToLower(h.Partner)
	return max(name, partner) + "\n" + min(name, partner)
}

// A row is all that one person sent, and what it shows.
type row struct {
	papers []*paper
	pupil  Pupil
}

// NewReportMaker returns an empty one.
func (e *Examiner) NewReportMaker() *ReportMaker { return &ReportMaker{examiner: e} }

// Report is NewReport for texts that Found.Stored gave. It often tells how far it is, from 0 to 1.
func (m *ReportMaker) Report(task Task, stored []string, words *lang.Language, progress func(done float64)) *Report {
	const reading = 0.3 // of the time
	var all []*paper
	papers := make(map[string][]*paper, len(stored))
	for i, text := range stored {
		own, known := m.papers[text]
		if !known {
			own = papersOf(Restore(text))
			progress(reading * float64(i) / float64(len(stored)))
		}
		papers[text], all = own, append(all, own...)
	}
	m.papers = papers
	return m.report(task, all, words, func(done float64) { progress(reading + (1-reading)*done) })
}

func papersOf(found []Found) []*paper {
	papers := make([]*paper, len(found))
	for i, f := range found {
		papers[i] = &paper{submission: submission{Found: f}}
	}
	return papers
}

func (m *ReportMaker) report(task Task, papers []*paper, words *lang.Language, progress func(done float64)) *Report {
	const replayed, judged = 0.6, 0.95 // of the time
	var people []person
	var used, unused []*Found
	sent, seen := make(map[person][]*paper, len(papers)), make(map[string]bool, len(papers))
	for i, one := range papers {
		progress(replayed * float64(i) / float64(len(papers)))
		if seen[one.Stored()] {
			continue
		}
		seen[one.Stored()] = true
		if one.Err != nil || !task.Same(one.HandIn.Task) || !m.isLegal(one) {
			unused = append(unused, &one.Found)
			continue
		}
		used = append(used, &one.Found)
		who := person{namesKey(&one.HandIn), one.HandIn.Seed}
		if sent[who] == nil {
			people = append(people, who)
		}
		sent[who] = append(sent[who], one)
	}
	rows, pupils := make(map[person]*row, len(people)), make([]*Pupil, len(people))
	for i, who := range people {
		progress(replayed + (judged-replayed)*float64(i)/float64(len(people)))
		rows[who] = m.rowOf(who, sent[who])
		pupil := rows[who].pupil
		pupils[i] = &pupil
	}
	m.rows = rows
	r := &Report{Task: task}
	r.remarkOnUnused(pupils, unused, used)
	progress(judged)
	r.tellApart(pupils)
	countEachOnce(pupils)
	slices.SortStableFunc(pupils, func(a, b *Pupil) int {
		if a.Standing != b.Standing {
			return cmp.Compare(a.Standing, b.Standing)
		}
		progress(judged) // a browser compares names slowly
		return words.CompareNames(a.Name, b.Name)
	})
	r.Pupils = slices.Grow(r.Pupils, len(pupils))
	for _, pupil := range pupils {
		r.Pupils = append(r.Pupils, *pupil)
	}
	r.remarkOnTries()
	return r
}

func (m *ReportMaker) isLegal(one *paper) bool {
	if !one.examined {
		replayed, err := m.examiner.replay(one.HandIn)
		one.replay, one.examined, one.legal = replayed, true, err == nil
	}
	return one.legal
}

func (m *ReportMaker) rowOf(who person, papers []*paper) *row {
	if known := m.rows[who]; known != nil && slices.Equal(known.papers, papers) {
		return known
	}
	all := make([]submission, len(papers))
	for i, one := range papers {
		all[i] = one.submission
	}
	return &row{papers: papers, pupil: newPupil(all)}
}
