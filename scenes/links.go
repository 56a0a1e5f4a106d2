package scenes

import (
	"lastone/internal/classroom"
	"lastone/internal/lang"
	"lastone/internal/library"
	"lastone/internal/options"
	"lastone/internal/share"
	"lastone/internal/talk"
	"lastone/internal/usertext"
	"lastone/scenes/internal/menu"
	"lastone/scenes/internal/setup"
)

// follow opens what a link or a command line asks for.
func (d *doors) follow(start Start) {
	switch o := start.Options; {
	case o.Command == options.Task: // it asks for a name itself
		d.openTaskLink(o.Source)
	case d.keptToTask():
	case !d.games.Chosen():
		d.waiting = &start
	case start.Err != nil:
		d.shell.Reject(lang.Sentences(lang.T("news.bad-link"), talk.Trouble(start.Err)))
	case o.Command == options.HandIn:
		d.HandIns(o.Source)
	case start.Replay != nil:
		d.shell.Home()
		d.Shared(start.Replay)
	case o.Lesson > 0:
		d.mapAt(o.Lesson)
		d.playStop(o.Lesson)
	case o.Daily:
		d.Daily()
	case o.Command == options.Play:
		d.openGame(o)
	}
}

// openGame resumes or starts a game. If the link leaves open what the game asks for, it opens set-up.
func (d *doors) openGame(o options.Options) {
	rules, last := o.Rules, d.games.Settings().Setup[o.Rules.Game]
	d.shell.State().Focus = menu.CardID(rules.Game)
	if game := d.games.Unfinished(rules.Game); game != nil && !o.Fresh {
		d.starter.Resume(game)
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
		d.starter.Begin(rules, library.Series{})
		return
	}
	if !o.Fresh {
		rules = last
	}
	form := setup.New(d.shell, d.starter, d.games.Index, rules)
	form.Linked = true
	d.shell.Push(form)
}

// visit follows a link that was opened in a tab that already has the game.
func (d *doors) visit(address string) {
	o, err := options.FromAddress(address)
	if err != nil || o.Source == "" {
		return
	}
	d.shell.NewInput()
	start := Start{Options: o}
	if o.Command == options.Replay {
		start.Replay, start.Err = share.ParseShared(o.Source)
	}
	d.follow(start)
}

// openShared shows a game, a player, a task or hand-ins that were dropped, pasted or picked.
func (d *doors) openShared(text string) {
	d.shell.NewInput()
	switch kind := classroom.Sniff(text); {
	case d.openReport() != nil && d.taskInHand() == nil: // a stray file in a drop must not close the report
		d.HandIns(text)
	case kind == classroom.TaskCode:
		d.openTaskLink(text)
	case d.keptToTask(), d.openPlayer(text):
	case kind == classroom.HandInCode:
		d.follow(Start{Options: options.Options{Command: options.HandIn, Source: text}})
	default:
		d.openReplay(text)
	}
}

func (d *doors) openReplay(text string) {
	if match, err := share.Parse(text); err != nil {
		d.shell.Reject(lang.Sentences(lang.T("news.bad-game"), talk.Trouble(err)))
	} else {
		d.follow(Start{Replay: match})
	}
}
