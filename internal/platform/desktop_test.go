//go:build !js

package platform

import (
	"errors"
	"slices"
	"strings"
	"syscall"
	"testing"

	"lastone/internal/gfx/geom"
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

func TestClipboardTroubleIsToldPlainly(t *testing.T) {
	for _, err := range []error{nil, syscall.Errno(0)} {
		if got := pasted("", err, false); got != notice("There is no text to paste.") {
			t.Errorf("%v gave %+v", err, got)
		}
	}
	denied := errors.New("open: Access is denied.") //nolint:revive // as Windows words it
	if got := pasted("", denied, true).Text; clause(denied) != "open: Access is denied" || strings.HasSuffix(got, "..") {
		t.Errorf("got %q and %q", clause(denied), got)
	}
}
