package scenes

import (
	"strings"
	"testing"

	"lastone/internal/dev/driver"
	"lastone/internal/dev/memstore"
	"lastone/internal/platform"
	"lastone/internal/progress"
	"lastone/internal/store"
	"lastone/scenes/internal/screen"
)

func launchWithVoice(t *testing.T, s store.Store, args string) *rig {
	return launchOn(t, s, &driver.Host{Screen: platform.Display{CanSpeak: true}}, args)
}

// heard runs a script, and returns what was read aloud during it.
func (r *rig) heard(script string) string {
	r.Host.Read = nil
	return strings.Join(r.do(script).Host.Read, "\n")
}

func TestReadingAloudStaysOnForOnePlayerAlone(t *testing.T) {
	t.Parallel()
	r := launchWithVoice(t, &memstore.Store{}, "")
	if got := r.heard("L . Right ."); got != "" {
		t.Errorf("unasked, it reads %q", got)
	}
	if got := r.heard("@aloud-always . Down ."); !strings.Contains(got, r.say(mapStop(1, 0).About)) {
		t.Errorf("left on, it reads %q", got)
	}
	r.Library.Flush()
	r = launchWithVoice(t, r.store, "")
	if got := r.heard("L ."); !strings.Contains(got, r.say(mapStop(0, 0).About)) {
		t.Errorf("on the next visit it reads %q", got)
	}
	next, _ := r.Library.AddPlayer("Bob", 1)
	r.Library.Choose(next.ID)
	if got := r.heard("Right ."); got != "" {
		t.Errorf("the next player hears %q", got)
	}
	r.Library.Choose(progress.FirstPlayer)
	r.Library.Unchoose()
	if narrator := r.app.shell.Narrator; narrator.On() || narrator.Offered() {
		t.Error("it is on or offered before anyone has said who they are")
	}
}

func TestTheSettingsOfferReadingAloudOnlyWithAVoice(t *testing.T) {
	t.Parallel()
	if launch(t, "").do("S .").app.frame.Find(screen.AloudSwitchID) != nil {
		t.Error("a device with no voice has the switch")
	}
	r := launchWithVoice(t, &memstore.Store{}, "coins -first you").do(". S . @aloud-always . Esc .")
	if got := r.heard("H H H ."); !strings.Contains(got, "leaving 20") {
		t.Errorf("a hint is read as %q", got)
	}
}
