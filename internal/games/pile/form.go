package pile

import (
	"slices"

	"lastone/engine"
	"lastone/internal/games/game"
	"lastone/internal/gfx/canvas"
	"lastone/internal/gfx/geom"
	"lastone/internal/lang"
	"lastone/internal/robots"
	"lastone/internal/ui"
)

func form(kind engine.Game) game.Form {
	paint := map[engine.Game]func(*ui.Frame, piece){engine.Coins: drawCoin, engine.Bomb: drawPebble}[kind]
	var party *game.Party
	if kind == engine.Bomb {
		party = partyForm()
	}
	return game.Form{
		Front: []string{"level", "players"}, Seat: "first", Twists: twists(kind, paint), Party: party, ByLink: true,
		Levels: []engine.Level{
			engine.Easy, engine.Normal, engine.Gobble, engine.Mimi, engine.Tick, engine.Tricky, engine.Perfect, engine.Human,
		},
		IsTwisted: engine.Rules.Twisted, Numbers: pileRows, Chips: takeChips, Advice: advise,
	}
}

func twists(kind engine.Game, paint func(*ui.Frame, piece)) []game.Twist {
	twist := func(word string, name lang.Text, chosen engine.Rules, rows ...sketchRow) game.Twist {
		return game.Twist{
			Word: word, Name: name,
			Apply: func(r *engine.Rules) {
				r.Pile, r.Piles, r.Max, r.Takes, r.Twist = chosen.Pile, chosen.Piles, chosen.Max, chosen.Takes, chosen.Twist
			},
			Picture: func(f *ui.Frame, r geom.Rect) { drawSketch(f, r, paint, rows) },
		}
	}
	classic := engine.DefaultRules(kind)
	return []game.Twist{
		twist("classic", lang.T("twist.classic"), classic, sketchRow{pieces: 4}, sketchRow{pieces: 4},
			sketchRow{pieces: 4}),
		twist("odd", lang.T("twist.odd"), engine.Rules{Pile: 18, Max: 4, Takes: []int{1, 3, 4}},
			sketchRow{1, canvas.Tick}, sketchRow{2, canvas.Cross}, sketchRow{3, canvas.Tick}),
		twist("nocopy", lang.T("twist.nocopy"), engine.Rules{Pile: 18, Max: 3, Twist: engine.NoCopy},
			sketchRow{2, canvas.Tick}, sketchRow{2, canvas.Cross}),
		twist("double", lang.T("twist.double"), engine.Rules{Pile: 18, Max: engine.MaxMax, Twist: engine.Double},
			sketchRow{1, canvas.Next}, sketchRow{2, canvas.Next}, sketchRow{pieces: 4}),
		twist("two", lang.T("twist.two-piles"), engine.Rules{Pile: 13, Max: engine.MaxMax, Piles: []int{5, 8}},
			sketchRow{2, canvas.Bars}, sketchRow{4, canvas.Bars}),
		twist("three", lang.T("twist.three-piles"), engine.Rules{Pile: 15, Max: engine.MaxMax, Piles: []int{3, 5, 7}},
			sketchRow{2, canvas.Bars}, sketchRow{3, canvas.Bars}, sketchRow{4, canvas.Bars}),
	}
}

// pileRows asks how many piles there are, and then for each one's size.
func pileRows(rules engine.Rules, word string) []game.Number {
	const mostPiles, newPile = 4, 5
	if word != "pile" && rules.IsParty() {
		return game.SeatRows(word, len(rules.Names), rules.Computers, engine.MinParty, seatParty)
	} else if word != "pile" {
		return nil
	}
	sizes := countsOf(openingOf(rules))
	rows := []game.Number{{
		Word: "piles", Label: lang.T("twist.piles"), Value: len(sizes), Low: 1, High: mostPiles,
		Set: func(r *engine.Rules, n int) { setPiles(r, slices.Concat(sizes, slices.Repeat([]int{newPile}, n))[:n]) },
	}}
	for i, size := range sizes {
		row := game.Number{
			Word: "pile" + pileName(i), Label: lang.T("twist.pile").With("letter", letter(i)), Value: size, Low: 1,
			High: engine.MaxPile - len(sizes) + 1,
			Set:  func(r *engine.Rules, n int) { setPiles(r, slices.Replace(slices.Clone(sizes), i, i+1, n)) },
		}
		if len(sizes) == 1 {
			row.Word, row.Low, row.Label = word, engine.MinPile, lang.T("rule."+lang.Key(rules.Game.String()+"-pile"))
		}
		rows = append(rows, row)
	}
	return rows
}

func setPiles(rules *engine.Rules, sizes []int) {
	rules.Pile, rules.Piles = 0, sizes
	for _, size := range sizes {
		rules.Pile += size
	}
	if len(sizes) == 1 {
		rules.Pile, rules.Piles = max(rules.Pile, engine.MinPile), nil
	}
}

func takeChips(rules engine.Rules, word string) (offered, chosen []int) {
	if word != "takes" {
		return nil, nil
	}
	for n := 1; n <= engine.MaxMax; n++ {
		offered = append(offered, n)
	}
	if rules.Takes != nil {
		return offered, rules.Takes
	}
	return offered, offered[:rules.Max]
}

// advise says whether the robot that never slips can be beaten from this start.
func advise(rules engine.Rules, word string, hints bool) game.Advice {
	if word != "level" || rules.Level != engine.Perfect || !hints || rules.Validate() != nil {
		return game.Advice{}
	}
	firstWins := len(engine.MustSolver(rules).Winning(openingOf(rules))) > 0
	if firstWins != (rules.First == engine.Computer) {
		return game.Advice{Remark: lang.T("twist.beatable")}
	}
	advice := game.Advice{Remark: lang.T("twist.unbeatable"), Offer: lang.T("twist.let-it-start"), Changed: rules}
	advice.Changed.First = 1 - rules.First
	if rules.First == engine.Computer {
		advice.Offer = lang.T("twist.start-first")
	}
	return advice
}

func robot(rules engine.Rules, _ engine.Seat) robots.Robot {
	if rules.Level == engine.Normal && rules.Game == engine.Bomb {
		return robots.Echo
	}
	return map[engine.Level]robots.Robot{
		engine.Easy: robots.Pip, engine.Normal: robots.Jinx, engine.Gobble: robots.Gobble, engine.Mimi: robots.Mimi,
		engine.Tick: robots.Tick, engine.Tricky: robots.Doze, engine.Perfect: robots.Overlord,
	}[rules.Level]
}
