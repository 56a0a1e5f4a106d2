//go:build linux

package e2e

import (
	"fmt"
	"image"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/jezek/xgb/xproto"

	"lastone/engine"
	"lastone/internal/dev/build"
	"lastone/internal/dev/must"
	"lastone/internal/dev/prerequisite"
	"lastone/internal/dev/release"
	"lastone/internal/dev/xvfb"
	"lastone/internal/library"
	"lastone/internal/store"
)

// A desktop is a display with a data folder, on which the game can be run again and again.
type desktop struct {
	t       *testing.T
	server  *xvfb.Server
	client  *xvfb.Client
	home    string
	binary  string
	program *xvfb.Program
}

// smallDisplay gives a window of 675 × 400. Each pixel is painted without a graphics card.
func smallDisplay() image.Point { return image.Pt(720, 480) }

func newDesktop(t *testing.T) *desktop { return newDesktopOfSize(t, smallDisplay()) }

func newDesktopOfSize(t *testing.T, size image.Point) *desktop {
	prerequisite.Programs(t, "Xvfb", "xdotool")
	return newDesktopFor(t, must.Get(shared.desktop())(t), size)
}

func newDesktopFor(t *testing.T, binary string, size image.Point) *desktop {
	d := &desktop{t: t, home: t.TempDir(), binary: binary, server: must.Get(xvfb.Start(size.X, size.Y))(t)}
	t.Cleanup(d.server.Stop)
	d.client = must.Get(d.server.Connect())(t)
	t.Cleanup(d.client.Close)
	t.Cleanup(d.kill)
	return d
}

// open starts the game, and has it print its table talk.
func (d *desktop) open(args string) *desktop { return d.start(args + " -echo") }

func (d *desktop) start(args string) *desktop {
	d.program = must.Get(d.server.Run(d.client, d.home, d.binary, strings.Fields(args)...))(d.t)
	return d
}

func (d *desktop) kill() {
	if d.program != nil {
		d.program.Kill(d.client)
		if d.program.ErrOut.String() != "" {
			d.t.Errorf("standard error is not clean:\n%s", d.program.ErrOut.String())
		}
	}
}

func (d *desktop) run(name string, args ...string) {
	d.t.Helper()
	if out, err := d.server.Command(d.t.Context(), name, args...).CombinedOutput(); err != nil {
		d.t.Fatalf("%s %q: %v\n%s", name, args, err, out)
	}
}

// keys are pressed at a person's pace: presses within one frame have no order.
func (d *desktop) keys(names ...string) {
	for _, name := range names {
		d.run("xdotool", "key", name, "sleep", "0.2")
	}
}

// atInstantSpeed switches animations off for the runs that follow.
func (d *desktop) atInstantSpeed() *desktop {
	const preferences = "lastone-settings 2\nspeed instant\nend\n"
	must.Succeed(d.t, os.WriteFile(filepath.Join(d.home, "preferences.txt"), []byte(preferences), 0o600))
	return d
}

// awaitRest returns the picture once it has been still for so long that no screen would ignore a press.
func (d *desktop) awaitRest() (picture string) {
	d.t.Helper()
	var changedAt time.Time
	rested := xvfb.Until(waitLimit, func() bool {
		time.Sleep(50 * time.Millisecond)
		if latest := d.picture(); latest != picture {
			picture, changedAt = latest, time.Now()
		}
		return time.Since(changedAt) > time.Second
	})
	if !rested {
		d.t.Fatal("the picture never came to rest")
	}
	return picture
}

// keysAtRest is for screens that print nothing. It presses each key on a still picture, and waits for that to change.
func (d *desktop) keysAtRest(names ...string) {
	d.t.Helper()
	for _, name := range names {
		before := d.awaitRest()
		d.run("xdotool", "key", name)
		changed := xvfb.Until(waitLimit, func() bool {
			time.Sleep(20 * time.Millisecond)
			return d.picture() != before
		})
		if !changed {
			d.t.Fatalf("%s changed nothing, after:\n%s", name, d.program.Out.String())
		}
	}
}

func (d *desktop) library() *library.Library {
	return library.Open(store.Files{Dir: d.home}, func() {})
}

func (d *desktop) await(text string) {
	d.t.Helper()
	awaitText(d.t, d.program.Out.String, text, 1)
}

func (d *desktop) picture() string { return must.Get(d.client.Glance(d.program.Window))(d.t) }

func (d *desktop) saved(kind engine.Game) *engine.Match {
	d.t.Helper()
	games := d.library()
	game := games.Unfinished(kind)
	if notice, troubled := games.NextNotice(); troubled || game == nil {
		d.t.Fatalf("there is no saved game: %+v", notice)
	}
	return game.Match
}

func TestWindowPlaysEachGame(t *testing.T) {
	t.Parallel()
	for _, g := range games() {
		t.Run(g.name, func(t *testing.T) {
			t.Parallel()
			g.play(t, newDesktop(t).open(g.args))
		})
	}
}

// It runs alone, since a window that is short of processor time takes several keys in one frame.
func TestWindowTakesNamesFromKeysAndClipboard(t *testing.T) {
	prerequisite.Programs(t, "xclip")
	d := newDesktopOfSize(t, image.Pt(1280, 720)).open("dice")
	clipboard := d.server.Command(t.Context(), "xclip", "-selection", "clipboard", "-quiet")
	clipboard.Stdin = strings.NewReader("美咲 🎲\n")
	must.Succeed(t, clipboard.Start())
	defer func() {
		_ = clipboard.Process.Kill()
		_ = clipboard.Wait()
	}()
	d.keys("Up", "Up", "Up", "Up", "M", "u", "1", "space", "x", "BackSpace", "n", "Return",
		"ctrl+v")
	time.Sleep(2 * time.Second) // finding the system's fonts
	d.keys("Return", "Return")
	d.await("Mu1 n: 50 points")
	d.keys("a")
	d.await("美咲 🎲: 50 points")
}

func TestWindowOnOtherLayouts(t *testing.T) {
	t.Parallel()
	prerequisite.Programs(t, "setxkbmap")
	// xdotool takes a number as a key's position: 11 is the digit row's 2, 89 the numpad's 3, 30 the US U.
	for _, layout := range []string{"fr", "ru"} {
		t.Run(layout, func(t *testing.T) {
			t.Parallel()
			d := newDesktop(t)
			d.run("setxkbmap", layout)
			d.open("bomb").await("22 pebbles")
			d.keys("11")
			d.await("18 pebbles")
			d.keys("88", "77", "89") // the numpad's Down takes nothing; then Num Lock goes on
			d.await("14 pebbles")
			d.keys("30")
			awaitText(t, d.program.Out.String, "18 pebbles", 2)
		})
	}
}

// It runs alone, since it counts what a key does in a tenth of a second.
func TestWindowHeldKeysAndLostFocus(t *testing.T) {
	d := newDesktop(t).open("bomb")
	d.await("22 pebbles")
	d.run("xdotool", "keydown", "3", "sleep", "3", "keyup", "3")
	d.await("18 pebbles")
	d.run("xdotool", "keydown", "Left", "sleep", "0.1")
	must.Succeed(t, d.client.Focus(xvfb.Window{})) // nowhere
	d.run("xdotool", "sleep", "1", "keyup", "Left")
	must.Succeed(t, d.client.Focus(d.program.Window))
	d.keys("Return")
	d.await("14 pebbles")
	if !strings.Contains(d.program.Out.String(), "You took 2") ||
		d.saved(engine.Bomb).Len() != 4 {
		t.Errorf("a key repeated or stuck:\n%s", d.program.Out.String())
	}
}

func TestWindowSurvivesASliverAndClicksLandAtAnyScale(t *testing.T) {
	t.Parallel()
	prerequisite.Programs(t, "xrdb")
	for _, dpi := range []string{"96", "120", "144"} {
		t.Run(dpi, func(t *testing.T) {
			t.Parallel()
			d := newDesktopOfSize(t, image.Pt(1280, 720))
			resources := filepath.Join(t.TempDir(), "resources")
			must.Succeed(t, os.WriteFile(resources, []byte("Xft.dpi: "+dpi+"\n"), 0o600))
			d.run("xrdb", "-nocpp", "-merge", resources)
			d.open("bomb").await("22 pebbles")
			for _, size := range [][2]int{{1280, 1}, {1, 1}, {601, 720}} {
				must.Succeed(t, d.client.Resize(d.program.Window, size[0], size[1]))
				time.Sleep(400 * time.Millisecond)
			}
			// In a tall window, Take 3 is at the right, just above the bottom or the links.
			y := map[string]string{"96": "618", "120": "683", "144": "676"}[dpi]
			d.run("xdotool", "mousemove", "500", y, "sleep", "0.2", "click", "1")
			d.await("You took 3")
		})
	}
}

func TestWindowIsPaintedAgainWhenRestored(t *testing.T) {
	t.Parallel()
	d := newDesktop(t).open("")
	// With the pointer and the focus elsewhere, nothing but the restoring wakes it.
	must.Succeed(t, d.client.Resize(d.program.Window, 500, 300))
	must.Succeed(t, d.client.Focus(xvfb.Window{}))
	time.Sleep(3 * time.Second)
	before, id := d.picture(), fmt.Sprint(d.program.ID)
	d.run("xdotool", "windowunmap", "--sync", id, "sleep", "1", "windowmap", "--sync", id)
	if !xvfb.Until(waitLimit, func() bool { return d.picture() == before }) {
		t.Error("the restored window does not show its picture")
	}
}

// Each run resumes the game, rolls at full speed, and is killed in the middle of it.
func TestKilledGamesLoseAtMostTheMoveInHand(t *testing.T) {
	t.Parallel()
	d, random := newDesktop(t), rand.New(rand.NewPCG(1, 2))
	// From 2, a roll of 1000 leads to 1002 and back, so this game cannot end.
	d.open("dice -faces 1000 -start 2 -players A,B -rolls 1000" + strings.Repeat(",1000", 4000)).await("A: 2 points")
	d.kill()
	kills := 10
	if prerequisite.Exhaustive {
		kills = 100
	}
	// A busy machine may make no roll before a kill, so it is killed more often.
	for kill := 0; kill < kills || kill < 3*kills && d.saved(engine.Dice).Len() < kills/2; kill++ {
		before := d.saved(engine.Dice).Len()
		d.open("dice").await("points")
		for end := time.Now().Add(time.Duration(40+random.IntN(160)) * time.Millisecond); time.Now().Before(end); {
			must.Succeed(t, d.client.Key("Enter", true))
			must.Succeed(t, d.client.Key("Enter", false))
			time.Sleep(time.Duration(random.IntN(20)) * time.Millisecond)
		}
		d.kill()
		shown := before + strings.Count(d.program.Out.String(), "Roll: ")
		if kept := d.saved(engine.Dice).Len(); kept < max(shown-1, before) {
			t.Fatalf("kill %d: %d rolls were shown, and %d kept", kill, shown, kept)
		}
	}
	if rolls := d.saved(engine.Dice).Len(); rolls < kills/2 {
		t.Errorf("only %d rolls were made, too few to test anything", rolls)
	}
}

func TestWindowPlaysFromTheReleasedArchive(t *testing.T) {
	t.Parallel()
	prerequisite.Programs(t, "tar", "sha256sum")
	d, out := newDesktop(t), t.TempDir()
	arch := must.Get(build.Target{}.Go("env", "GOARCH"))(t)
	must.Succeed(t, release.Write(out, "v9.9", []build.Target{{OS: "linux", Arch: arch}}, func(string) {}))
	name := "lastone-v9.9-linux-" + arch
	d.run("sh", "-c", fmt.Sprintf("cd %q && sha256sum -c SHA256SUMS && tar -xzf %s.tar.gz -C %q", out, name, d.home))
	d.binary = filepath.Join(d.home, name, "lastone")
	version := must.Get(exec.CommandContext(t.Context(), d.binary, "version").Output())(t)
	terms := must.Get(os.ReadFile(filepath.Join(d.home, name, "THIRD-PARTY-LICENSES.txt")))(t)
	if !strings.HasPrefix(string(version), "lastone v9.9 ") || !strings.Contains(string(terms), "hajimehoshi/ebiten") ||
		!strings.Contains(string(terms), "Bigelow") {
		t.Errorf("it is %s with %d bytes of licences", version, len(terms))
	}
	coins := games()[0]
	coins.play(t, d.open(coins.args))
	// A dock finds the launcher's icon by the window's class, which follows its instance's name.
	names := must.Get(xproto.GetProperty(d.client.Conn, false, d.program.ID, xproto.AtomWmClass, xproto.AtomString, 0, 64).
		Reply())(t)
	_, class, _ := strings.Cut(strings.TrimSuffix(string(names.Value), "\x00"), "\x00")
	launcher := must.Get(os.ReadFile(filepath.Join(d.home, name, "lastone.desktop")))(t)
	if !strings.Contains(string(launcher), "\nStartupWMClass="+class+"\n") {
		t.Errorf("the window's class is %q, but the launcher is:\n%s", class, launcher)
	}
}
