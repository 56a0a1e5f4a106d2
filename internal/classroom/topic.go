package classroom

import "lastone/internal/lang"

// A Topic is what a closing check asks. Codes hold its number.
type Topic uint8

// The topics. Those from Doubling on need format 3.
const (
	CoinsRule Topic = iota
	BombRule
	OddTakes
	NoCopying
	TwoPiles
	ThreePiles
	FastestDie
	Doubling
	NoCheck
)

// Topics lists them all, in the order of the Journey.
func Topics() []Topic {
	return []Topic{CoinsRule, BombRule, FastestDie, OddTakes, NoCopying, Doubling, TwoPiles, ThreePiles, NoCheck}
}

// Name is a few words for a list.
func (t Topic) Name() lang.Text {
	return lang.T([...]lang.Key{
		CoinsRule: "class.topic-coins", BombRule: "class.topic-bomb", OddTakes: "class.topic-odd",
		NoCopying: "class.topic-nocopy", TwoPiles: "class.topic-two-piles", ThreePiles: "class.topic-three-piles",
		FastestDie: "class.topic-dice", Doubling: "class.topic-doubling", NoCheck: "class.topic-none",
	}[t])
}

// A Set is a ready-made task.
type Set struct {
	Word  string
	Name  lang.Text
	Stops []int
	Check Topic
}

// Sets lists one for each topic that has a check.
func Sets() []Set {
	return []Set{
		{"coins", lang.T("class.set-coins"), []int{1, 2, 3, 4, 5, 6}, CoinsRule},
		{"bomb", lang.T("class.set-bomb"), []int{7, 8, 9, 10, 14}, BombRule},
		{"odd", lang.T("class.set-odd"), []int{29, 30, 33, 34}, OddTakes},
		{"nocopy", lang.T("class.set-nocopy"), []int{36, 37, 38}, NoCopying},
		{"doubling", lang.T("class.topic-doubling"), []int{39, 40, 41}, Doubling},
		{"mirror", lang.T("class.set-mirror"), []int{43, 44, 45}, TwoPiles},
		{"bundles", lang.T("class.set-bundles"), []int{46, 47, 50, 51, 52}, ThreePiles},
		{"dice", lang.T("class.set-dice"), []int{12, 17, 18, 19, 20}, FastestDie},
	}
}
