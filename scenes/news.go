package scenes

import (
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"lastone/engine"
	"lastone/internal/library"
	"lastone/internal/store"
	"lastone/internal/talk"
)

// takeNews shows what the library has found out since the last tick.
func (a *app) takeNews() {
	if a.games.Update() {
		a.changed = true
	}
	for news, ok := a.games.Notice(); ok; news, ok = a.games.Notice() {
		switch news.Kind {
		case library.SetAside, library.SavedAfterAll, library.Erased:
			a.tell(newsText(news))
		case library.ErasedElsewhere:
			a.home()
			a.warn(newsText(news))
		default:
			a.warn(newsText(news))
		}
	}
	if index := a.games.Index(); index != a.index {
		a.index, a.changed = index, true
	}
	if a.notices.update(a.now) {
		a.changed = true
	}
}

func newsText(news library.Notice) string {
	switch news.Kind {
	case library.CannotSave:
		return fmt.Sprintf("Games cannot be saved: %s. You can still play.", causeText(news.Cause))
	case library.SavedAfterAll:
		return "Saving works again, and everything is saved."
	case library.CannotList:
		return fmt.Sprintf("Your games could not be listed: %s.", causeText(news.Cause))
	case library.CannotDelete:
		return fmt.Sprintf("The game could not be deleted: %s.", causeText(news.Cause))
	case library.CannotErase:
		return fmt.Sprintf("Not everything could be erased: %s.", causeText(news.Cause))
	case library.GameUnreadable:
		if news.Line > 0 {
			return fmt.Sprintf("Your saved game of %s could not be opened (line %d). It is kept in Records.",
				talk.Title(news.Game), news.Line)
		}
		return fmt.Sprintf("Your saved game of %s could not be opened. It is kept in Records.", talk.Title(news.Game))
	case library.FileUnreadable:
		return fmt.Sprintf("The file %s could not be read. It is kept as it is, and not used.", news.File)
	case library.FileIsNewer:
		return fmt.Sprintf("The file %s is from a newer Last One. It is kept as it is, and not used.", news.File)
	case library.FileCutOff:
		return fmt.Sprintf("The file %s is cut off. What is left of it is used.", news.File)
	case library.LinesSkipped:
		if news.Count > 1 {
			return fmt.Sprintf("%d lines of %s were not understood, first line %d. The rest is used.",
				news.Count, news.File, news.Line)
		}
		return fmt.Sprintf("Line %d of %s was not understood. The rest is used.", news.Line, news.File)
	case library.SetAside:
		return "New game. The last one is in Records."
	case library.SetAsideUnsaved:
		return "New game. The last one could not be saved yet."
	case library.Erased:
		return "Everything is erased."
	case library.ErasedElsewhere:
		return "Everything was erased in another window."
	}
	return ""
}

func causeText(cause store.Cause) string {
	switch cause {
	case store.Full:
		return "the storage is full"
	case store.Blocked:
		return "the browser blocks storage for this page"
	case store.ReadOnly:
		return "the game is not allowed to use its folder"
	}
	return "the storage cannot be used"
}

// whyUnopened explains an error from loading a stored game.
func whyUnopened(err error) string {
	if refusal, ok := errors.AsType[*engine.RecordError](err); ok {
		return talk.Capital(strings.TrimRight(refusal.Error(), ".")) + ". The file is kept as it is."
	}
	if errors.Is(err, fs.ErrNotExist) {
		return "This game is no longer there."
	}
	return "The file cannot be read. It is kept as it is."
}
