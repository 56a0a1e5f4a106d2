package turns

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"net/url"
	"os"
	"strings"
	"testing"

	"lastone/engine"
	"lastone/internal/codes"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func (g Game) take(n int) Game { return must(g.After(engine.Move{Take: n})) }

// as is the game as a seat holds it.
func (g Game) as(seat engine.Seat) Game { return Game{Link: g.Link, Seat: seat} }

// takes plays both sides' moves.
func (g Game) takes(all ...int) Game {
	for _, n := range all {
		g = g.as(g.State().Turn).take(n)
	}
	return g
}

func invitation() Game {
	rules := engine.DefaultRules(engine.Bomb)
	rules.Pile = 9
	return must(Invite(0xC0FFEE, rules, "Ann")).take(1)
}

func answeredBy(name string) Game { return must(invitation().Join(name)) }

func TestEachLinkIsKnownForWhatItIs(t *testing.T) {
	bo := answeredBy("Bo")
	ann, ended := bo.takes(2, 3).as(Host), bo.takes(2, 3, 2, 1)
	otherRules := must(must(Invite(0xC0FFEE, engine.DefaultRules(engine.Coins), "Ann")).Join("Bo"))
	for name, c := range map[string]struct {
		held, link Game
		want       News
	}{
		"the answer":                 {invitation(), bo.takes(2), Next},
		"the next move":              {ann, ann.takes(1), Next},
		"twice":                      {bo, invitation(), Twice},
		"answered":                   {ann, bo.takes(2), Answered},
		"older":                      {bo.takes(2, 3).as(Guest), invitation(), Older},
		"own":                        {ann, ann, Own},
		"own invitation":             {ann, invitation(), Own},
		"changed move":               {ann, bo.takes(3, 3, 1), Changed},
		"changed rules":              {ann, otherRules, Changed},
		"my move made for me":        {bo.takes(2).as(Host), ann.takes(1), Ahead},
		"my move from elsewhere":     {bo.takes(2).as(Host), ann, Ahead},
		"a third answer":             {ann, answeredBy("Cy").takes(1), AnotherAnswer},
		"the game of the third":      {bo, answeredBy("Cy").takes(1, 1), OthersGame},
		"another number":             {ann, ann.Rematch().Rematch().Rematch(), Unknown},
		"a rematch":                  {ended.as(Guest), ended.as(Host).Rematch(), Rematch},
		"a rematch, with its move":   {ended.as(Host), ended.as(Guest).Rematch().take(1), Rematch},
		"a rematch before the end":   {bo.takes(2, 3, 2), ended.as(Host).Rematch(), EarlyRematch},
		"both offer, and I moved":    {ended.as(Guest).Rematch().take(1), ended.as(Host).Rematch(), SameRematch},
		"both offer, and they moved": {ended.as(Host).Rematch(), ended.as(Guest).Rematch().take(1), Next},
	} {
		if got := Receive([]Game{c.held}, must(Find(c.link.Code()))).News; got != c.want {
			t.Errorf("%s: the news is %d, want %d", name, got, c.want)
		}
	}
}

func TestWholeGamesTravelUnderAnyRules(t *testing.T) {
	chance := rand.New(rand.NewPCG(1, 2))
	for _, kind := range []engine.Game{engine.Coins, engine.Bomb} {
		for _, line := range []string{"pile 21", "pile 2", "pile 3,4,5", "takes 1,3,4", "twist double", "twist nocopy", "max 9"} {
			record := fmt.Sprintf("lastone 2\ngame %s\n%s\nend\n", kind, line)
			game := must(Invite(chance.Uint32(), must(engine.ParseRecord(record)).Rules(), "Ann"))
			for range 2 {
				playOut(t, game, chance)
				game = game.Rematch()
			}
		}
	}
}

func playOut(t *testing.T, first Game, chance *rand.Rand) {
	t.Helper()
	held := [2][]Game{{first}}
	for seat := Host; ; seat = 1 - seat {
		game := held[seat][0]
		if game.Stage() == Finished {
			return
		}
		if legal := game.Match().Legal(); game.Stage() == ToMove {
			game = must(game.After(legal[chance.IntN(len(legal))]))
		}
		held[seat][0] = game
		arrival := Receive(held[1-seat], must(Find(game.Code())))
		switch {
		case held[1-seat] == nil:
			arrival.Offered = must(arrival.Offered.Join("Бо 🦦"))
		case arrival.News != Next:
			t.Fatalf("%s came as %d", game.Match().Record(), arrival.News)
		}
		stored, ok := ParseGame(arrival.Offered.Text())
		if !ok || stored.Seat != 1-seat || stored.Len() != game.Len() || stored.State().Over() != game.State().Over() {
			t.Fatalf("%s was not stored", game.Match().Record())
		}
		held[1-seat] = []Game{stored}
	}
}

func TestACodeIsReadAsPeoplePasteIt(t *testing.T) {
	game := answeredBy("Bo").takes(2)
	code := game.Code()
	link := "https://example.org/play/" + codes.TurnKey + code
	for _, text := range []string{
		code, strings.ToLower(link), "Your go: <" + link + ">. Love, Bo", "> " + link[:50] + "\r\n> " + link[50:],
		"https://safe.example/?url=" + url.QueryEscape(url.QueryEscape(link)) + "&data=05", link + "?fbclid=abc",
		strings.ReplaceAll(code, "0", "O"), invitation().Code() + "\nhaha\n" + link, link + " " + invitation().Code(),
	} {
		if got, err := Find(text); err != nil || got.Code() != code || !IsIn(text) {
			t.Errorf("%q gave %v", text, err)
		}
	}
	for end := len(link) - len(code); end < len(link); end++ {
		for _, text := range []string{link[:end], link[:end] + "U" + link[end+1:]} {
			if _, err := Find(text); !errors.Is(err, ErrDamaged) {
				t.Errorf("%q gave %v", text, err)
			}
		}
	}
	if len(codes.FindSealed(link)) > 0 {
		t.Error("a report would take the link for a damaged hand-in")
	}
}

func sealed(lines string) string {
	body, _ := codes.Decode(must(engine.ParseRecord("lastone 1\n" + lines + "\nend\n")).Code())
	return codes.Seal(codes.TurnSign, format, append([]byte{0, 0, 0, 1}, body...))
}

func TestNothingButAGameForTwoIsOpened(t *testing.T) {
	const bomb, two = "game bomb\nlevel human\n", "player Ann\nplayer Bo\n"
	for text, want := range map[string]error{
		sealed(bomb + two + `seed ""`):                               nil,
		sealed(bomb + two + "seed secret"):                           ErrDamaged,
		sealed(bomb + two + "seed \"\"\nused undo"):                  ErrDamaged,
		sealed(bomb + "player Ann\nplayer ANN\nseed \"\""):           ErrDamaged,
		sealed(bomb + "player Ann\nplayer B\u202eo\nseed \"\""):      ErrDamaged,
		sealed(bomb + "player Ann\nplayer Player 2\nseed \"\""):      ErrDamaged,
		sealed("game bomb\nseed \"\""):                               ErrDamaged,
		sealed("game dice\nfaces 6\n" + two + `seed ""`):             ErrDamaged,
		codes.Seal(codes.TurnSign, format+1, []byte{1}):              codes.NewerFormat(format + 1),
		invitation().Code() + " " + answeredBy("B").Rematch().Code(): ErrSeveral,
		"it is your turn": ErrNoCode,
	} {
		if _, err := Find(text); !errors.Is(err, want) {
			t.Errorf("%s gave %v, want %v", text, err, want)
		}
	}
}

func TestTheLinksOfFormat3Open(t *testing.T) {
	for file, want := range map[string]string{
		"invitation": "c0ffee bomb [Ann Player 2] 1 false", "end": "c0ffee bomb [Ann Бо] 5 true", "rematch": "2a72c675 bomb [Ann Бо] 0 false",
	} {
		l := must(Open("testdata/v3/" + file + ".txt"))
		if got := fmt.Sprintf("%x %s %s %d %t", l.number, l.Rules().Game, l.Rules().Names, l.Len(), l.State().Over()); got != want {
			t.Errorf("%s is %s", file, got)
		}
	}
	ended := Game{Link: must(Open("testdata/v3/end.txt")), Seat: Guest}
	if Receive([]Game{ended}, must(Open("testdata/v3/rematch.txt"))).News != Rematch {
		t.Error("the rematch does not follow from its game")
	}
}

func FuzzFind(f *testing.F) {
	f.Add(string(must(os.ReadFile("testdata/v3/end.txt"))), invitation().body())
	f.Add("#turn=", answeredBy("Bo").takes(2, 3).body())
	held := []Game{answeredBy("Bo"), invitation().Rematch()}
	f.Fuzz(func(t *testing.T, text string, body []byte) {
		for _, text := range []string{text, codes.Seal(codes.TurnSign, format, body)} {
			link, err := Find(text)
			if err != nil {
				continue
			}
			offered := Receive(held, link).Offered
			again, err := Find(link.Code())
			if err != nil || again.Code() != link.Code() || offered.Match().Len() != link.Len() || offered.Rematch().Len() != 0 {
				t.Errorf("%q does not come back: %v", text, err)
			}
		}
	})
}
