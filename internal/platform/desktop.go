//go:build !js

package platform

import (
	"errors"
	"fmt"
	"image"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/atotto/clipboard"
	"github.com/hajimehoshi/ebiten/v2"

	"lastone/engine"
	"lastone/internal/input"
	"lastone/internal/sound"
	"lastone/sprites"
)

// Desktop is the Host for a window.
type Desktop struct {
	sound.Player

	started  time.Time
	inbox    inbox
	keyboard keyboard
	mouse    mouse
	dozing   bool
}

// NewDesktop sets up the window, which opens when the game runs.
func NewDesktop() *Desktop {
	ebiten.SetWindowTitle("Last One")
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	w, h := 1280, 720
	// A school laptop needs room for the title bar and the task bar.
	if monitor := ebiten.Monitor(); monitor != nil {
		if screenW, screenH := monitor.Size(); screenH > 0 && (screenW < w || screenH < h+80) && (screenW != w || screenH != h) {
			w, h = min(w, screenW*15/16), min(h, screenH*5/6)
		}
	}
	ebiten.SetWindowSize(w, h)
	var icons []image.Image
	for _, size := range []int{16, 32, 64} {
		icons = append(icons, sprites.Sprite{Kind: sprites.Icon, W: size, H: size}.Paint())
	}
	ebiten.SetWindowIcon(icons)
	return &Desktop{started: time.Now()}
}

// Now implements Host.
func (d *Desktop) Now() float64 { return time.Since(d.started).Seconds() }

// Measure implements Host.
func (d *Desktop) Measure(w, h float64) Display {
	scale := 1.0
	if monitor := ebiten.Monitor(); monitor != nil {
		scale = monitor.DeviceScaleFactor()
	}
	d.mouse.scale = scale
	return Display{Pixels: pixelSize(w, h, scale), Scale: scale}
}

// Events implements Host.
func (d *Desktop) Events(into []input.Event) []input.Event {
	into, wantsPaste := d.keyboard.events(into, d.Now())
	if wantsPaste {
		go d.paste(d.keyboard.editing())
	}
	if dropped := ebiten.DroppedFiles(); dropped != nil {
		go func() { d.post(readDropped(dropped)) }()
	}
	return d.inbox.drain(d.mouse.events(into))
}

// Rest implements Host. A dozing window waits for the system's next event, and so
// costs nothing. The mode is deprecated, but the supported one polls 60 times a second.
func (d *Desktop) Rest(resting bool) (stale bool) {
	resting = resting && !d.keyboard.holding()
	// Any event may have been the window's uncovering, which Ebitengine ignores.
	stale = d.dozing
	if resting != d.dozing {
		d.dozing = resting
		mode := ebiten.FPSModeVsyncOn //nolint:staticcheck // see above
		if resting {
			mode = ebiten.FPSModeVsyncOffMinimum //nolint:staticcheck // see above
		}
		ebiten.SetFPSMode(mode) //nolint:staticcheck // see above
	}
	return stale
}

// Wake implements Host.
func (*Desktop) Wake() { ebiten.ScheduleFrame() } //nolint:staticcheck // it belongs to the mode that Rest sets

func (d *Desktop) post(event input.Event) {
	d.inbox.put(event)
	d.Wake()
}

func notice(format string, args ...any) input.Event {
	return input.Event{Kind: input.Notice, Text: fmt.Sprintf(format, args...)}
}

// Expose implements Host. A window has only its input method to tell.
func (d *Desktop) Expose(page Page) { d.keyboard.follow(page) }

// Place implements Host. A window is never reloaded.
func (*Desktop) Place() Place { return "" }

// Say implements Host. Ebitengine has no bridge to the desktop's screen readers.
func (*Desktop) Say(string) {}

// FullScreen implements Host.
func (*Desktop) FullScreen() bool { return ebiten.IsFullscreen() }

// SetFullScreen implements Host.
func (*Desktop) SetFullScreen(on bool) { ebiten.SetFullscreen(on) }

// Link implements Host.
func (*Desktop) Link(code string) string { return code }

// Copy implements Host. On Linux the clipboard is another program, which may be slow or missing.
func (d *Desktop) Copy(text string) {
	go func() {
		if err := clipboard.WriteAll(text); err != nil {
			d.post(notice("The code could not be copied: %s. It is shown here, or save the record.", clipboardTrouble(err)))
		} else {
			d.post(notice("The code is copied."))
		}
	}()
}

func (d *Desktop) paste(intoField bool) {
	switch text, err := clipboard.ReadAll(); {
	case err != nil:
		d.post(notice("Nothing could be pasted: %s.", clipboardTrouble(err)))
	case intoField:
		d.post(input.Event{Kind: input.Type, Text: text})
	default:
		d.post(input.Event{Kind: input.Open, Text: text})
	}
}

func clipboardTrouble(err error) string {
	if clipboard.Unsupported {
		return "install xclip, xsel or wl-clipboard"
	}
	return "the clipboard answered " + err.Error()
}

func readDropped(dropped fs.FS) input.Event {
	entries, err := fs.ReadDir(dropped, ".")
	if err != nil || len(entries) != 1 || entries[0].IsDir() {
		return notice("Drop one file at a time.")
	}
	file, err := dropped.Open(entries[0].Name())
	var data []byte
	if err == nil {
		data, err = io.ReadAll(io.LimitReader(file, engine.MaxRecordSize+1))
		err = errors.Join(err, file.Close())
	}
	if err != nil {
		return notice("That file cannot be read: %v.", err)
	}
	return input.Event{Kind: input.Open, Text: string(data)}
}

// SaveFile implements Host.
func (d *Desktop) SaveFile(name, text string) {
	go func() {
		if path, err := saveNew(downloads(), name, text); err != nil {
			d.post(notice("The file could not be saved: %v.", err))
		} else {
			d.post(notice("Saved as %s", path))
		}
	}()
}

// downloads is where a browser would put a file, or else the home folder.
func downloads() string {
	home, _ := os.UserHomeDir() // without one, the empty path means the current folder
	if info, err := os.Stat(filepath.Join(home, "Downloads")); err == nil && info.IsDir() {
		return filepath.Join(home, "Downloads")
	}
	return home
}

// saveNew numbers the name until it is free, so that nothing is overwritten.
func saveNew(folder, name, text string) (path string, err error) {
	extension := filepath.Ext(name)
	path = filepath.Join(folder, name)
	for copies := 2; ; copies++ {
		file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
		if err == nil {
			_, err = file.WriteString(text)
			return path, errors.Join(err, file.Close())
		} else if !errors.Is(err, fs.ErrExist) {
			return path, err
		}
		path = filepath.Join(folder, fmt.Sprint(strings.TrimSuffix(name, extension), "-", copies, extension))
	}
}
