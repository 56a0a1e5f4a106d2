package talk

import (
	"slices"
	"testing"

	"lastone/engine"
	"lastone/internal/journey"
	"lastone/internal/lang"
	"lastone/internal/usertext"
)

func seatsInSpanish(t *testing.T, match *engine.Match) (names []string) {
	t.Helper()
	info, _ := lang.Match("es")
	spanish, err := lang.Load(info)
	if err != nil {
		t.Fatal(err)
	}
	for seat := range match.Rules().Seats() {
		names = append(names, spanish.Say(Name(match.Rules(), engine.Seat(seat))))
	}
	return names
}

func TestOnlyNamesThatTheGameGivesAreTranslated(t *testing.T) {
	unnamed := "player " + usertext.DefaultName(1) + "\nplayer " + usertext.DefaultName(0)
	for headings, want := range map[string][]string{
		"game dice\n" + unnamed:                  {"Jugador 2", "Jugador 1"},
		"game dice\nplayer Fox\nplayer Owl":      {"Fox", "Owl"},
		"game dice\nplayer You\nplayer Player 6": {"You", "Player 6"},
		"game dice\ncomputers 2\nplayer jinx":    {"jinx", "Pip", "Eco"},
		"game dice\ncomputers 1\nlevel easy":     {"Tú", "Pip"},
		"game coins":                             {"Tú", "Máquina"},
		"game bomb\nlevel human\n" + unnamed:     {"Jugador 2", "Jugador 1"},
	} {
		match, err := engine.ParseRecord("lastone 2\n" + headings + "\nend")
		if err != nil {
			t.Fatal(err)
		}
		if got := seatsInSpanish(t, match); !slices.Equal(got, want) {
			t.Errorf("%q seats %q, want %q", headings, got, want)
		}
	}
}

func TestTheJourneysCharactersAreTranslated(t *testing.T) {
	whoLeads, _, _ := journey.Find(12)
	got, want := seatsInSpanish(t, whoLeads.Activities[2].Begin()), []string{"Zorro", "Búho", "Alce"}
	if !slices.Equal(got, want) {
		t.Errorf("the runners are %q, want %q", got, want)
	}
}
