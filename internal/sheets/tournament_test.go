package sheets

import (
	"strings"
	"testing"

	"lastone/internal/lang"
)

func TestATournamentHasEveryoneInEachRoundAndNamesStayText(t *testing.T) {
	html := TournamentPage([]string{"<b>Ann & Bo", "Heron", "Lynx", "Otter", "ليلى"}, 3, lang.English())
	for _, name := range []string{"&lt;b&gt;Ann &amp; Bo", "Heron", "Lynx", "Otter", "ليلى"} {
		if count := strings.Count(html, name); count != 4 {
			t.Errorf("%s is there %d times, and not once for the wins and once for each round", name, count)
		}
	}
	if strings.Count(html, "Sits out") != 3 || !strings.Contains(html, "half a win") {
		t.Error("the sheet does not say who sits out, and what that counts for")
	}
}
