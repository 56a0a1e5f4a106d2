package options

import (
	"reflect"
	"strings"
	"testing"

	"lastone/engine"
)

func TestTwistFlagsAndAddressesAgreeInAnyOrder(t *testing.T) {
	coins := func(change func(*engine.Rules)) engine.Rules {
		rules := engine.DefaultRules(engine.Coins)
		change(&rules)
		return rules
	}
	for query, want := range map[string]engine.Rules{
		"coins&takes=4，1 3":              coins(func(r *engine.Rules) { r.Takes, r.Max = []int{1, 3, 4}, 4 }),
		"coins&takes=1,2,3,4":            coins(func(r *engine.Rules) { r.Max = 4 }),
		"coins&pile=5 3 4":               coins(func(r *engine.Rules) { r.Piles, r.Pile = []int{5, 3, 4}, 12 }),
		"coins&twist=double":             coins(func(r *engine.Rules) { r.Twist, r.Max = engine.Double, 9 }),
		"coins&max=3&twist=Double":       coins(func(r *engine.Rules) { r.Twist = engine.Double }),
		"coins&twist=double&takes=1,2,3": coins(func(r *engine.Rules) { r.Twist = engine.Double }),
		"dice&dice=d6, d4&computers=2": {Game: engine.Dice, Dice: []int{4, 6}, Faces: 6, Start: 50,
			Computers: 2, Level: engine.Normal, Names: []string{"You"}},
		"dice&players=Ann&level=easy&computers=4": {Game: engine.Dice, Start: 50, Computers: 4, Names: []string{"Ann"}},
	} {
		for _, read := range []func() (Options, error){
			func() (Options, error) { return FromAddress("/?game=" + query) },
			func() (Options, error) { return FromArgs(strings.Split(strings.ReplaceAll(query, "&", "&-"), "&")) },
		} {
			if got, err := read(); err != nil || !got.Fresh || !reflect.DeepEqual(got.Rules, want) {
				t.Errorf("%s: got %+v, %v", query, got.Rules, err)
			}
		}
	}
}

func TestSolveHasWholeRules(t *testing.T) {
	for _, args := range []string{
		"solve dice", "-dice 4,6 solve dice", "solve bomb -level human", "solve coins -pile 3,5",
	} {
		if got, err := FromArgs(strings.Fields(args)); err != nil || got.Command != Solve || got.Rules.Validate() != nil {
			t.Errorf("%s: got %+v, %v", args, got, err)
		}
	}
}

func TestRulesThatMakeNoSense(t *testing.T) {
	for args, want := range map[string]string{
		"coins -takes 1":                   "-takes must be two or more different numbers of 1 to 9, with 1 among them",
		"coins -takes 1,10":                "-takes must be two or more",
		"coins -takes ,":                   "-takes must be two or more",
		"coins -max 3 -takes 1,2,3":        "-takes cannot go with max",
		"coins -twist odd":                 "-twist must be none, nocopy or double",
		"coins -pile x":                    `-pile must be 2 to 60, not "x"`,
		"coins -pile 30,31":                "-pile must be 2 to 4 piles of 1 or more, with at most 60 pieces in all",
		"coins -pile 1,1,1,1,1":            "-pile must be 2 to 4 piles",
		"coins -pile 3,x":                  "-pile must be 2 to 4 piles",
		"coins -dice 4,6":                  "-dice is for dice, not for coins",
		"dice -dice 6":                     "-dice must be two to six different dice of 2 to 100 faces",
		"dice -dice 2,3,4,5,6,7,8":         "-dice must be two to six",
		"dice -dice 4,6 -faces 6":          "-dice cannot go with faces",
		"dice -dice 4,6 -rolls 7":          "-rolls must be 1 to 6, not 7",
		"dice -computers 0":                "-computers must be 1 to 4",
		"dice -computers 3 -players A,B,C": "-players must be 1 to 2 when computers take 3 of the 5 seats",
		"dice -level easy":                 "-level is for the robots",
		"dice -computers 1 -level tricky":  "-level must be easy, normal or perfect",
		"solve":                            "solve needs a game: coins, dice or bomb",
		"solve solve":                      "solve needs a game",
		"solve coins -seed 1":              "-seed is not for solve",
	} {
		if _, err := FromArgs(strings.Fields(args)); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", args, err, want)
		}
	}
}
