package scenes

import (
	"testing"

	"lastone/internal/ui/input"
)

func TestAScreenThatIsSlowToPaintStillFadesIn(t *testing.T) {
	t.Parallel()
	r := launch(t, "").do(".")
	r.Tick(0.016, input.Event{Kind: input.Press, Key: "L"})
	r.Tick(0.4)
	if light := r.wantScene("journeymap").app.fade.light(); light > 0.5 {
		t.Errorf("its second frame has %.2f of the light", light)
	}
	r.Wait(0.3)
	if light := r.app.fade.light(); light != 1 {
		t.Errorf("it ends with %.2f of the light", light)
	}
}
