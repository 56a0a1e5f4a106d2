package scenes

import (
	"lastone/internal/lang"
	"lastone/internal/library"
	"lastone/internal/options"
	"lastone/internal/share"
	"lastone/internal/talk"
	"lastone/internal/usertext"
	"lastone/scenes/internal/menu"
	"lastone/scenes/internal/screen"
	"lastone/scenes/internal/setup"
)

// openStart opens what a link or a command line asks for.
func (nav *navigator) openStart(start Start) {
	switch o := start.Options; {
	case o.Command == options.Task: // it asks for a name itself
		nav.openTaskLink(o.Source)
	case nav.currentTask() != nil:
		nav.refuseDuringTask()
	case o.ForTeacher():
		nav.openForTeacher(o)
	case !nav.library.Chosen():
		nav.waiting = &start
	case start.Err != nil:
		nav.shell.Reject(lang.Sentences(lang.T("news.bad-link"), talk.Trouble(start.Err)))
	case o.Command == options.HandIn:
		nav.shell.NewInput()
		nav.addHandIns("", o.Source)
	case o.Command == options.Turn:
		nav.openTurn(o.Source)
	case start.Replay != nil:
		nav.shell.Home()
		nav.Shared(start.Replay)
	case o.Stop > 0:
		nav.mapAt(o.Stop)
		nav.playStop(o.Stop)
	case o.Daily:
		nav.Daily()
	case o.Command == options.Play:
		nav.openGame(o)
	}
}

// openForTeacher opens a screen that is no player's, and so uses nobody's games or stars.
func (nav *navigator) openForTeacher(o options.Options) {
	switch {
	case o.Tournament:
		nav.Tournament()
	case o.Proposal.Stops != nil:
		nav.ProposeTask(o.Proposal)
	case o.Command != options.Play && o.Stop == 0:
		nav.ChooseFront()
	default:
		nav.Front(screen.Showing{Rules: o.Rules, Stop: o.Stop, Halves: o.Front == options.Halves})
	}
}

// openGame resumes or starts a game. If the link leaves open what the game asks for, it opens set-up.
func (nav *navigator) openGame(o options.Options) {
	rules, last := o.Rules, nav.library.Settings().Setup[o.Rules.Game]
	nav.shell.State().Focus = menu.CardID(rules.Game)
	if game := nav.library.Unfinished(rules.Game); game != nil && !o.Fresh {
		nav.starter.Resume(game)
		return
	}
	asks := false
	for _, p := range rules.Game.Parameters() {
		switch {
		case p.Get(rules) > 0 || !p.Applies(rules):
		case p.IsNames() && p.Low == p.High: // a fixed number of seats needs no asking
			for seat := range p.Low {
				rules.Names = append(rules.Names, usertext.DefaultName(seat))
			}
		case p.IsNames():
			rules.Names, asks = last.Names, true
		case p.Asked:
			p.Set(&rules, p.Get(last))
			asks = true
		}
	}
	if !asks {
		nav.starter.Begin(rules, library.Series{})
		return
	}
	if !o.Fresh {
		rules = last
	}
	form := setup.New(nav.shell, nav.starter, nav.library, rules)
	form.Linked = true
	nav.shell.Push(form)
}

// openAddress follows a link that was opened in a tab that already has the game.
func (nav *navigator) openAddress(address string) {
	o, err := options.FromAddress(address)
	if err != nil || o.Source == "" {
		return
	}
	nav.shell.NewInput()
	start := Start{Options: o}
	if o.Command == options.Replay {
		start.Replay, start.Err = share.ParseShared(o.Source)
	}
	nav.openStart(start)
}
