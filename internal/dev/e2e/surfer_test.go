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
const surfWidth, surfHeight = 760, 560

// A launcher gives the command that opens an address, in a browser that keeps its profile in a folder.
type launcher func(home, address string) []string

// A surfer uses a browser's real window, with the display's keyboard, mouse and clipboard.
type surfer struct {
	*probe
	t       *testing.T
	launch  launcher
	display *xvfb.Server
	client  *xvfb.Client
	window  xvfb.Window
	output  xvfb.Output
	ended   chan struct{}
}

func newSurfer(t *testing.T, launch launcher) *surfer {
	s := &surfer{probe: newProbe(t), t: t, launch: launch, display: must.Get(xvfb.Start(surfWidth, surfHeight))(t)}
	t.Cleanup(s.display.Stop)
	s.client = must.Get(s.display.Connect())(t)
	t.Cleanup(s.client.Close)
	return s
}

// open starts the browser, which must not be running.
func (s *surfer) open(home, address string) {
	s.t.Helper()
	before, line := s.seen().Born, s.launch(home, address)
	browser := s.display.Command(s.t.Context(), line[0], line[1:]...)
	for _, name := range []string{"HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR"} {
		browser.Env = append(browser.Env, name+"="+home)
	}
	browser.Env = append(browser.Env, "LC_ALL=C.UTF-8", "LANGUAGE=en", "GDK_BACKEND=x11", "MOZ_ENABLE_WAYLAND=0",
		"DBUS_SESSION_BUS_ADDRESS=disabled:", "NO_AT_BRIDGE=1", "GIO_USE_PROXY_RESOLVER=dummy",
		"MOZ_CRASHREPORTER_DISABLE=1")
	// Its helpers share its output, so Wait lasts until they too have written the profile and gone.
	browser.Stdout, browser.Stderr, browser.WaitDelay = &s.output, &s.output, patience/2
	browser.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	browser.Cancel = func() error { return syscall.Kill(-browser.Process.Pid, syscall.SIGKILL) }
	must.Succeed(s.t, browser.Start())
	ended := make(chan struct{})
	go func() {
		_ = browser.Wait() // it is killed if the test ends first
		close(ended)
	}()
	s.ended = ended
	s.t.Cleanup(func() { <-ended })
	s.awaitPageAfter(before)
}

func (s *surfer) awaitPageAfter(before float64) {
	s.t.Helper()
	s.until("the game starts and has the keyboard", func(seen sighting) bool {
		var shown bool
		if s.window, shown = s.client.Window(); !shown {
			return false
		}
		// There is no window manager to do these. One that fails is tried again.
		if s.window.Bounds != image.Rect(0, 0, surfWidth, surfHeight) {
			_ = s.client.Resize(s.window, surfWidth, surfHeight)
			return false
		}
		if seen.Born <= before || !seen.Focused {
			_ = s.client.Focus(s.window)
			return false
		}
		return seen.Painted
	})
}

func (s *surfer) reload() {
	s.t.Helper()
	before := s.seen().Born
	s.xdotool("key", "F5")
	s.awaitPageAfter(before)
}

func (s *surfer) quit() {
	s.t.Helper()
	s.xdotool("key", "ctrl+q")
	s.until("the browser quits", func(sighting) bool {
		select {
		case <-s.ended:
			return true
		default:
			return false
		}
	})
}

// until allows for a browser's first start on a busy machine.
func (s *surfer) until(what string, done func(sighting) bool) {
	s.t.Helper()
	if !xvfb.Until(3*patience, func() bool {
		time.Sleep(50 * time.Millisecond)
		return done(s.seen())
	}) {
		s.t.Fatalf("waited in vain until %s. The page: %+v\nThe browser: %s", what, s.seen(), s.output.String())
	}
}

func (s *surfer) await(words string) {
	s.t.Helper()
	s.until(fmt.Sprintf("it says %q", words), func(seen sighting) bool { return strings.Contains(seen.Words, words) })
}

func (s *surfer) xdotool(args ...string) {
	s.t.Helper()
	if out, err := s.display.Command(s.t.Context(), "xdotool", args...).CombinedOutput(); err != nil {
		s.t.Fatalf("xdotool %q: %v\n%s", args, err, out)
	}
}

func (s *surfer) click(id string) {
	s.t.Helper()
	s.until("it offers "+id, func(seen sighting) bool {
		spot, offered := seen.Controls[id]
		if !offered { // a move of the pointer tells the page where it is on the display
			s.xdotool("mousemove", strconv.Itoa(surfWidth/2), strconv.Itoa(surfHeight/2), "mousemove_relative", "1", "1")
			return false
		}
		s.xdotool("mousemove", strconv.Itoa(spot.X), strconv.Itoa(spot.Y), "click", "1")
		return true
	})
}

// insist repeats a harmless gesture until it works, since a screen ignores what comes in its first moment.
func (s *surfer) insist(what string, gesture func(), done func(sighting) bool) {
	s.t.Helper()
	var last time.Time
	s.until(what, func(seen sighting) bool {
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

func (s *surfer) clipboard() string {
	text, _ := s.display.Command(s.t.Context(), "xclip", "-selection", "clipboard", "-out").Output() // it may be empty
	return string(text)
}

// picture waits for the middle of the window to show something. A broken canvas is all of one colour.
func (s *surfer) picture() (glance string) {
	s.t.Helper()
	middle := xvfb.Window{Bounds: s.window.Bounds.Inset(150)}
	s.until("the game is seen", func(sighting) bool {
		glance = must.Get(s.client.Glance(middle))(s.t)
		return !xvfb.Blank(glance)
	})
	return glance
}
