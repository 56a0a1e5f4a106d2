//go:build linux

package e2e

import (
	"fmt"
	"image"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"lastone/internal/dev/must"
	"lastone/internal/dev/xvfb"
)

// The window is small, since each pixel is painted without a graphics card.
const browserWidth, browserHeight = 760, 560

// A launcher gives the command that opens an address, in a browser that keeps its profile in a folder.
type launcher func(home, address string) []string

// A browserWindow uses a browser's real window, with the display's keyboard, mouse and clipboard.
type browserWindow struct {
	*probe
	t       *testing.T
	launch  launcher
	display *xvfb.Server
	client  *xvfb.Client
	window  xvfb.Window
	output  xvfb.Output
	ended   chan struct{}
}

func newBrowserWindow(t *testing.T, launch launcher) *browserWindow {
	w := &browserWindow{probe: newProbe(t), t: t, launch: launch, display: must.Get(xvfb.Start(browserWidth, browserHeight))(t)}
	t.Cleanup(w.display.Stop)
	w.client = must.Get(w.display.Connect())(t)
	t.Cleanup(w.client.Close)
	return w
}

// open starts the browser, which must not be running.
func (w *browserWindow) open(home, address string) {
	w.t.Helper()
	before := w.seen().LoadedAt
	w.start(home, address)
	w.awaitPageAfter(before)
}

// start is open without the wait for the probe.
func (w *browserWindow) start(home, address string) {
	w.t.Helper()
	line := w.launch(home, address)
	browser := w.display.Command(w.t.Context(), line[0], line[1:]...)
	for _, name := range []string{"HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR"} {
		browser.Env = append(browser.Env, name+"="+home)
	}
	browser.Env = append(browser.Env, "LC_ALL=C.UTF-8", "LANGUAGE=en", "GDK_BACKEND=x11", "MOZ_ENABLE_WAYLAND=0",
		"DBUS_SESSION_BUS_ADDRESS=disabled:", "NO_AT_BRIDGE=1", "GIO_USE_PROXY_RESOLVER=dummy",
		"MOZ_CRASHREPORTER_DISABLE=1")
	// Its helpers share its output, so Wait lasts until they too have written the profile and gone.
	browser.Stdout, browser.Stderr, browser.WaitDelay = &w.output, &w.output, waitLimit/2
	browser.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	browser.Cancel = func() error { return syscall.Kill(-browser.Process.Pid, syscall.SIGKILL) }
	must.Succeed(w.t, browser.Start())
	ended := make(chan struct{})
	go func() {
		_ = browser.Wait() // it is killed if the test ends first
		close(ended)
	}()
	w.ended = ended
	w.t.Cleanup(func() { <-ended })
}

func (w *browserWindow) awaitPageAfter(before float64) {
	w.t.Helper()
	w.until("the game starts and has the keyboard", func(seen pageState) bool {
		var shown bool
		w.window, shown = w.client.Window()
		if !shown {
			return false
		}
		// There is no window manager to do these. One that fails is tried again.
		if w.window.Bounds != image.Rect(0, 0, browserWidth, browserHeight) {
			_ = w.client.Resize(w.window, browserWidth, browserHeight)
			return false
		}
		if seen.LoadedAt <= before || !seen.Focused {
			_ = w.client.Focus(w.window)
			return false
		}
		return seen.Painted
	})
}

func (w *browserWindow) reload() {
	w.t.Helper()
	before := w.seen().LoadedAt
	w.xdotool("key", "F5")
	w.awaitPageAfter(before)
}

func (w *browserWindow) quit() {
	w.t.Helper()
	w.xdotool("key", "ctrl+q")
	w.until("the browser quits", func(pageState) bool {
		select {
		case <-w.ended:
			return true
		default:
			return false
		}
	})
}

// until allows for a browser's first start on a busy machine.
func (w *browserWindow) until(what string, done func(pageState) bool) {
	w.t.Helper()
	if !xvfb.Until(3*waitLimit, func() bool {
		time.Sleep(50 * time.Millisecond)
		return done(w.seen())
	}) {
		w.t.Fatalf("timed out waiting until %s. The page: %+v\nThe browser: %s", what, w.seen(), w.output.String())
	}
}

func (w *browserWindow) await(words string) {
	w.t.Helper()
	w.until(fmt.Sprintf("it says %q", words), func(seen pageState) bool { return strings.Contains(seen.Words, words) })
}

func (w *browserWindow) xdotool(args ...string) {
	w.t.Helper()
	if out, err := w.display.Command(w.t.Context(), "xdotool", args...).CombinedOutput(); err != nil {
		w.t.Fatalf("xdotool %q: %v\n%s", args, err, out)
	}
}

func (w *browserWindow) click(id string) {
	w.t.Helper()
	w.until("it offers "+id, func(seen pageState) bool {
		spot, offered := seen.Controls[id]
		if !offered { // a move of the pointer tells the page where it is on the display
			w.xdotool("mousemove", strconv.Itoa(browserWidth/2), strconv.Itoa(browserHeight/2), "mousemove_relative", "1", "1")
			return false
		}
		w.xdotool("mousemove", strconv.Itoa(spot.X), strconv.Itoa(spot.Y), "click", "1")
		return true
	})
}

// repeatUntil repeats a harmless gesture until it works, since a screen ignores what comes in its first moment.
func (w *browserWindow) repeatUntil(what string, gesture func(), done func(pageState) bool) {
	w.t.Helper()
	var last time.Time
	w.until(what, func(seen pageState) bool {
		if done(seen) {
			return true
		}
		if time.Since(last) > 3*time.Second {
			gesture()
			last = time.Now()
		}
		return false
	})
}

func (w *browserWindow) clipboard() string {
	text, _ := w.display.Command(w.t.Context(), "xclip", "-selection", "clipboard", "-out").Output() // it may be empty
	return string(text)
}

// picture waits for the middle of the window to show something. A broken canvas is all of one colour.
func (w *browserWindow) picture() (glance string) {
	w.t.Helper()
	middle := xvfb.Window{Bounds: w.window.Bounds.Inset(150)}
	w.until("the game is seen", func(pageState) bool {
		glance = must.Get(w.client.Glance(middle))(w.t)
		return !xvfb.Blank(glance)
	})
	return glance
}
