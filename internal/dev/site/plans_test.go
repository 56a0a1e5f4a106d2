package site

import (
	"fmt"
	"html"
	"path"
	"regexp"
	"strings"
	"testing"

	"lastone/engine"
	"lastone/internal/check"
	"lastone/internal/classroom"
	"lastone/internal/lang"
	"lastone/internal/options"
	"lastone/internal/taskwork"
)

// builtPlans has the page of each plan by its name, on one line.
func builtPlans(t *testing.T) map[string]string {
	t.Helper()
	built, plans := withoutGame(t), map[string]string{}
	for _, source := range teachSources() {
		page := strings.Join(strings.Fields(string(built[teachFolder+onSite(source, "")])), " ")
		if strings.Contains(page, ">The lesson</h2>") {
			plans[strings.TrimSuffix(path.Base(source), ".md")] = page
		}
	}
	if len(plans) != 6 {
		t.Fatalf("there are %d plans", len(plans))
	}
	return plans
}

func unfolded(page string) string {
	return regexp.MustCompile(`<details>.*?</details>`).ReplaceAllString(page, "")
}

func linked(t *testing.T, address string) options.Options {
	t.Helper()
	asked, err := options.FromAddress(html.UnescapeString(address))
	if err != nil {
		t.Fatalf("%s: %v", address, err)
	}
	return asked
}

func TestEachPlanHasOneHomeworkOnStopsThatNoLessonUses(t *testing.T) {
	usedBy := map[int]string{}
	for name, page := range builtPlans(t) {
		var homeworks []classroom.Task
		var stops []int
		for _, link := range regexp.MustCompile(`href="(\.\./\?[^"]*)"`).FindAllStringSubmatch(page, -1) {
			if asked := linked(t, link[1]); asked.Proposal.Stops != nil {
				homeworks, stops = append(homeworks, asked.Proposal), append(stops, asked.Proposal.Stops...)
			} else if asked.Stop > 0 {
				stops = append(stops, asked.Stop)
			}
		}
		for _, stop := range stops {
			if other, used := usedBy[stop]; used {
				t.Errorf("%s repeats stop %d of %s", name, stop, other)
			}
			usedBy[stop] = name
		}
		if len(homeworks) != 1 {
			t.Fatalf("%s has %d homeworks", name, len(homeworks))
		}
		task := homeworks[0]
		if _, checked := check.RulesFor(task.Check, nil, 0); !checked || task.Check != taskwork.TopicOf(task.Stops) {
			t.Errorf("the check of %s does not ask what its homework teaches: %+v", name, task)
		}
		for _, part := range []string{"Ages ", "<strong>Mathematics.</strong>"} {
			if !strings.Contains(unfolded(page), part) {
				t.Errorf("%s lacks %q", name, part)
			}
		}
	}
}

// opening words the solver's answer as the plans do.
func opening(t *testing.T, rules engine.Rules) string {
	t.Helper()
	match, err := engine.NewMatch(rules, "")
	if err != nil {
		t.Fatal(err)
	}
	var takes []string
	for _, move := range engine.MustSolver(rules).Winning(match.State()) {
		take := fmt.Sprint(move.Take)
		if rules.Piles != nil {
			take += fmt.Sprintf(" from %c", 'A'+move.Pile)
		}
		takes = append(takes, take)
	}
	if takes == nil {
		return "A trap"
	}
	return "Take " + strings.Join(takes, " or ")
}

func TestEachPositionInAFoldHasTheSolversAnswer(t *testing.T) {
	answers := regexp.MustCompile(`<td><a href="([^"]*)">[^<]*</a></td> <td>([^.,:<]*)`)
	for name, page := range builtPlans(t) {
		checked := 0
		for _, fold := range regexp.MustCompile(`<details>.*?</details>`).FindAllString(page, -1) {
			for _, row := range answers.FindAllStringSubmatch(fold, -1) {
				checked++
				if want := opening(t, linked(t, row[1]).Rules); row[2] != want {
					t.Errorf("%s: %s has %q, want %q", name, row[1], row[2], want)
				}
			}
		}
		if given := strings.Count(page, "<td>Take ") + strings.Count(page, "<td>A trap"); checked != given {
			t.Errorf("%s gives %d answers, of which %d are folded and checked", name, given, checked)
		}
	}
}

func diceClaims(t *testing.T) []string {
	t.Helper()
	picker, d6 := engine.MustPicker([]int{4, 6, 8, 12, 20}), engine.MustPicker([]int{6})
	if d6.Rolls(7, 6) >= d6.Rolls(4, 6) {
		t.Error("7 is no better a place than 4")
	}
	claims := []string{
		"7 is a better place than 4",
		fmt.Sprintf("about %.0f rolls", picker.Rolls(50, picker.Fastest(50))),
		fmt.Sprintf("takes about %.0f.", d6.Rolls(50, 6)),
	}
	for from, points := 2, 2; points < 50; points++ {
		if faces := picker.Fastest(points); faces != picker.Fastest(points+1) {
			claims, from = append(claims, fmt.Sprintf("d%d on %d to %d,", faces, from, points)), points+1
		}
	}
	return claims
}

func TestThePlansPatternsAreTheSolversAndAreFoldedAway(t *testing.T) {
	traps := func(game engine.Game, pile, most int, takes ...int) string {
		solver := engine.MustSolver(engine.Rules{Game: game, Pile: pile, Max: most, Takes: takes})
		return " " + lang.English().Say(lang.List(lang.Each(solver.Traps(), lang.Number)...))
	}
	claims := map[string][]string{
		"trick":      {traps(engine.Coins, 21, 3), traps(engine.Coins, 60, 9)},
		"bomb":       {traps(engine.Bomb, 22, 3), traps(engine.Bomb, 50, 9)},
		"new-tricks": {traps(engine.Coins, 17, 4, 1, 2, 4), traps(engine.Coins, 21, 4, 1, 3, 4)},
		"two-piles":  {"Two equal piles are a trap"},
		"chance":     diceClaims(t),
		"invent":     {traps(engine.Coins, 20, 4, 1, 4)},
	}
	giveaways := regexp.MustCompile(`(?i)mirror|symmetr|equal piles|multiples? of|fours|(make|up to) 4|\d is a trap|<img|<details `)
	plans := builtPlans(t)
	plans["index"] = strings.ReplaceAll(string(withoutGame(t)[teachFolder+"index.html"]), "\n", " ")
	for name, page := range plans {
		shown := unfolded(page)
		if found := giveaways.FindAllString(shown, -1); found != nil {
			t.Errorf("%s shows %q on the projector", name, found)
		}
		for _, claim := range claims[name] {
			if !strings.Contains(page, claim) || strings.Contains(shown, claim) {
				t.Errorf("%s does not say %q, in a fold only", name, claim)
			}
		}
	}
}
