//go:build !js

package terminal

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"testing"

	"golang.org/x/tools/txtar"
)

// run runs a command that opens no window.
func run(args []string, in io.Reader, out, errOut io.Writer) (status int) {
	return Program{Version: "test", In: in, Out: out, ErrOut: errOut}.Run(args)
}

func lastone(args, input string) (out, errOut string, status int) {
	var stdout, stderr strings.Builder
	status = run(strings.Fields(args), strings.NewReader(input), &stdout, &stderr)
	return stdout.String(), stderr.String(), status
}

// Each transcript must match byte for byte: as played, as typed untidily, and as replayed from its record.
func TestTranscripts(t *testing.T) {
	paths, err := filepath.Glob("../../testdata/transcripts/*.txt")
	if err != nil || len(paths) < 15 {
		t.Fatal(paths, err)
	}
	home := t.TempDir()
	t.Setenv("LASTONE_HOME", home)
	for _, path := range paths {
		archive, err := txtar.ParseFile(path)
		if err != nil {
			t.Fatal(err)
		}
		saved := filepath.Join(t.TempDir(), "game.txt")
		args := strings.TrimPrefix(string(archive.Files[0].Data), "lastone") + " -save " + saved
		input, want := string(archive.Files[1].Data), string(archive.Files[2].Data)
		for _, typed := range []string{input, "\ufeff " + strings.ReplaceAll(strings.TrimSpace(input), "\n", " \r\n")} {
			if out, errOut, status := lastone(args, typed); out != want || errOut != "" || status != 0 {
				t.Errorf("%s exits %d with %q:\n%s", path, status, errOut, out)
			}
		}
		if out, _, _ := lastone("replay -text "+saved, ""); out != want && !strings.Contains(path, "errors") {
			t.Errorf("%s replays as:\n%s", path, out)
		}
	}
	if entries, _ := os.ReadDir(home); len(entries) > 0 {
		t.Errorf("the terminal touched the saved games: %v", entries)
	}
}

func TestTerminal(t *testing.T) {
	const review = "0405AE20T70XBTC9KQ8CTAN91004XTA82M"
	for _, c := range []struct {
		args, input string
		status      int
		out, errOut string
	}{
		{"dice -text -start 2", "0\nx\n１\n6\n+02\n" + strings.Repeat("n", 25) + "\nSam\nSam\n", 0,
			`How many faces on the die? 0
Please enter a whole number from 1 to 1000.
How many faces on the die? x
Please enter a whole number from 1 to 1000.
How many faces on the die? １
How many players? 6
Please enter a whole number from 2 to 5.
How many players? +02
Name of player #1 nnnnnnnnnnnnnnnnnnnnnnnnn
A name can have at most 24 characters.
Name of player #1 Sam
Name of player #2 Sam
…The game was won by Sam and Sam (2)
`, ""},
		{"bomb -text -level human -players Ann,Bo -pile 6 -max 5 -first computer", "6\n5\n1\n", 0,
			"…Bo, draw 1-5: 6\nError, out of allowable range, enter number 1-5: 5\nBo took 5\n" +
				"…The game was won by Bo\n", ""},
		{"coins -text -first you", "-1\n" + strings.Repeat("9", 30) + "\n", 1,
			"…at least 1 coin…more than 3 coins…(1-3)? \nNobody won, something went wrong!\n",
			"lastone: the input ended before the game did\n"},
		{"dice -text -faces 1 -start 2", "2\nZo\xeb\nZoë\nAl\n", 0,
			"…That name is not in UTF-8; set the terminal or the file to UTF-8.\nName of player #1 Zoë\n…", ""},
		{"bomb -text", "", 1, "There are 22 pebbles in the box\ndraw 1-3: \n",
			"lastone: the input ended before the game did\n"},
		{"-text", "3\n", 1, "1) 21 Coins\n…Which game (1-3)? 3\nThere are 22…", "lastone: the input ended…"},
		{"dice -text -rolls 9 -players A,B", "8\n", 2, "…", "lastone: -rolls must be 1 to 8, not 9\n"},
		{"dice -text", "1\t0\n", 1, "How many faces on the die? 10\nPlease enter a whole number from 1 to 1000.\n…",
			"lastone: the input ended…"},
		{"coins -text -max 10", "", 2, "", "lastone: -max must be 2 to 9, not \"10\"\n"},
		{"bomb -text -save no/such/folder", "", 1, "", "lastone: cannot save to \"no/such/folder\"…"},
		{"replay -text nowhere.txt", "", 1, "", "lastone: cannot open \"nowhere.txt\"…"},
		{"review ../../go.mod", "", 1, "", "lastone: cannot open \"../../go.mod\": line 1: this is not a Last One record…"},
		{"odds -faces 8 50 50 50", "", 0,
			"Player 1 on 50: 35.94% to win or tie\nPlayer 2 on 50: 35.94% to win or tie\n" +
				"Player 3 on 50: 35.94% to win or tie\nTie: 7.60% of games\nLength: 13.12 rounds on average\n", ""},
		{"review " + review, "", 0, "…Move 3: Computer took 3 of 15: kept a forced win.\n" +
			"…The turning point was move 8: with 3 left, you took 1 " +
			"and gave a forced win away.\nAdd -answer to be told the trick.\n", ""},
		{"review -answer " + review, "", 0, "…The answer there: Take 3. That includes the last coin.\n" +
			"The trick is to leave a trap (4, 8, 12 and so on) whenever you can.\n" +
			"The computer has no plan: it takes 1 to 3 by chance.\n", ""},
		{"review ../../engine/testdata/v1/dice.txt", "", 0,
			"…After turn #1: Mike…The game is not finished.\nThe biggest swing came in turn #…", ""},
		{"help", "", 0, "Last One…-seed…", ""},
		{"version", "", 0, "lastone test (…", ""},
	} {
		if out, errOut, status := lastone(c.args, c.input); !matches(out, c.out) || !matches(errOut, c.errOut) ||
			status != c.status {
			t.Errorf("%s exits %d with %q:\n%s", c.args, status, errOut, out)
		}
	}
}

func TestSaveSparesAFileUntilAMoveAndAReadOnlyOneAlways(t *testing.T) {
	path := filepath.Join(t.TempDir(), "game.txt")
	for _, c := range []struct {
		mode                os.FileMode
		input, want, errOut string
	}{
		{0o600, "", "precious", "…input ended…"},
		{0o600, "1\n", "lastone 1…take 1…", "…input ended…"},
		{0o400, "1\n", "precious", "lastone: cannot save to …: it is read-only\n"},
	} {
		if err := errors.Join(os.WriteFile(path, []byte("precious"), 0o600), os.Chmod(path, c.mode)); err != nil {
			t.Fatal(err)
		}
		_, errOut, _ := lastone("coins -text -first computer -save "+path, c.input)
		if got, _ := os.ReadFile(path); !matches(string(got), c.want) || !matches(errOut, c.errOut) {
			t.Errorf("%+v left %q and said %q", c, got, errOut)
		}
	}
}

type closedPipe struct{}

func (closedPipe) Write([]byte) (int, error) { return 0, syscall.EPIPE }

func TestSaveOutlivesTheReaderOfTheOutput(t *testing.T) {
	path := filepath.Join(t.TempDir(), "game.txt")
	var errOut strings.Builder
	status := run([]string{"dice", "-text", "-save", path}, strings.NewReader("8\n2\nA\nB\n"), closedPipe{}, &errOut)
	out, _, _ := lastone("replay -text "+path, "")
	if status != 141 || errOut.Len() > 0 || !strings.Contains(out, "won by") {
		t.Errorf("exit %d with %q, and saved:\n%s", status, errOut.String(), out)
	}
}

// heapWatcher notes how much memory is in use when the first output comes.
type heapWatcher struct{ heap uint64 }

func (w *heapWatcher) Write([]byte) (int, error) {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	w.heap = stats.HeapAlloc
	return 0, syscall.EPIPE
}

func TestReplayIsPrintedAsItGoes(t *testing.T) {
	path, name := filepath.Join(t.TempDir(), "long.txt"), strings.Repeat("🎲", 23)
	text := "lastone 1\ngame dice\nstart 2\nplayer A" + name + "\nplayer B" + name
	text += "\nroll" + strings.Repeat(" 6", 200_000)
	if err := os.WriteFile(path, []byte(text+"\nend"), 0o600); err != nil {
		t.Fatal(err)
	}
	var out heapWatcher
	run([]string{"replay", "-text", path}, strings.NewReader(""), &out, io.Discard)
	if out.heap == 0 || out.heap > 20<<20 {
		t.Errorf("%d bytes were held", out.heap)
	}
}

// matches reads each … in a pattern as any text.
func matches(text, pattern string) bool {
	head, rest, wild := strings.Cut(pattern, "…")
	text, ok := strings.CutPrefix(text, head)
	for i := 0; ok && wild && i <= len(text); i++ {
		if matches(text[i:], rest) {
			return true
		}
	}
	return ok && !wild && text == ""
}

type zeros struct{}

func (zeros) Read(p []byte) (int, error) {
	for i := range p {
		p[i] = '0'
	}
	return len(p), nil
}

func TestAnOverlongLineIsOneWrongAnswerAndIsNotHeld(t *testing.T) {
	var out strings.Builder
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	status := run(strings.Fields("bomb -text -pile 2"),
		io.MultiReader(io.LimitReader(zeros{}, 64<<20), strings.NewReader("1\n1\n")), &out, io.Discard)
	runtime.ReadMemStats(&after)
	if used := after.TotalAlloc - before.TotalAlloc; status != 0 || strings.Count(out.String(), "Error") != 1 ||
		used > 1<<20 {
		t.Errorf("exit %d after allocating %d bytes:\n%s", status, used, out.String())
	}
}
