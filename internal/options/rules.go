package options

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"lastone/engine"
	"lastone/internal/lang"
	"lastone/internal/talk"
	"lastone/internal/usertext"
)

func gameWords() []string {
	var words []string
	for _, game := range engine.Games() {
		words = append(words, game.String())
	}
	return words
}

// ruleFlags has a row for each of the games' parameters, with the names last. Games share a row where they
// allow the same values.
func ruleFlags() []flagSpec {
	var rules, names []flagSpec
	for _, game := range engine.Games() {
		for _, parameter := range game.Parameters() {
			if parameter.IsNames() {
				names = addCommand(names, ruleFlag(parameter), game.String())
				continue
			}
			rules = addCommand(rules, ruleFlag(parameter), game.String())
			if parameter.Word == oddsParameter {
				rules = addCommand(rules, ruleFlag(parameter), oddsCommand)
			}
		}
	}
	return append(rules, names...)
}

func addCommand(rows []flagSpec, flag flagSpec, command string) []flagSpec {
	i := slices.IndexFunc(rows, func(row flagSpec) bool {
		return row.name == flag.name && row.allowed.phrase == flag.allowed.phrase
	})
	if i < 0 {
		i, rows = len(rows), append(rows, flag)
	}
	if !slices.Contains(rows[i].commands, command) {
		rows[i].commands = append(rows[i].commands, command)
	}
	return rows
}

func ruleFlag(parameter engine.Parameter) flagSpec {
	flag := flagSpec{name: parameter.Word, meaning: parameter.Meaning, startsGame: true, isRule: true}
	parse := func(o *Options, value string) error { return parameter.Parse(&o.Rules, usertext.Clean(value)) }
	switch {
	case parameter.IsNames():
		flag.allowed, flag.freeText, flag.needsUTF8, flag.isNames = listOfNames(), true, true, true
		flag.set = func(o *Options, value string) bool { return setNames(o, parameter, value) }
	case parameter.IsList():
		flag.allowed = listOfNumbers(parameter)
		if parameter.Choices != nil {
			flag.allowed = listOfChoices(parameter.Choices)
		}
		flag.setList = func(o *Options, value string) error {
			if usertext.Clean(value) == "" { // which would only clear the list
				return flag.allowed.refuse(flag.name, value)
			}
			return parse(o, value)
		}
	case parameter.Choices != nil:
		flag.allowed = oneOf(parameter.Choices...)
		flag.set = func(o *Options, value string) bool { return parse(o, value) == nil }
	default:
		low := max(parameter.Low, 1) // for none, leave the flag out
		flag.allowed = numbersFrom(low, parameter.High)
		flag.set = func(o *Options, value string) bool {
			var number int
			return setNumber(&number, value, low, parameter.High) && parse(o, strconv.Itoa(number)) == nil
		}
	}
	if parameter.IsNumberOrList() {
		flag.setList = func(o *Options, value string) error {
			err := parse(o, value)
			if fault, ok := errors.AsType[*engine.Fault](err); ok && fault.Kind != "piles" {
				return flag.allowed.refuse(flag.name, value)
			}
			return err
		}
	}
	return flag
}

func setNames(o *Options, parameter engine.Parameter, value string) bool {
	texts := usertext.List(value)
	if len(texts) < parameter.Fewest(o.Rules) || len(texts) > engine.MaxPlayers {
		return false
	}
	names, err := usertext.Names(texts)
	o.Rules.Names = names
	return err == nil
}

// rulesToAsk returns a game's defaults, without those that are asked for.
func rulesToAsk(game engine.Game) engine.Rules {
	rules := engine.DefaultRules(game)
	for _, parameter := range game.Parameters() {
		if parameter.Asked {
			parameter.Set(&rules, 0)
		}
	}
	return rules
}

// withUsualAnswers fills in what is still to be asked for.
func withUsualAnswers(rules engine.Rules) engine.Rules {
	usual := engine.DefaultRules(rules.Game)
	for _, parameter := range rules.Game.Parameters() {
		if parameter.Asked && parameter.Applies(rules) && parameter.Get(rules) == 0 {
			parameter.Set(&rules, max(parameter.Get(usual), parameter.Low))
		}
	}
	return rules
}

// checkGame refuses rules and rolls that no answers to the remaining questions could make into a game.
func checkGame(rules engine.Rules, rolls []int) error {
	for _, parameter := range rules.Game.Parameters() {
		if parameter.Asked && parameter.Get(rules) == 0 {
			parameter.Set(&rules, parameter.High)
		} else if parameter.IsNames() && !rules.IsParty() {
			if err := checkNames(parameter, rules); err != nil {
				return err
			}
		}
	}
	_, err := engine.NewMatch(rules, "", rolls...)
	if fault, ok := errors.AsType[*engine.Fault](err); ok && fault.Word == "rolls" {
		return rollOutOfRange(rolls, fault.Low, fault.High)
	}
	return err
}

func rollOutOfRange(rolls []int, low, high int) error {
	roll, allowed := strconv.Itoa(slices.Max(rolls)), numbersFrom(low, high)
	if slices.Max(rolls) <= high {
		roll = strconv.Itoa(slices.Min(rolls))
	}
	return &talk.Refusal{
		Terminal: fmt.Sprintf("rolls must be %s, not %s", allowed.phrase, roll),
		Sentence: talk.Blame(allowed.sentence, "rolls", roll),
	}
}

func checkNames(names engine.Parameter, rules engine.Rules) error {
	switch count := names.Get(rules); {
	case !names.Applies(rules):
		return &talk.Refusal{
			Terminal: names.Word + " names two people, so it needs the level human",
			Sentence: lang.T("trouble.names-need-human"),
		}
	case count > names.High:
		return &talk.Refusal{
			Terminal: fmt.Sprintf("%s must be %d names in %s, not %d", names.Word, names.High, rules.Game, count),
			Sentence: lang.T("trouble.too-many-names").N(names.High).
				Raw("game", rules.Game.String()).Int("count", count),
		}
	}
	return nil
}
