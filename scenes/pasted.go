package scenes

import (
	"errors"

	"lastone/internal/backup"
	"lastone/internal/classroom"
	"lastone/internal/lang"
	"lastone/internal/options"
	"lastone/internal/share"
	"lastone/internal/talk"
	"lastone/internal/turns"
	"lastone/internal/unpack"
	"lastone/internal/usertext"
	"lastone/scenes/internal/teachersfile"
	turnscreens "lastone/scenes/internal/turns"
)

// reject says why something that came cannot be used, after its file's name if it has one. That may be a
// pupil's, so it is left out while names are hidden.
func (nav *navigator) reject(file string, why lang.Text) {
	const longest = 60
	if file != "" && !nav.shell.NamesHidden() {
		why = lang.Labelled(lang.Raw(usertext.Shorten(usertext.Clean(file), longest)), why)
	}
	nav.shell.Reject(why)
}

// openShared shows a game, a player, a task, hand-ins or a teacher's file that came as a drop, a pick or a paste.
// A paste has no file.
func (nav *navigator) openShared(file, data string) {
	nav.shell.NewInput()
	text, err := unpack.Text(data)
	wasTeachersFile := nav.openTeachersFile(file, text)
	if wasTeachersFile {
		return
	}
	_, collecting := nav.shell.Top().(linesTaker)
	switch kind := classroom.Sniff(text); {
	case errors.Is(err, unpack.ErrTooLarge) && backup.IsIn(usertext.Text(data)):
		nav.reject(file, teachersfile.Refusal(err))
	case err != nil:
		nav.reject(file, classroom.Explain(err))
	case nav.takesList(text):
		nav.takeList(text)
	case (collecting || nav.openReport() != nil) && nav.currentTask() == nil: // a stray file must not lead away
		nav.addHandIns(file, text)
	case kind == classroom.TaskCode:
		nav.openTaskLink(text)
	case nav.currentTask() != nil:
		nav.refuseDuringTask()
	default:
		nav.openFileOrCode(file, text, kind == classroom.HandInCode)
	}
}

// openFileOrCode opens a player's file, or else hand-ins or a game.
func (nav *navigator) openFileOrCode(file, text string, hasHandIn bool) {
	wasPlayerFile := nav.openPlayer(text)
	switch {
	case wasPlayerFile:
	case hasHandIn && nav.library.Chosen():
		nav.addHandIns(file, text)
	case hasHandIn:
		nav.openStart(Start{Options: options.Options{Command: options.HandIn, Source: text}})
	default:
		nav.openGameIn(file, text)
	}
}

// openGameIn opens a record, a game's code or a turn.
func (nav *navigator) openGameIn(file, text string) {
	switch match, err := share.Parse(text); {
	case err == nil:
		nav.openStart(Start{Replay: match})
	case !turns.IsIn(text):
		nav.reject(file, lang.Sentences(lang.T("news.bad-game"), talk.Trouble(err)))
	default:
		_, err = turns.Find(text)
		if err != nil {
			nav.reject(file, turnscreens.Trouble(err))
		} else {
			nav.TurnLink(text)
		}
	}
}
