package talk_test

import (
	"encoding/base32"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"os"
	"regexp"
	"strings"
	"testing"

	"lastone/engine"
	"lastone/internal/lang"
	"lastone/internal/options"
	"lastone/internal/share"
	"lastone/internal/talk"
	"lastone/internal/usertext"
)

func errorOf[T any](_ T, err error) error { return err }

func linkError(query string) error { return errorOf(options.FromAddress("/?" + query)) }
func fileError(text string) error  { return errorOf(share.Parse(text)) }

// recordError takes the lines from the third on, with semicolons between.
func recordError(game, lines string) error {
	return fileError("lastone 1\ngame " + game + "\n" + strings.ReplaceAll(lines, ";", "\n"))
}

func namesError(names ...string) error {
	return engine.Rules{Game: engine.Dice, Faces: 6, Start: 50, Names: names}.Validate()
}

func codeOf(t *testing.T, game engine.Game) string {
	match, err := engine.NewMatch(engine.DefaultRules(game), "a long seed")
	if err != nil {
		t.Fatal(err)
	}
	return match.Code()
}

// truncatedCode has a true checksum, but ends before its moves.
func truncatedCode(t *testing.T) string {
	encoding := base32.NewEncoding("0123456789ABCDEFGHJKMNPQRSTVWXYZ").WithPadding(base32.NoPadding)
	data, err := encoding.DecodeString(codeOf(t, engine.Coins))
	if err != nil {
		t.Fatal(err)
	}
	body := data[:len(data)-crc32.Size-1]
	return encoding.EncodeToString(binary.BigEndian.AppendUint32(body, crc32.ChecksumIEEE(body)))
}

// troubles pairs what a player should read with a real error that gives it.
func troubles(t *testing.T) map[string]error {
	const line3 = "Look at line 3. "
	return map[string]error{
		`Pile must be 2 to 60, not "99".`:              linkError("game=coins&pile=99"),
		`Game must be coins, dice or bomb, not "go".`:  linkError("game=go"),
		`Echo must be true or false, not "x".`:         linkError("echo=x"),
		`Max is given twice, as "2" and as "3".`:       linkError("max=2&max=3"),
		`Faces is for dice and odds, not for bomb.`:    linkError("game=bomb&faces=6"),
		`Max is for coins and bomb, not for the menu.`: linkError("max=2"),
		`Lesson is for the menu, not for dice.`:        linkError("game=dice&lesson=1"),
		`Players must be 2 names in coins, not 3.`:     linkError("game=coins&level=human&players=A,B,C"),
		`Rolls must be 1 to 3, not 9.`:                 linkError("game=coins&rolls=4,9"),
		`Rolls must be 1, not 2.`:                      linkError("game=dice&faces=1&rolls=2"),
		`Rolls must be 1 to 1000, not 1001.`:           linkError("rolls=1001"),

		`Players must be written in UTF-8, not "\xeb,A".`:             linkError("game=dice&players=%EB,A"),
		`Players names two people, so it needs the level human.`:      linkError("game=bomb&players=A,B"),
		`Rolls must be numbers from 1, with commas between, not "0".`: linkError("rolls=0"),

		`Players must be 2 to 5 names of at most 24 characters, with commas between, not "A".`: linkError(
			"game=dice&players=A"),

		`A player must have a short name, not "".`:                     namesError(""),
		`A player's name must be written in UTF-8, not "\xff".`:        namesError("\xff"),
		`A player's name must be plain text, not " A".`:                namesError(" A"),
		`Each player must have a name of their own, and "A" is taken.`: namesError("A", "A"),

		`That name is not in UTF-8. Set the terminal or the file to UTF-8.`: errorOf(usertext.Name("\xff", nil)),

		`A name can have at most 24 characters.`: errorOf(usertext.Name(strings.Repeat("a", 25), nil)),

		`It is empty.`:            fileError(""),
		`The code is incomplete.`: fileError(truncatedCode(t)),

		`It is larger than 4 MiB, the most that a game can need.`:  fileError(strings.Repeat("a", 5<<20)),
		`The code is damaged or incomplete. Copy all of it again.`: fileError(codeOf(t, engine.Coins)[:20]),

		`There are codes of several games in it. Copy only one.`: fileError(
			codeOf(t, engine.Coins) + " " + codeOf(t, engine.Bomb)),
		`This is a record, not a code. Open it as a file, or paste it outside this field.`: errorOf(
			share.ParseShared("lastone 1\ngame coins\nend")),

		`Look at line 1. This is not a Last One record, which begins "lastone 1".`:             fileError("hello"),
		`Look at line 1. The format must be a whole number from 1, not 0.`:                     fileError("lastone 0"),
		`Look at line 1. It has format 99, from a newer Last One. Update the game to open it.`: fileError("lastone 99"),

		`Look at line 2. It must say "game coins", "game dice" or "game bomb".`: fileError("lastone 1\nend"),

		line3 + `It is cut off: the last line must be "end".`:           recordError("coins", "pile 9"),
		line3 + `There is text after "end".`:                            recordError("coins", "end it"),
		line3 + `Pile must be a whole number, not "x".`:                 recordError("coins", "pile x"),
		line3 + `Max must be 2 to 9, not 1.`:                            recordError("coins", "max 1;end"),
		line3 + `First must be you or computer, not "me".`:              recordError("coins", "first me"),
		line3 + `The word "game" was already given on line 2.`:          recordError("coins", "game bomb"),
		line3 + `The word "faces" has no meaning in a record of coins.`: recordError("coins", "faces 6"),
		line3 + `Players have names only at "level human".`:             recordError("coins", "player A;end"),
		line3 + `The word "take" needs a number.`:                       recordError("coins", "take"),
		line3 + `Undone must be 0 to 0, the number of moves, not 1.`:    recordError("coins", "undone 1;end"),

		line3 + `The name "AB" has hidden characters in it.`: recordError("dice", "player A\u200bB;player C;end"),

		line3 + `The move "roll" cannot be played. That is not a move in this game.`: recordError("coins", "roll 1"),

		`Look at line 4. The word "max" must come before the moves.`: recordError("coins", "take 1;max 4"),

		`Pile must be 2 to 4 piles of 1 or more, with at most 60 pieces in all, not "3,0".`: linkError(
			"game=coins&pile=3,0"),
		`Takes must be two or more different numbers of 1 to 9, with 1 among them, not "2,3".`: linkError(
			"game=coins&takes=2,3"),

		`Takes must be different numbers of 1 to 9, with commas between, not "".`: linkError("game=bomb&takes="),
		`Dice must be two to six different dice of 2 to 100 faces, not "6,6".`:    linkError("game=dice&dice=6,6"),

		`With that many robots there must be 1 person, not 2.`:    linkError("game=dice&computers=4&players=A,B"),
		`Takes cannot go with max. Give only one of them.`:        linkError("game=bomb&takes=1,3&max=3"),
		`Level is for the robots, so in dice it needs computers.`: linkError("game=dice&level=easy"),
		`Look at line 4. Take must be written like B2, not "2".`:  recordError("coins", "pile 3,4;take 2"),

		`A party needs 3 to 5 players, counting people and robots, not 2.`: linkError("game=bomb&computers=1"),
		`Robots must be different robots, at most 4, not "pip,pip".`:       linkError("game=bomb&robots=pip,pip"),

		`“level” is the opponent in a game for two. With more players, choose who comes with “robots”.`: linkError(
			"game=bomb&computers=2&level=easy"),
		`The box is refilled only when someone is out and the game goes on, and then always, with 8 to 20.`: engine.ErrRefill,

		`That is not one of the allowed takes.`:            engine.ErrNotAllowed,
		`A take cannot be the same as the one before.`:     engine.ErrCopied,
		`A take cannot be more than twice the one before.`: engine.ErrOverDouble,
		`The first take cannot clear the table.`:           engine.ErrClearsTable,
		`There is no such pile.`:                           engine.ErrNoSuchPile,
		`There is no such die.`:                            engine.ErrNoSuchDie,

		`A move cannot be less than 1.`:               engine.ErrTooFew,
		`A move cannot be more than the rules allow.`: engine.ErrTooMany,
		`A move cannot take more than are left.`:      engine.ErrNotEnough,
		`It is not that player's turn.`:               engine.ErrWrongTurn,
		`The game is already over.`:                   engine.ErrGameOver,
		`The game is as long as a record can be.`:     engine.ErrTooLong,
		`Something went wrong. Please try again.`:     errors.New("of no known kind"),
	}
}

func TestTroubleSaysWhatIsWrong(t *testing.T) {
	english := lang.English()
	for want, err := range troubles(t) {
		if got := english.Say(talk.Trouble(err)); err == nil || got != want {
			t.Errorf("%v: got %s, want %s", err, got, want)
		}
	}
}

func TestEveryKindOfFaultHasItsSentenceChecked(t *testing.T) {
	checked := map[string]bool{}
	for _, err := range troubles(t) {
		if fault, ok := errors.AsType[*engine.Fault](err); ok {
			checked[fault.Kind] = true
		}
	}
	source, err := os.ReadFile("../../engine/fault.go")
	if err != nil {
		t.Fatal(err)
	}
	kinds := regexp.MustCompile(`Kind: "(.*?)"`).FindAllStringSubmatch(string(source), -1)
	for _, kind := range kinds {
		if !checked[kind[1]] {
			t.Errorf("no sentence is checked for the kind %s", kind[1])
		}
	}
	if len(kinds) != len(checked) {
		t.Errorf("fault.go makes %d kinds, but %d were seen", len(kinds), len(checked))
	}
}
