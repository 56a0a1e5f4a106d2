//go:build linux && amd64

package e2e

import (
	"archive/zip"
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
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
)

// A winePrefix is a desktop with a fresh Windows of Wine's, on whose drive the released zip is unpacked.
type winePrefix struct {
	*desktop
	settings []string // for env, which runs everything
	folder   string   // the unpacked one
}

func newWinePrefix(t *testing.T) *winePrefix {
	prerequisite.Programs(t, "Xvfb", "xdotool", "xclip", "wine", "wineserver", "ld")
	const name = "lastone-v9.9-windows-amd64"
	downloads, scratch := t.TempDir(), t.TempDir()
	must.Succeed(t, dependOnSources())
	must.Succeed(t, release.Write(downloads, "v9.9", []build.Target{{OS: "windows", Arch: "amd64"}}, func(string) {}))
	drive := filepath.Join(scratch, "prefix", "drive_c")
	b := &winePrefix{desktop: newDesktopFor(t, "env", smallDisplay()), folder: filepath.Join(drive, name), settings: []string{
		"-u", "LASTONE_HOME", "-u", "WAYLAND_DISPLAY", "HOME=" + scratch, "TMPDIR=" + scratch, "LC_ALL=C.UTF-8",
		"WINEPREFIX=" + filepath.Dir(drive), "WINEDEBUG=-all",
		// No offers to download .NET and a browser, no entries in the desktop's menus, and no sound.
		"WINEDLLOVERRIDES=mscoree,mshtml,winemenubuilder.exe,winealsa.drv,winepulse.drv=",
	}}
	t.Cleanup(b.shutDown)
	b.run("env", append(b.settings, "DISPLAY=", "wine", "wineboot", "--init")...)
	b.shutDown()
	b.supplyRandomness(filepath.Join(drive, "windows", "system32", "bcryptprimitives.dll"))
	archive := must.Get(zip.OpenReader(filepath.Join(downloads, name+".zip")))(t)
	must.Succeed(t, os.CopyFS(drive, archive))
	must.Succeed(t, archive.Close())
	return b
}

// supplyRandomness makes a library that Go's runtime needs and Wine 8 lacks. It only forwards to an older one.
func (b *winePrefix) supplyRandomness(library string) {
	if _, err := os.Stat(library); err == nil {
		return
	}
	exports := filepath.Join(b.t.TempDir(), "forward.def")
	must.Succeed(b.t, os.WriteFile(exports,
		[]byte("LIBRARY bcryptprimitives.dll\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n"), 0o600))
	b.run("ld", "-m", "i386pep", "--shared", "-e", "0", "-o", library, exports)
}

func (b *winePrefix) command(ctx context.Context, args ...string) *exec.Cmd {
	command := b.server.Command(ctx, "env", slices.Concat(b.settings, args)...)
	command.WaitDelay = waitLimit // Wine's services hold a program's output open until they end
	return command
}

// shutDown ends all that runs in this prefix, so that the next program does not meet a Windows that is half gone.
func (b *winePrefix) shutDown() {
	for _, flag := range []string{"--kill", "--wait"} {
		_ = b.command(context.Background(), "wineserver", flag).Run() // it fails if nothing runs
	}
}

func (b *winePrefix) open(args ...string) {
	line := slices.Concat(b.settings, []string{"wine", filepath.Join(b.folder, "lastone.exe"), "-echo"}, args)
	b.program = must.Get(b.server.Run(b.client, b.folder, "env", line...))(b.t)
}

// closeWindow does what the cross on the title bar does, and waits for the program to end well.
func (b *winePrefix) closeWindow() {
	atom := func(name string) xproto.Atom {
		return must.Get(xproto.InternAtom(b.client.Conn, false, uint16(len(name)), name).Reply())(b.t).Atom
	}
	message := xproto.ClientMessageEvent{
		Format: 32, Window: b.program.ID, Type: atom("WM_PROTOCOLS"),
		Data: xproto.ClientMessageDataUnionData32New([]uint32{uint32(atom("WM_DELETE_WINDOW")), 0, 0, 0, 0}),
	}
	must.Succeed(b.t, xproto.SendEventChecked(b.client.Conn, false, b.program.ID, 0, string(message.Bytes())).Check())
	defer time.AfterFunc(2*waitLimit, b.shutDown).Stop()
	if err := b.program.Command.Wait(); err != nil || b.program.ErrOut.String() != "" {
		b.t.Fatalf("closing gave %v and %q", err, b.program.ErrOut.String())
	}
	b.shutDown()
}

// The parts share a prefix, which is slow to make.
func TestWindowsDownloadUnderWine(t *testing.T) {
	t.Parallel()
	b := newWinePrefix(t)
	b.playsCopiesAndResumes()
	b.answersAScriptWithoutABox()
	b.showsABoxAfterAClick()
	b.passesTheClipboardsTests()
}

func (b *winePrefix) playsCopiesAndResumes() {
	t, bomb := b.t, games()[2]
	b.open(bomb.args)
	b.await("22 pebbles")
	b.keys("3")
	b.await("18 pebbles")
	var copied []byte
	xvfb.Until(waitLimit, func() bool {
		b.keys("c") // it opens Share, and there copies again
		ctx, cancel := context.WithTimeout(t.Context(), waitLimit)
		defer cancel()
		copied, _ = b.server.Command(ctx, "xclip", "-selection", "clipboard", "-out").Output()
		return len(copied) > 0
	})
	b.closeWindow()

	homes := must.Get(filepath.Glob(filepath.Join(b.folder, "..", "users", "*", "AppData", "Roaming", "lastone")))(t)
	if len(homes) != 1 {
		t.Fatalf("the games are kept in %q", homes)
	}
	b.home = homes[0]
	if match := b.saved(engine.Bomb); match.Len() != 2 || string(copied) != match.Code() {
		t.Fatalf("%q was copied, and this was saved:\n%s", copied, match.Record())
	}

	b.open(bomb.args)
	bomb.turns = bomb.turns[1:]
	bomb.play(t, b)
	b.closeWindow()
}

// A box would wait for a click that never comes, and so end the script's time.
func (b *winePrefix) answersAScriptWithoutABox() {
	must.Succeed(b.t, os.WriteFile(filepath.Join(b.folder, "script.bat"), []byte(strings.Join([]string{
		"@echo off", "lastone version", "echo 1| lastone bomb -text -pile 2",
		"lastone -wrong 2>&1", "echo redirected: %errorlevel%", "lastone -wrong", "echo plain: %errorlevel%", "",
	}, "\r\n")), 0o600))
	ctx, cancel := context.WithTimeout(b.t.Context(), 3*waitLimit)
	defer cancel()
	command := b.command(ctx, "wine", "cmd", "/c", "script.bat")
	command.Dir = b.folder
	out, err := command.Output()
	b.shutDown()
	for _, want := range []string{
		"lastone v9.9 (", "you are the winner", `lastone: unknown flag "-wrong"`, "redirected: 2", "plain: 2",
	} {
		if !strings.Contains(string(out), want) {
			b.t.Fatalf("the script gave %v, and no %q in:\n%s", err, want, out)
		}
	}
}

// start opens a program as Explorer does, here with a file dropped on it. Wine's trace tells what the box says.
func (b *winePrefix) showsABoxAfterAClick() {
	t := b.t
	must.Succeed(t, os.WriteFile(filepath.Join(b.folder, "..", "list.txt"), []byte("milk"), 0o600))
	ctx, cancel := context.WithTimeout(t.Context(), 3*waitLimit)
	defer cancel()
	command := b.command(ctx, "LC_ALL=de_DE.UTF-8", "WINEDEBUG=-all,+msgbox",
		"wine", "start", "/wait", "lastone.exe", `C:\list.txt`)
	var trace xvfb.Output
	command.Dir, command.Stderr = b.folder, &trace
	must.Succeed(t, command.Start())
	awaitText(t, trace.String, `Last One konnte nicht starten.\n\ncannot open \"C:\\list.txt\": line 1`, 1)
	box := func(action ...string) error {
		search := []string{"search", "--onlyvisible", "--name", "^Last One$"}
		return b.server.Command(ctx, "xdotool", append(search, action...)...).Run()
	}
	if !xvfb.Until(waitLimit, func() bool { return box() == nil }) {
		t.Fatal("the box is not on the screen")
	}
	xvfb.Until(waitLimit, func() bool { return box("windowfocus", "key", "Return", "sleep", "0.5") != nil })
	if err := command.Wait(); command.ProcessState.ExitCode() != 1 {
		t.Errorf("after the box, the program ended with %v", err)
	}
}
