package classbook_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"lastone/internal/classbook"
	"lastone/internal/classroom"
	"lastone/internal/dev/pupils"
	"lastone/internal/ideas"
	"lastone/internal/lang"
)

// weeks builds a class's progress one task at a time.
type weeks struct {
	class   classbook.Class
	columns []classbook.Column
}

func weeksOf(names ...string) *weeks {
	return &weeks{class: classbook.Class{ID: 0x5eed, Name: "4B", Pupils: names}}
}

// plays gives each pupil's idea. A name with a plus is a pair's.
type plays map[string]ideas.Idea

func (w *weeks) set(topic classroom.Topic, work plays, only ...string) *weeks {
	set := classroom.Sets()[slices.IndexFunc(classroom.Sets(), func(s classroom.Set) bool { return s.Check == topic })]
	task := classroom.Task{ID: classroom.TaskID(len(w.columns) + 1), Title: set.Word, Stops: set.Stops, Check: topic}
	return w.add(task, work, only)
}

func (w *weeks) add(task classroom.Task, work plays, only []string) *weeks {
	var found []classroom.Found
	for names, idea := range work {
		handIn := pupils.Do(task, idea, "", 1).HandIn
		handIn.Name, handIn.Partner, _ = strings.Cut(names, "+")
		found = append(found, classroom.Restore(handIn.Code())...)
	}
	w.class.Assign(classbook.Assignment{Task: task.ID, Date: w.today(), For: only})
	w.columns = append(w.columns, w.class.Column(task, classroom.NewReport(task, found, lang.English())))
	return w
}

func (w *weeks) today() time.Time {
	return time.Date(2026, time.November, 3+7*len(w.columns), 0, 0, 0, 0, time.UTC)
}

func (w *weeks) shown(display classbook.Display) *classbook.Progress {
	return classbook.NewProgress(w.class, w.columns, display, lang.English())
}

func labelsOf(p *classbook.Progress) (labels []string) {
	for _, row := range p.Rows {
		labels = append(labels, lang.English().Say(row.Label))
	}
	return labels
}

const knows, greedy = ideas.HasTheRule, ideas.TakesTheMost

func TestTheExportTellsEveryKindOfCellApartAndKeepsNamesAsText(t *testing.T) {
	w := weeksOf("Wren", "=2*3", "Newt", "Ibis").
		set(classroom.CoinsRule, plays{"Wren+Newt": knows, "=2*3": greedy}).
		set(classroom.CoinsRule, plays{"=2*3": knows}, "=2*3", "Ibis")
	want := "\ufeffName;coins · 3 Nov 2026;coins · 10 Nov 2026;What the latest moves show\r\n" +
		"'=2*3;Needs help;Has the rule;Has the rule. Up from last time\r\n" +
		"Ibis;Nothing handed in;Nothing handed in;Nothing handed in\r\n" +
		"Newt;Has the rule · Worked as a pair;Not set this task;Has the rule, and the stretch too · Worked as a pair\r\n" +
		"Wren;Has the rule · Worked as a pair;Not set this task;Has the rule, and the stretch too · Worked as a pair\r\n"
	if got := w.shown(classbook.Display{}).CSV(lang.English(), ';'); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestUpIsClaimedOnlyOfOwnWorkUnderOneRule(t *testing.T) {
	for name, c := range map[string]struct {
		topic classroom.Topic
		work  plays
		want  string
	}{
		"same rule":     {classroom.CoinsRule, plays{"Wren": knows}, "Has the rule. Up from last time"},
		"another rule":  {classroom.BombRule, plays{"Wren": knows}, "Has the rule, and the stretch too"},
		"in a pair":     {classroom.CoinsRule, plays{"Wren+Newt": knows}, "Has the rule, and the stretch too · Worked as a pair"},
		"no better":     {classroom.CoinsRule, plays{"Wren": greedy}, "Takes the most"},
		"missing":       {classroom.CoinsRule, plays{"Newt": knows}, "Nothing handed in. Before: Takes the most"},
		"not collected": {classroom.CoinsRule, nil, "Takes the most"},
	} {
		w := weeksOf("Wren", "Newt").set(classroom.CoinsRule, plays{"Wren": greedy}).set(c.topic, c.work)
		if got := lang.English().Say(w.shown(classbook.Display{}).Rows[1].Latest); got != c.want {
			t.Errorf("%s: %q, want %q", name, got, c.want)
		}
	}
}

func TestRowsSortByNameAndByAnyTask(t *testing.T) {
	w := weeksOf("Sam 10", "ava", "Sam 2", "Zoe").
		set(classroom.CoinsRule, plays{"Zoe": greedy, "Sam 10": knows, "Sam 2": knows}).set(classroom.BombRule, nil)
	for order, want := range map[classbook.Order]string{
		{}:                                      "ava,Sam 2,Sam 10,Zoe",
		{Reversed: true}:                        "Zoe,Sam 10,Sam 2,ava",
		{ByTask: true, Task: 1}:                 "Zoe,Sam 2,Sam 10,ava",
		{ByTask: true, Task: 1, Reversed: true}: "Sam 2,Sam 10,Zoe,ava",
	} {
		if got := strings.Join(labelsOf(w.shown(classbook.Display{Order: order})), ","); got != want {
			t.Errorf("%+v gives %s, want %s", order, got, want)
		}
	}
}

func TestAHiddenRowIsAsLikelyToStandAnywhere(t *testing.T) {
	w := weeksOf("Ava", "Ben", "Cy", "Di").set(classroom.CoinsRule, plays{"Ava": knows})
	var places [4]int
	for id := range classbook.ClassID(400) {
		w.class.ID = id
		rows := w.shown(classbook.Display{NamesHidden: true}).Rows
		places[slices.IndexFunc(rows, func(row classbook.Row) bool { return row.Cells[0].Work != nil })]++
	}
	if slices.Min(places[:]) < 70 {
		t.Errorf("over many classes, the first on the list stands in each place %v times", places)
	}
}
