package options

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"lastone/internal/lang"
	"lastone/internal/talk"
)

func TestPartiesAreSeated(t *testing.T) {
	for flags, want := range map[string]string{
		"-players Ann,Bo,Cy":                      "Ann Bo Cy",
		"-level human -players Ann,Bo,Cy":         "Ann Bo Cy",
		"-players Ann -computers 3":               "Ann Gobble Mimi Tick",
		"-computers 2":                            "You Gobble Mimi",
		"-players Ann -robots Mimi,gobble":        "Ann Mimi Gobble",
		"-robots tick -players Mimi -computers 3": "Mimi Tick Gobble Pip",
	} {
		o, err := FromArgs(strings.Fields("bomb " + flags))
		if err != nil || !o.Rules.IsParty() || !slices.Equal(o.Rules.SeatNames(), strings.Fields(want)) {
			t.Errorf("%s seats %v, %v", flags, o.Rules.SeatNames(), err)
		}
	}
}

func TestALinkSeatsAPartyAsFlagsDo(t *testing.T) {
	want, _ := FromArgs(strings.Fields("bomb -players Ann,Bo -computers 3 -robots mimi,pip -rolls 12"))
	got, err := FromAddress("/?game=bomb&players=Ann,Bo&computers=3&robots=mimi,pip&rolls=12")
	if err != nil || got.Rules.Seats() != 5 || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestImpossiblePartiesAreRefused(t *testing.T) {
	for args, want := range map[string]string{
		"bomb -players Ann,Bo":                    "-players names two people, so it needs the level human",
		"bomb -players Ann -computers 1":          "-players must be 3 to 5 at a party, counting people and computers together, not 2",
		"bomb -robots mimi":                       "-players must be 3 to 5 at a party",
		"bomb -players A,B,C -computers 3":        "-players must be 3 to 5 at a party",
		"bomb -players A,B,C,D,E,F":               "-players must be 2 to 5 names",
		"bomb -computers 5":                       "-computers must be 1 to 4",
		"bomb -computers 2 -robots pip,mimi,doze": "-computers must be 3 to 4, not 2",
		"bomb -robots mimi,mimi":                  "-robots must be 1 to 4 different robots",
		"bomb -robots mimi,hal":                   `-robots must be gobble, mimi, tick, pip, jinx, echo, doze or overlord, not "hal"`,
		"bomb -robots= -computers 2":              "-robots must be any of gobble,",
		"bomb -robots mimi,pip -players Pip":      `-player must be a name of its own, not "Pip"`,
		"bomb -computers 2 -level easy":           "-level is the opponent in a game for two",
		"bomb -players A,B,C -level mimi":         "-level is the opponent in a game for two",
		"bomb -computers 2 -rolls 9,7":            "-rolls must be 8 to 20, not 7",
		"bomb -computers 2 -rolls 21":             "-rolls must be 8 to 20, not 21",
		"bomb -computers 2 -front robot":          "-front has two sides",
		"coins -computers 2":                      "-computers is for dice and bomb, not for coins",
		"dice -robots mimi":                       "-robots is for bomb, not for dice",
	} {
		_, err := FromArgs(strings.Fields(args))
		if err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", args, err, want)
		} else if reflect.DeepEqual(talk.Trouble(err), lang.T("trouble.unknown")) {
			t.Errorf("%s has no sentence for a link", args)
		}
	}
}
