package scenes

import (
	"lastone/internal/games"
	"lastone/internal/lang"
	"lastone/internal/library"
	"lastone/scenes/internal/screen"
)

// showNotices shows what the library has found out since the last tick.
func (a *app) showNotices() {
	caughtUp := a.library.Update()
	if caughtUp {
		a.navigator.followTask()
		a.changed = true
	}
	for notice, ok := a.library.NextNotice(); ok; notice, ok = a.library.NextNotice() {
		switch notice.Kind {
		case library.SetAside, library.SavedAfterAll, library.Erased:
			a.shell.Tell(noticeText(notice))
		case library.ErasedElsewhere, library.RemovedElsewhere:
			a.shell.Home()
			a.shell.Warn(noticeText(notice))
		case library.PlayersFound:
			a.library.Unchoose()
		case library.CannotSave:
			a.changed = true
			if a.navigator.currentTask() == nil || notice.Subject != library.Play { // a pupil needs to hear of their work
				a.shell.Warn(noticeText(notice))
			}
		default:
			a.shell.Warn(noticeText(notice))
		}
	}
	opened := a.history.askWhoIsPlaying()
	if opened {
		a.changed = true
	}
	if index := a.library.Index(); index != a.index {
		a.index, a.changed = index, true
	}
	noticeChanged := a.shell.UpdateNotices()
	if noticeChanged {
		a.changed = true
	}
}

func noticeText(notice library.Notice) lang.Text {
	unreadable := lang.T("news.game-unreadable")
	if notice.Line > 0 {
		unreadable = lang.T("news.game-unreadable-at")
	}
	unsaved := [...]lang.Text{
		library.Play: lang.T("news.cannot-save"), library.TaskWork: lang.T("news.cannot-save-work"),
		library.Reports: lang.T("news.cannot-save-reports"),
	}
	return map[library.NoticeKind]lang.Text{
		library.CannotSave:       unsaved[notice.Subject],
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
	}[notice.Kind].With("cause", screen.CauseText(notice.Cause)).With("game", games.Of(notice.Game).Title).
		Raw("file", notice.File).Int("line", notice.Line).N(notice.Count)
}
