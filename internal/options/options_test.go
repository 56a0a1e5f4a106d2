package options

import (
	"reflect"
	"strings"
	"testing"

	"lastone/engine"
	"lastone/internal/classroom"
)

func TestFlagsAndAddressesAgree(t *testing.T) {
	for _, c := range []struct {
		args, address string
		want          Options
	}{
		{"", "/", Options{}},
		{"", "/?fbclid=x&text", Options{}},
		{"bomb", "/?game=bomb&utm=a;b&x=100%", Options{Command: Play, Rules: engine.DefaultRules(engine.Bomb)}},
		{"--level=Easy -pile 9 coins -max +5 -first you -hints off",
			"/?game=coins&level=easy&pile=9&max=5&first=you&hints=off",
			Options{Command: Play, Fresh: true, HintsOff: true,
				Rules: engine.Rules{Game: engine.Coins, Level: engine.Easy, Pile: 9, Max: 5}}},
		{"dice -faces 8 -players Sam,,Sam -seed -x -rolls 7,8 -echo",
			"/?game=dice&faces=8&players=Sam,,Sam&seed=-x&rolls=7,8&echo",
			Options{Command: Play, Fresh: true, Seed: "-x", HasSeed: true, Rolls: []int{7, 8}, Echo: true,
				Rules: engine.Rules{Game: engine.Dice, Faces: 8, Start: 50,
					Names: []string{"Sam", "Player 2", "Sam (2)"}}}},
		{"replay #Replay%3D0A", "/#Replay%3D0A", Options{Command: Replay, Source: "#Replay%3D0A"}},
		{"-lesson 3", "/?lesson=3", Options{Stop: 3, Fresh: true}},
		{"-lesson 3 -front Robot", "/?lesson=3&front=robot.", Options{Stop: 3, Fresh: true, Front: Robot}},
		{"-front halves", "/?front=halves&title=Maths&check=1", Options{Front: Halves}},
		{"bomb -front halves", "/?game=bomb&amp;front=halves",
			Options{Command: Play, Front: Halves, Rules: engine.DefaultRules(engine.Bomb)}},
		{"-tournament", "/?tournament", Options{Tournament: true}},
		{"-stops 10,14", "/?stops=10%2C14", Options{Proposal: classroom.Task{Stops: []int{10, 14}, Check: classroom.BombRule}}},
		{"-title Why? -check none -stops 5 -hints off", "/?title=Why%3F&stops=5&check=NONE&hints=off", Options{HintsOff: true,
			Proposal: classroom.Task{Title: "Why?", Stops: []int{5}, Check: classroom.NoCheck, HintsOff: true}}},
		{"-lesson ٣", "/?lesson=%D9%A3", Options{Stop: 3, Fresh: true}},
		{"coins -pile ١٤ -max ۵ -rolls ٢،३", "/?game=coins&pile=%D9%A1%D9%A4&max=۵&rolls=٢،३",
			Options{Command: Play, Fresh: true, Rolls: []int{2, 3}, Rules: engine.Rules{
				Game: engine.Coins, Level: engine.Normal, Pile: 14, Max: 5, First: engine.Computer}}},
		{"replay #replay=0A", "/?game=dice#replay=0A", Options{Command: Replay, Source: "#replay=0A"}},
	} {
		if got, err := FromArgs(strings.Fields(c.args)); err != nil || !reflect.DeepEqual(got, c.want) {
			t.Errorf("%s: got %+v, %v", c.args, got, err)
		}
		if got, err := FromAddress(c.address); err != nil || !reflect.DeepEqual(got, c.want) {
			t.Errorf("%s: got %+v, %v", c.address, got, err)
		}
	}
}

func TestErrorsNameTheFlagAndWhatIsAllowed(t *testing.T) {
	for args, want := range map[string]string{
		"coins -pile 61":                             `-pile must be 2 to 60, not "61"`,
		"coins -pile":                                "-pile needs a value: 2 to 60",
		"bomb -level hard":                           `-level must be easy, normal, tricky, perfect, human, gobble, mimi or tick, not "hard"`,
		"coins -faces 6":                             "-faces is for dice and odds, not for coins",
		"-level easy":                                "-level is for coins, bomb and dice, not for the menu",
		"coins -rolls 1,4":                           "-rolls must be 1 to 3, not 4",
		"dice -rolls 9 -faces 8":                     "-rolls must be 1 to 8, not 9",
		"dice -rolls 2,3 -faces 1":                   "-rolls must be 1 to 1, not 3",
		"dice -rolls 1,,2":                           "-rolls must be numbers from 1",
		"dice -players Ann":                          "-players must be 2 to 5 names",
		"bomb -players A,B":                          "-players names two people, so it needs the level human",
		"coins -level human -players A,B,C":          "-players must be 2 names in coins, not 3",
		"coins -save game.txt":                       "-save needs -text",
		"coins -colour red":                          `unknown flag "-colour"; the flags are -text, -level`,
		"coins -front back":                          `-front must be robot or halves, not "back"`,
		"coins -front robot -level human":            "-front robot cannot go with -level human",
		"coins -front robot -seed 1":                 "-front cannot go with -seed",
		"coins -front robot -text":                   "-front cannot go with -text",
		"-front robot -stops 1":                      "-front cannot go with -stops",
		"-tournament -lesson 2":                      "-tournament cannot go with -lesson",
		"solve coins -front robot":                   "-front is not for solve",
		"coins -stops 1":                             "-stops is for the menu, not for coins",
		"-stops 1,57":                                "-stops must be 1 to 8 different numbers of 1 to 56",
		"-stops 2,2":                                 "-stops must be 1 to 8 different",
		"-stops 1,2,3,4,5,6,7,8,9":                   "-stops must be 1 to 8 different",
		"-stops 1 -check chess":                      "-check must be coins, bomb,",
		"-check coins":                               "-check needs -stops",
		"-stops 1 -title " + strings.Repeat("x", 41): "-title must be at most 40 characters",
		"chess":               `unknown command "chess"; the commands are coins`,
		"coins bomb":          `unexpected "bomb" after coins`,
		"replay":              "replay needs a file, a code or a link",
		"odds 50 50":          "-faces is needed for odds",
		"odds -faces 8 50":    "odds needs the points of 2 to 5 players, not 1",
		"odds -faces 8 50 -3": `points must be 2 to 100 with this die, not "-3"`,
	} {
		if _, err := FromArgs(strings.Fields(args)); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", args, err, want)
		}
	}
	if _, err := FromAddress("/?game=coins&max=1"); err == nil || err.Error() != `max must be 2 to 9, not "1"` {
		t.Errorf("a wrong parameter gave %v", err)
	}
}
