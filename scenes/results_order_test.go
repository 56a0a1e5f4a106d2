package scenes

import (
	"slices"
	"strings"
	"testing"
)

func TestResultsListPeopleAsTheLanguageSortsThem(t *testing.T) {
	t.Parallel()
	r := launch(t, "dice -faces 1 -start 2 -players Zoé,P10,Émile,P2").do(". A . Esc R . 2")
	var names []string
	for _, line := range r.drawn() {
		if name, found := strings.CutPrefix(line, "First to One: "); found {
			names = append(names, name)
		}
	}
	if !slices.Equal(names, []string{"Émile", "P2", "P10", "Zoé"}) {
		t.Errorf("the order is %q", names)
	}
}
