package engine_test

import (
	"fmt"
	"log"

	"lastone/engine"
)

// A person who always takes 1 meets the perfect computer, and the game is passed on as a code.
func Example() {
	rules := engine.DefaultRules(engine.Coins)
	rules.Level, rules.Pile = engine.Perfect, 6
	match, err := engine.NewMatch(rules, "any seed")
	if err != nil {
		log.Fatal(err)
	}
	for state := match.State(); !state.Over(); state = match.State() {
		var step engine.Step
		if rules.IsComputer(state.Turn) {
			step, err = match.Reply()
		} else {
			step, err = match.Play(engine.Move{Take: 1})
		}
		if err != nil {
			log.Fatal(err)
		}
		fmt.Printf("%s: %d taken, %d left\n", state.Players[step.Seat].Name, step.Taken(), step.To)
	}

	shared, err := engine.ParseCode(match.Code())
	if err != nil {
		log.Fatal(err)
	}
	end := shared.State()
	fmt.Println("Winner:", end.Players[end.Winners[0]].Name)
	// Output:
	// Computer: 2 taken, 4 left
	// You: 1 taken, 3 left
	// Computer: 3 taken, 0 left
	// Winner: Computer
}
