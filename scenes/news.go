package scenes

import (
	"lastone/internal/games"
	"lastone/internal/lang"
	"lastone/internal/library"
	"lastone/scenes/internal/screen"
)

// takeNews shows what the library has found out since the last tick.
func (a *app) takeNews() {
	if a.library.Update() {
		a.navigator.followTask()
		a.changed = true
	}
	for news, ok := a.library.Notice(); ok; news, ok = a.library.Notice() {
		switch news.Kind {
		case library.SetAside, library.SavedAfterAll, library.Erased:
			a.shell.Tell(newsText(news))
		case library.ErasedElsewhere, library.RemovedElsewhere:
			a.shell.Home()
			a.shell.Warn(newsText(news))
		case library.PlayersFound:
			a.library.Unchoose()
		case library.CannotSave:
			a.changed = true
			if a.navigator.taskInHand() == nil || news.Subject != library.Play { // a pupil needs to hear of their work
				a.shell.Warn(newsText(news))
			}
		default:
			a.shell.Warn(newsText(news))
		}
	}
	if a.history.askWho() {
		a.changed = true
	}
	if index := a.library.Index(); index != a.index {
		a.index, a.changed = index, true
	}
	if a.shell.UpdateNotices() {
		a.changed = true
	}
}

func newsText(news library.Notice) lang.Text {
	unreadable := lang.T("news.game-unreadable")
	if news.Line > 0 {
		unreadable = lang.T("news.game-unreadable-at")
	}
	unsaved := [...]lang.Text{
		library.Play: lang.T("news.cannot-save"), library.TaskWork: lang.T("news.cannot-save-work"),
		library.Reports: lang.T("news.cannot-save-reports"),
	}
	return map[library.NoticeKind]lang.Text{
		library.CannotSave:       unsaved[news.Subject],
		library.SavedAfterAll:    lang.T("news.saved"),
		library.CannotList:       lang.T("news.cannot-list"),
		library.CannotDelete:     lang.T("news.cannot-delete"),
		library.CannotErase:      lang.T("news.cannot-erase"),
		library.GameUnreadable:   unreadable,
		library.FileUnreadable:   lang.T("news.file-unreadable"),
		library.FileIsNewer:      lang.T("news.file-newer"),
		library.FileCutOff:       lang.T("news.file-cut-off"),
		library.LinesSkipped:     lang.T("news.lines-skipped"),
		library.SetAside:         lang.T("news.set-aside"),
		library.SetAsideUnsaved:  lang.T("news.set-aside-unsaved"),
		library.RemovedElsewhere: lang.T("players.removed-elsewhere"),
		library.Erased:           lang.T("news.erased"),
		library.ErasedElsewhere:  lang.T("news.erased-elsewhere"),
	}[news.Kind].With("cause", screen.CauseText(news.Cause)).With("game", games.Of(news.Game).Title).
		Raw("file", news.File).Int("line", news.Line).N(news.Count)
}
