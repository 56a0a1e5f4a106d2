package sheets

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"lastone/engine"
	"lastone/internal/classroom"
	"lastone/internal/codes"
	"lastone/internal/dev/pupils"
	"lastone/internal/games"
	"lastone/internal/ideas"
	"lastone/internal/lang"
)

// everyRules names each twist of each game, and the smallest and largest rules.
func everyRules() map[string]engine.Rules {
	dice := func(start int, faces ...int) engine.Rules {
		rules := engine.Rules{Game: engine.Dice, Start: start, Faces: slices.Max(faces), Names: []string{"A", "B"}}
		if len(faces) > 1 {
			rules.Dice = faces
		}
		return rules
	}
	all := map[string]engine.Rules{
		"least":       {Game: engine.Bomb, Pile: 2, Max: 2},
		"least-piles": {Game: engine.Coins, Pile: 2, Piles: []int{1, 1}, Max: 2, Twist: engine.Double},
		"most":        {Game: engine.Coins, Pile: 60, Max: 9},
		"most-two":    {Game: engine.Bomb, Pile: 60, Piles: []int{30, 30}, Max: 9},
		"most-four":   {Game: engine.Bomb, Pile: 60, Piles: []int{16, 16, 16, 12}, Max: 9, Twist: engine.NoCopy},
		"long":        {Game: engine.Bomb, Pile: 60, Max: 9, Twist: engine.Double},
		"dice-least":  dice(2, 1), "dice-near": dice(2, 6), "dice-most": dice(100, 1000),
		"dice-six": dice(100, 2, 4, 6, 12, 20, 100),
	}
	for _, g := range games.All() {
		for _, twist := range g.Form.Twists {
			rules := engine.DefaultRules(g.Kind)
			rules.Names = []string{"A", "B"}
			twist.Apply(&rules)
			all[g.Kind.String()+"-"+twist.Word] = rules
		}
	}
	return all
}

func numbersIn(text string) (numbers []int) {
	for _, digits := range regexp.MustCompile(`\d+`).FindAllString(text, -1) {
		n, _ := strconv.Atoi(digits)
		numbers = append(numbers, n)
	}
	return numbers
}

// solved is what a key should say of a position, with each take written by a format of its pile and size.
func solved(solver *engine.Solver, counts []int, last int, format string) lang.Text {
	state := engine.State{Last: last}
	for _, count := range counts {
		state.Left += count
	}
	if len(counts) > 1 {
		state.Piles = counts
	}
	return lang.Choices(lang.Each(solver.Winning(state), func(move engine.Move) lang.Text {
		if state.Piles == nil {
			return lang.Number(move.Take)
		}
		return lang.Raw(fmt.Sprintf(format, 'A'+move.Pile, move.Take))
	})...)
}

// The positions are read back from the words, as a pupil reads them.
func TestKeysAreTheSolvers(t *testing.T) {
	say := lang.English().Say
	for name, rules := range everyRules() {
		if rules.Game == engine.Dice {
			continue
		}
		paper, solver := games.Of(rules.Game).Paper(rules), engine.MustSolver(rules)
		for _, row := range paper.Table.Rows {
			for i, answer := range row.Answers {
				counts, head, last := numbersIn(say(row.Label)), numbersIn(say(paper.Table.Heads[i+1])), 0
				if rules.Twist == engine.NoTwist {
					counts = append(counts, head...)
				} else if head != nil {
					last = head[0]
				}
				want := say(solved(solver, counts, last, "%c%d"))
				if want == "" && slices.Max(counts) > 0 {
					want = "X"
				}
				if say(answer) != want {
					t.Errorf("%s: %v after %d has %q, want %q", name, counts, last, say(answer), want)
				}
			}
		}
		asked := map[string]bool{}
		for _, question := range paper.Ticket[:len(paper.Ticket)-1] {
			numbers, piles := append(numbersIn(say(question.Ask)), 0), max(len(rules.Piles), 1)
			want := "Take " + say(solved(solver, numbers[:piles], numbers[piles], "%[2]d from %[1]c")) + "."
			if want == "Take ." {
				want = "It is a trap: no take wins."
			}
			if say(question.Answer) != want || asked[say(question.Ask)] {
				t.Errorf("%s: %q has %q, want it once with %q", name, say(question.Ask), say(question.Answer), want)
			}
			asked[say(question.Ask)] = true
		}
		if len(asked) != 5 && rules.Pile > 2 {
			t.Errorf("%s has %d positions", name, len(asked))
		}
	}
}

func TestDiceKeysAreTheOdds(t *testing.T) {
	say := lang.English().Say
	for name, rules := range everyRules() {
		if rules.Game != engine.Dice {
			continue
		}
		paper := games.Of(rules.Game).Paper(rules)
		table, _ := rules.OddsTable()
		for _, row := range paper.Table.Rows {
			for i, answer := range row.Answers {
				a, b := numbersIn(say(row.Label))[0], numbersIn(say(paper.Table.Heads[i+1]))[0]
				odds, err := table.Odds(engine.State{Players: []engine.Player{{Points: a}, {Points: b}}})
				if err != nil {
					t.Fatal(name, err)
				}
				want := "="
				if lead := odds.Win[0] - odds.Win[1]; lead > 1e-9 {
					want = "A " + say(lang.Percent(odds.Alone[0]))
				} else if lead < -1e-9 {
					want = "B " + say(lang.Percent(odds.Alone[1]))
				}
				if say(answer) != want {
					t.Errorf("%s: %d against %d has %q, want %q", name, a, b, say(answer), want)
				}
			}
		}
		for _, question := range paper.Ticket {
			if question.Answer.Empty() {
				t.Errorf("%s: %q has no answer", name, say(question.Ask))
			}
		}
	}
	page := Sheet(Ticket, everyRules()["dice-classic"], lang.English())
	for _, want := range []string{"on 4 and roll 5", "On 9.", "A roll of 6.", "B is.", "A player on 7 is likelier"} {
		if !strings.Contains(page, want) {
			t.Errorf("the ticket lacks %q", want)
		}
	}
}

func TestAnswersAreOnlyOnTheKey(t *testing.T) {
	for kind, answer := range map[Kind]string{Table: "<td>X</td>", Ticket: "no take wins"} {
		sides := strings.Split(Sheet(kind, engine.DefaultRules(engine.Coins), lang.English()), "</section><section>")
		if len(sides) != 2 || strings.Contains(sides[0], answer) || !strings.Contains(sides[1], answer) {
			t.Errorf("%s does not keep %q for its second side", kind, answer)
		}
	}
}

const markupName = `<b>"Al" & co`

// classReport has a full class, a name and a title that look like markup, a repeat and a damaged code.
func classReport(t *testing.T) *classroom.Report {
	t.Helper()
	set := classroom.Sets()[0]
	task := classroom.Task{ID: 7, Title: "</title><b>Class 4", Stops: set.Stops, Check: set.Check}
	odd := pupils.Do(task, ideas.Guesses, markupName, 99).Code()
	cut := pupils.Do(task, ideas.Guesses, "<b>Sam", 98).Code()
	codes := []string{odd, odd, "<b>Sam " + codes.HandInKey + cut[:len(cut)/2]}
	for _, work := range pupils.Class(task, 27) {
		codes = append(codes, work.Code())
	}
	found, err := classroom.Find(strings.Join(codes, "\n\n"))
	if err != nil {
		t.Fatal(err)
	}
	return classroom.NewReport(task, found, lang.English())
}

func TestTheReportHasEveryoneAndNamesStayText(t *testing.T) {
	report := classReport(t)
	page := ReportPage(report, lang.English())
	if strings.Contains(page, "<b>") || strings.Count(page, "</title>") != 1 ||
		!strings.Contains(page, "&lt;b&gt;&quot;Al&quot; &amp; co") {
		t.Error("a name or the title became markup")
	}
	rows, remarks := strings.Count(page, `scope="row"`), strings.Count(page, "<li>")-len(report.Groups())
	if rows != 28 || remarks != 1 {
		t.Errorf("it has %d pupils and %d remarks", rows, remarks)
	}
	if empty := ReportPage(classroom.NewReport(report.Task, nil, lang.English()), lang.English()); !strings.Contains(empty, "0 pupils") {
		t.Error("an empty report does not say so")
	}
}
