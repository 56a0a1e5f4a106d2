package engine

import (
	"errors"
	"slices"
	"testing"
)

func TestDefaultsFollowTheOtherRules(t *testing.T) {
	for text, want := range map[string]int{
		"coins twist=double": MaxMax, "coins twist=double max=3": 3, "bomb takes=1,2 twist=double": 2, "coins twist=nocopy": 3,
	} {
		if got := rulesOf(t, text).Max; got != want {
			t.Errorf("%s has a largest take of %d, want %d", text, got, want)
		}
	}
	for text, want := range map[string]Level{"dice computers=1": Normal, "dice level=easy computers=1": Easy} {
		if got := rulesOf(t, text).Level; got != want {
			t.Errorf("%s has the level %s, want %s", text, got, want)
		}
	}
}

func TestAParameterCannotBeGivenWithTheOneItReplaces(t *testing.T) {
	for _, game := range Games() {
		for _, p := range game.Parameters() {
			if p.insteadOf == "" {
				continue
			}
			if !slices.ContainsFunc(game.Parameters(), func(other Parameter) bool { return other.Word == p.insteadOf }) {
				t.Errorf("%s of %s replaces %s, which the game lacks", p.Word, game, p.insteadOf)
			}
			_, err := DefaultRules(game).Settled([]string{p.insteadOf, p.Word})
			if fault, ok := errors.AsType[*Fault](err); !ok || fault.Kind != "clash" || fault.Word != p.Word {
				t.Errorf("%s with %s gives %v", p.Word, p.insteadOf, err)
			}
		}
	}
}
