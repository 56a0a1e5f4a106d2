package scenes

import (
	"flag"
	"fmt"
	"io"
	"log"
	"os"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"
	"testing"

	"lastone/engine"
	"lastone/internal/dev/answerkey"
	"lastone/internal/dev/driver"
	"lastone/internal/dev/memstore"
	"lastone/internal/lang"
	"lastone/internal/library"
	"lastone/internal/options"
	"lastone/internal/store"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
	"lastone/scenes/internal/play"
)

// ownDisplayVariable tells a copy of the test program that it has a display of its own.
const ownDisplayVariable = "LASTONE_TEST_OWN_DISPLAY"

// rethrow turns the report of a rescued panic back into one.
type rethrow struct{}

func (rethrow) Write(report []byte) (int, error) { panic(string(report)) }

func TestMain(m *testing.M) {
	flag.Int("monkey", 24_000, "how many events the monkey sends")
	flag.String("pictures", "", "a `folder` in which TestPixels saves a picture of every scene")
	flag.String("lang", "en", "the `language` of those pictures")
	flag.String("sizes", "", "a `pattern` for the sizes of those pictures, such as 390x844")
	log.SetOutput(rethrow{})
	debug.SetGCPercent(800) // each test starts a game afresh, on a heap so small that it would be collected all the time
	status := 1
	if os.Getenv(ownDisplayVariable) == "" {
		status = m.Run()
	} else if err := driver.InHiddenWindow(func() { status = m.Run() }); err != nil {
		fmt.Println(err)
	}
	os.Exit(status)
}

// A rig is the game on a hand-driven host, with a store in memory.
type rig struct {
	*driver.Driver
	t     testing.TB
	app   *app
	store store.Store
}

func launch(t testing.TB, args string) *rig {
	return launchOn(t, &memstore.Store{}, &driver.Host{}, args)
}

func launchOn(t testing.TB, s store.Store, host *driver.Host, args string) *rig {
	t.Helper()
	r := prepare(t, s, host, args, nil)
	r.Tick(0)
	return r
}

// prepare makes a game that has not had its first tick.
func prepare(t testing.TB, s store.Store, host *driver.Host, args string, echo io.Writer) *rig {
	t.Helper()
	o, err := options.FromArgs(strings.Fields(args))
	if err != nil {
		t.Fatal(err)
	}
	lib := library.Open(s, host.Wake)
	t.Cleanup(lib.Flush)
	a := New(host, lib, Start{Options: o, Echo: echo}).(*app)
	return &rig{Driver: &driver.Driver{Game: a, Host: host, Library: lib, W: 1280, H: 720}, t: t, app: a, store: s}
}

// A script is the driver's, with more steps: fillStore, freeStore, winDuel, rightAnswer, solveActivity, and what
// dropping, termOf and practising return.
const (
	stepSign  = "§"
	fillStore = stepSign + "full" + stepSign
	freeStore = stepSign + "free" + stepSign
	asSingle  = stepSign + "single" + stepSign // the game runs from lastone.html
	asHosted  = stepSign + "hosted" + stepSign

	winDuel       = stepSign + "duel" + stepSign
	rightAnswer   = stepSign + "answer" + stepSign
	giveAClass    = stepSign + "roll" + stepSign // to the traps task
	solveActivity = stepSign + "solve" + stepSign
)

// dropping is the step that drops a file on the window.
func dropping(text string) string { return stepSign + text + stepSign }

func (r *rig) do(script string) *rig {
	r.t.Helper()
	for i, part := range strings.Split(script, stepSign) {
		switch {
		case i%2 == 0:
			err := r.Run(part)
			if err != nil {
				r.t.Fatalf("%s: %v", r.scene(), err)
			}
		case part == "full" || part == "free":
			r.store.(*memstore.Store).SetFull(part == "full")
		case part == "single":
			r.app.shell.Single, r.app.changed = true, true
		case part == "hosted":
			r.app.shell.PageAddress = "https://school.example/lastone/"
		case part == "duel":
			r.winDuel()
		case part == "answer":
			r.answer(answerkey.Answer(r.stopScreen().Run))
		case strings.HasPrefix(part, "term "):
			tasks, _ := strconv.Atoi(part[len("term "):])
			r.openTerm(tasks)
		case part == "roll":
			r.giveToClass(trapsTask(), "АННА1", "Борис1", "Ελένη1", "Анна2", "Борис2", "Ελένη2", "Анна3", "Віра", "Гліб")
		case strings.HasPrefix(part, "practice "):
			r.practise(part[len("practice "):])
		case part == "solve":
			r.solveActivity()
		default:
			r.drop(part)
		}
	}
	return r
}

// restart is the same store in a new run of the program.
func (r *rig) restart(args string) *rig {
	r.Library.Flush()
	return launchOn(r.t, r.store, &driver.Host{}, args)
}

func (r *rig) scene() string {
	return strings.TrimSuffix(strings.TrimPrefix(fmt.Sprintf("%T", r.app.shell.Top()), "*"), ".Screen")
}

func (r *rig) match() *engine.Match {
	r.t.Helper()
	p, ok := r.app.shell.Top().(*play.Screen)
	if !ok {
		r.t.Fatalf("the scene is %s, not play", r.scene())
	}
	return p.Match
}

func (r *rig) drawn() []string {
	var lines []string
	for _, box := range r.app.frame.Texts {
		lines = append(lines, box.Text)
	}
	return lines
}

func (r *rig) shows(text string) bool { return strings.Contains(strings.Join(r.drawn(), " "), text) }

func (r *rig) wantShown(texts ...string) *rig {
	r.t.Helper()
	for _, text := range texts {
		if !r.shows(text) {
			r.t.Fatalf("%s does not show %q, but %q", r.scene(), text, r.drawn())
		}
	}
	return r
}

func (r *rig) wantHidden(text string) *rig {
	r.t.Helper()
	if r.shows(text) || slices.ContainsFunc(r.Host.Said, func(line string) bool { return strings.Contains(line, text) }) {
		r.t.Fatalf("%s tells %q", r.scene(), text)
	}
	return r
}

func (r *rig) wantMoves(want int) *rig {
	r.t.Helper()
	if got := r.match().Len(); got != want {
		r.t.Fatalf("%d moves were made, want %d", got, want)
	}
	return r
}

func (r *rig) wantScene(want string) *rig {
	r.t.Helper()
	if r.scene() != want {
		r.t.Fatalf("the scene is %s, want %s", r.scene(), want)
	}
	return r
}

// pointer sends an event at the middle of a control.
func (r *rig) pointer(kind input.Kind, id input.ID) *rig {
	r.t.Helper()
	n := r.app.frame.Find(id)
	if n == nil {
		r.t.Fatalf("%s has no %s", r.scene(), id)
	}
	at := n.Rect.Centre().Mul(r.app.frame.Scale)
	r.Tick(0, input.Event{Kind: kind, X: at.X, Y: at.Y, Touch: r.Host.Screen.Touch})
	return r
}

func (r *rig) say(text lang.Text) string { return r.app.shell.Words.Say(text) }

func (r *rig) chosenTake() int { return ui.IDSeries("take-").Number(r.app.shell.State().Focus) }
