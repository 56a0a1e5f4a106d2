package screen

import "lastone/engine"

// WithRules adds a game and its house rules, but for the names.
func (b Bookmark) WithRules(rules engine.Rules) Bookmark {
	b = b.With("game", rules.Game.String())
	for _, p := range rules.Game.Parameters() {
		if !p.IsNames() && p.Applies(rules) && p.Text(rules) != "" {
			b = b.With(p.Word, p.Text(rules))
		}
	}
	return b
}

// Rules reads what WithRules added. A value that cannot be read leaves the usual one.
func (b Bookmark) Rules() engine.Rules {
	kind, _ := engine.ParseGame(b.Values.Get("game"))
	rules := engine.DefaultRules(kind)
	for _, p := range kind.Parameters() {
		if changed := rules; !p.IsNames() && b.Values.Has(p.Word) && p.Parse(&changed, b.Values.Get(p.Word)) == nil {
			rules = changed
		}
	}
	return rules
}
