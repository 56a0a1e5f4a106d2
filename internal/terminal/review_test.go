package terminal

import (
	"fmt"
	"math"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"lastone/engine"
)

// drawTwisted returns valid rules for coins or bomb with at least one twist.
func drawTwisted(random *rand.Rand) engine.Rules {
	for {
		rules := engine.DefaultRules([]engine.Game{engine.Coins, engine.Bomb}[random.IntN(2)])
		rules.Level, rules.Names = engine.Human, []string{"Ann", "Bo"}
		rules.Pile, rules.Max, rules.Twist = 2+random.IntN(30), 2+random.IntN(8), engine.Twist(random.IntN(3))
		if random.IntN(2) == 0 {
			rules.Pile = 0
			for range 2 + random.IntN(3) {
				size := 1 + random.IntN(10)
				rules.Piles, rules.Pile = append(rules.Piles, size), rules.Pile+size
			}
		}
		if random.IntN(2) == 0 && rules.Max > 2 {
			rules.Takes = []int{1}
			for take := 3; take <= rules.Max; take++ {
				if take == rules.Max || random.IntN(2) == 0 {
					rules.Takes = append(rules.Takes, take)
				}
			}
		}
		if rules.Twisted() {
			return rules
		}
	}
}

func playAtRandom(t *testing.T, rules engine.Rules, random *rand.Rand) *engine.Match {
	t.Helper()
	match, err := engine.NewMatch(rules, fmt.Sprint(random.Int()))
	for err == nil && !match.State().Over() {
		if legal := match.Legal(); rules.IsComputer(match.State().Turn) {
			_, err = match.Reply()
		} else {
			_, err = match.Play(legal[random.IntN(len(legal))])
		}
	}
	if err != nil {
		t.Fatalf("%+v: %v", rules, err)
	}
	return match
}

func lineStarting(lines []string, start string) (rest string) {
	for _, line := range lines {
		if rest, found := strings.CutPrefix(line, start); found {
			return rest
		}
	}
	return ""
}

// numbersIn reads the numbers in a text, with "1-3" for 1, 2 and 3.
func numbersIn(text string) (numbers []int) {
	for _, span := range regexp.MustCompile(`(\d+)(?:-(\d+))?`).FindAllStringSubmatch(text, -1) {
		low, _ := strconv.Atoi(span[1])
		high, _ := strconv.Atoi(span[2])
		for n := low; n <= max(low, high); n++ {
			numbers = append(numbers, n)
		}
	}
	return numbers
}

func TestPromptsOfferJustTheLegalTakes(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 100 {
		rules := drawTwisted(random)
		match, script := playAtRandom(t, rules, random), scriptOf(rules)
		for match.Undo() {
			var offered []engine.Move
			for offer := range strings.SplitSeq(script.Prompt(match.State()), "; ") {
				_, letter, _ := strings.Cut(offer, " from ")
				for _, take := range numbersIn(offer) {
					offered = append(offered, engine.Move{Pile: int((letter + "A")[0] - 'A'), Take: take})
				}
			}
			if !slices.Equal(offered, match.Legal()) {
				t.Fatalf("%+v: %q, but %v are legal", rules, script.Prompt(match.State()), match.Legal())
			}
		}
	}
}

func TestTwistedReviewsAgreeWithTheSolver(t *testing.T) {
	random, pairings := rand.New(rand.NewPCG(3, 4)), 0
	for range 300 {
		rules := drawTwisted(random)
		match, solver := playAtRandom(t, rules, random), engine.MustSolver(rules)
		lines := scriptOf(rules).Review(match, true)
		checkVerdicts(t, match, solver, lines)
		if lineStarting(lines, "Split each pile") != "" {
			pairings++
			checkPairingRule(t, match, solver, lines)
		} else {
			checkTraps(t, rules, solver, lineStarting(lines, "The smallest traps: "))
		}
		told, withheld := strings.Join(lines, "\n"), strings.Join(scriptOf(rules).Review(match, false), "\n")
		if t.Failed() || strings.Contains(told, "add up") || strings.Contains(withheld, "trap") {
			t.Fatalf("%+v:\n%s", rules, told)
		}
	}
	if pairings < 10 {
		t.Errorf("the pairing rule was told only %d times", pairings)
	}
}

func checkVerdicts(t *testing.T, match *engine.Match, solver *engine.Solver, lines []string) {
	t.Helper()
	script, answer := scriptOf(match.Rules()), ""
	for i := range match.Len() {
		winning, step, verdict := solver.Winning(match.StateAt(i)), match.Step(i), "gave a forced win away."
		switch {
		case len(winning) == 0:
			verdict = "no forced win to keep."
		case slices.Contains(winning, step.Move()):
			verdict = "kept a forced win."
		case step.Seat != match.State().Winners[0]:
			answer = ""
			for _, move := range winning {
				answer += script.Write(move) + ", "
			}
		}
		if !strings.HasSuffix(lines[1+i], verdict) {
			t.Errorf("move %d: want %s", i+1, verdict)
		}
	}
	if told := lineStarting(lines, "The answer there: Take "); strings.NewReplacer(" or ", ", ", ".", ", ").
		Replace(told) != answer {
		t.Errorf("the answer is %s", answer)
	}
}

// checkPairingRule follows the review's words at every position of a game.
func checkPairingRule(t *testing.T, match *engine.Match, solver *engine.Solver, lines []string) {
	t.Helper()
	group := append(numbersIn(lineStarting(lines, "First ignore")), math.MaxInt)[0]
	for i := range match.Len() {
		unpaired, largest := 0, 0
		for _, size := range match.StateAt(i).Piles {
			unpaired, largest = unpaired^size%group, max(largest, size%group)
		}
		isTrap := unpaired == 0
		if largest <= 1 && lineStarting(lines, "But when") != "" {
			isTrap = unpaired == 1
		}
		if isTrap != (len(solver.Winning(match.StateAt(i))) == 0) {
			t.Errorf("the rule is wrong about %v", match.StateAt(i).Piles)
		}
	}
}

func checkTraps(t *testing.T, rules engine.Rules, solver *engine.Solver, told string) {
	t.Helper()
	if rules.Piles == nil && rules.Twist == engine.NoTwist {
		want := slices.DeleteFunc(slices.Clone(solver.Traps()), func(trap int) bool { return trap == rules.Pile })
		if !slices.Equal(numbersIn(told), want[:min(len(want), 6)]) {
			t.Errorf("the traps are %v", want)
		}
		return
	}
	for _, trap := range strings.FieldsFunc(told, func(r rune) bool { return r == ';' }) {
		sizes, after, _ := strings.Cut(trap, " after ")
		// The order of the piles changes nothing, so they are tried under rules with room for any.
		roomy, state := rules, engine.State{}
		for _, size := range numbersIn(sizes) {
			state.Left += size
		}
		if rules.Piles != nil {
			state.Piles = append(numbersIn(sizes), 0)[:max(len(numbersIn(sizes)), 2)]
			roomy.Piles, roomy.Pile = nil, 0
			for _, size := range state.Piles {
				roomy.Piles, roomy.Pile = append(roomy.Piles, size+1), roomy.Pile+size+1
			}
			solver = engine.MustSolver(roomy)
		}
		for take := 1; take <= rules.Max; take++ {
			if rules.Twist != engine.NoTwist {
				state.Last = take
			}
			claimed := !strings.HasPrefix(after, "taking") || slices.Contains(numbersIn(after), take)
			possible := rules.Takes == nil || slices.Contains(rules.Takes, take)
			if possible && claimed != (len(solver.Winning(state)) == 0) {
				t.Errorf("%q is wrong after taking %d", trap, take)
			}
		}
	}
}

// The rolls that a player makes and still needs are those expected at the start, plus slow picks, plus bad luck.
func TestDiceReviewsAccountForEveryRoll(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	summary := regexp.MustCompile(`^(?:slow picks cost (?:under )?(\S+) rolls|every pick was the fastest), ` +
		`and (good|bad) luck \w+ (?:under )?(\S+) rolls\.$`)
	for range 40 {
		rules := engine.DefaultRules(engine.Dice)
		rules.Faces, rules.Start = 7+random.IntN(14), 2+random.IntN(50)
		rules.Dice = []int{2 + random.IntN(4), 6, rules.Faces}
		match, picker := playAtRandom(t, rules, random), engine.MustPicker(rules.Dice)
		lines := scriptOf(rules).Review(match, true)
		review := strings.Join(lines, "\n")
		for i := range match.Len() {
			step := match.Step(i)
			fastest := picker.Fastest(step.From)
			pick := fmt.Sprintf("Slow pick in turn #%d: %s picked ", i/2+1, rules.Names[step.Seat])
			slow := picker.Rolls(step.From, step.Faces) > picker.Rolls(step.From, fastest)+1e-9
			if strings.HasSuffix(lineStarting(lines, pick), fmt.Sprintf("was the d%d.", fastest)) != slow {
				t.Errorf("roll %d, slow: %t", i, slow)
			}
		}
		for _, player := range match.State().Players {
			told := summary.FindStringSubmatch(lineStarting(lines, player.Name+": "))
			picks, _ := strconv.ParseFloat("0"+told[1], 64)
			luck, _ := strconv.ParseFloat(map[string]string{"good": "-"}[told[2]]+told[3], 64)
			extra := float64(match.Len()/2) - picker.Rolls(rules.Start, picker.Fastest(rules.Start))
			if player.Points > 1 {
				extra += picker.Rolls(player.Points, picker.Fastest(player.Points))
			}
			if math.Abs(picks+luck-extra) > 0.021 {
				t.Errorf("%s needs %.2f rolls more than expected", player.Name, extra)
			}
		}
		withheld := strings.Join(scriptOf(rules).Review(match, false), "\n")
		if t.Failed() || strings.Contains(review, "best") || strings.Contains(withheld, "fastest was") {
			t.Fatalf("%+v:\n%s", rules, review)
		}
	}
}

func TestTheTrickyComputerIsPerfectFromTheCountThatTheReviewGives(t *testing.T) {
	random, slips := rand.New(rand.NewPCG(7, 8)), 0
	for range 300 {
		rules := drawTwisted(random)
		rules.Level, rules.Names = engine.Tricky, nil
		match := playAtRandom(t, rules, random)
		awake := numbersIn(lineStarting(scriptOf(rules).Review(match, true), "The computer takes by chance until"))[0]
		for i := range match.Len() {
			if step := match.Step(i); step.Seat == engine.Computer && engine.MustSolver(rules).Judge(match.Step(i)) == engine.GaveAway {
				if step.From <= awake {
					t.Fatalf("%+v: it slipped with %d left", rules, step.From)
				} else if step.From == awake+1 {
					slips++
				}
			}
		}
	}
	if slips == 0 {
		t.Error("it never slips just above the count")
	}
}
