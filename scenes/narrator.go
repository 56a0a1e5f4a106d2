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
}

func (n narrator) Offered() bool { return n.hasVoice() && n.knowsPlayer() }

func (n narrator) On() bool { return n.Offered() && n.library.Progress().ReadsAloud }

func (n narrator) Set(on bool) {
	n.library.ChangeProgress(func(p *progress.Progress) { p.ReadsAloud = on })
}
