package scenes

import (
	"lastone/internal/library"
	"lastone/internal/progress"
)

// A narrator keeps the choice of reading aloud with the player who made it. It implements screen.Narrator.
type narrator struct {
	library     *library.Library
	hasVoice    func() bool
	knowsPlayer func() bool
	pair        func() *library.Pair // whose choice lasts only while they work together
}

func (n narrator) Offered() bool { return n.hasVoice() && (n.knowsPlayer() || n.pair() != nil) }

func (n narrator) On() bool {
	if pair := n.pair(); pair != nil {
		return n.Offered() && pair.Progress().ReadsAloud
	}
	return n.Offered() && n.library.Progress().ReadsAloud
}

func (n narrator) Set(on bool) {
	if pair := n.pair(); pair != nil {
		pair.Progress().ReadsAloud = on
		return
	}
	n.library.ChangeProgress(func(p *progress.Progress) { p.ReadsAloud = on })
}
