//go:build !js

package platform

import (
	"errors"
	"io/fs"
	"slices"
	"strings"
	"syscall"
	"testing"

	"lastone/internal/gfx/geom"
	"lastone/internal/lang"
	"lastone/internal/ui/input"
)

func TestOnlyAClickIsATap(t *testing.T) {
	press, near, far := pointer{pressed: true, held: true}, geom.Pt(3.0, 3.0), geom.Pt(40.0, 0.0)
	for name, c := range map[string]struct {
		ticks []pointer
		tap   bool
	}{
		"a shaky click":  {[]pointer{press, {at: near, moved: true, released: true}}, true},
		"a quick click":  {[]pointer{{at: far, moved: true, pressed: true, released: true}}, true},
		"a flick":        {[]pointer{press, {at: far, moved: true, released: true}}, false},
		"there and back": {[]pointer{press, {at: far, moved: true, held: true}, {moved: true, released: true}}, false},
	} {
		m := mouse{scale: 1}
		var events []input.Event
		for _, tick := range c.ticks {
			events = m.follow(events, tick)
		}
		if slices.ContainsFunc(events, func(e input.Event) bool { return e.Kind == input.Tap }) != c.tap {
			t.Errorf("%s gave %+v", name, events)
		}
	}
}

func TestTroubleIsToldPlainly(t *testing.T) {
	english := lang.English()
	for _, err := range []error{nil, syscall.Errno(0)} {
		if got := pasted("", err, false); english.Say(got.Words) != "There is no text to paste." {
			t.Errorf("%v gave %+v", err, got)
		}
	}
	got := pasted("", errors.New("exit status 1"), true)
	said := english.Say(got.Words)
	if got.Kind != input.Notice || !strings.HasPrefix(said, "Nothing could be") || strings.Contains(said, "exit") {
		t.Errorf("a failed paste gave kind %d and %q", got.Kind, said)
	}
	for err, want := range map[error]string{
		syscall.ENOSPC:   "The file could not be saved: the disk is full.",
		fs.ErrPermission: "The file could not be saved: the folder cannot be written to.",
		fs.ErrClosed:     "The file could not be saved.",
	} {
		if got := english.Say(saveFailure(&fs.PathError{Op: "open", Path: "a.txt", Err: err})); got != want {
			t.Errorf("%v gave %q", err, got)
		}
	}
}
