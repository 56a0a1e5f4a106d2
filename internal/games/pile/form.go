package pile

import (
	"lastone/engine"
	"lastone/internal/games/game"
	"lastone/internal/lang"
)

func form() game.Form {
	return game.Form{Order: []string{"level", "players", "first"}, Seat: "first", Advice: advise}
}

// advise describes the opponent without giving its rule away.
func advise(rules engine.Rules, word string) game.Advice {
	if word != "level" || !rules.HasComputer() {
		return game.Advice{}
	}
	if _, firstWins := rules.WinningTake(rules.Pile); rules.Level != engine.Perfect ||
		firstWins != (rules.First == engine.Computer) {
		return game.Advice{Remark: lang.T("level.about-" + lang.Key(rules.Level.String()))}
	}
	advice := game.Advice{
		Remark: lang.T("pile.unbeatable"),
		Offer:  lang.T("pile.let-it-start"), Changed: rules, Row: "first",
	}
	if advice.Changed.First = 1 - rules.First; rules.First == engine.Computer {
		advice.Offer = lang.T("pile.start-first")
	}
	return advice
}
