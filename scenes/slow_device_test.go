package scenes

import (
	"testing"

	"lastone/internal/ui/input"
)

// A turn is announced a frame before its picture is finished, which on a slow device is long enough to answer it.
func TestOnASlowDeviceTheSameKeyCountsOnceTheNextTurnIsAnnounced(t *testing.T) {
	t.Parallel()
	const frameTime = 0.5
	for name, c := range map[string]struct {
		afterAnnouncement float64
		wantMoves         int
	}{
		"made while the turn is being painted": {0.2, 4},
		"made before there was such a turn":    {-0.2, 2},
	} {
		t.Run(name, func(t *testing.T) {
			r := launch(t, "bomb").do(".")
			r.Tick(0, input.Event{Kind: input.Press, Key: "3", Made: r.Host.Clock})
			for r.app.frame.Stage.Step < 2 {
				r.Tick(frameTime)
			}
			r.Tick(frameTime, input.Event{Kind: input.Press, Key: "3", Made: r.Host.Clock + c.afterAnnouncement})
			r.wantMoves(c.wantMoves)
		})
	}
}
