package scenes

import (
	"errors"

	"lastone/internal/backup"
	"lastone/internal/classroom"
	"lastone/internal/lang"
	"lastone/internal/options"
	"lastone/internal/share"
	"lastone/internal/talk"
	"lastone/internal/unpack"
	"lastone/internal/usertext"
	"lastone/scenes/internal/teachersfile"
)

// reject says why something that came cannot be used, after its file's name if it has one.
func (nav *navigator) reject(file string, why lang.Text) {
	const longest = 60
	if file != "" {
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
		nav.openReplay(file, text)
	}
}

func (nav *navigator) openReplay(file, text string) {
	if match, err := share.Parse(text); err != nil {
		nav.reject(file, lang.Sentences(lang.T("news.bad-game"), talk.Trouble(err)))
	} else {
		nav.openStart(Start{Replay: match})
	}
}
