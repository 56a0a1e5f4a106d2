package screen

import (
	"lastone/internal/lang"
	"lastone/internal/store"
)

// CauseText says why the store failed, as part of a sentence.
func CauseText(cause store.Cause) lang.Text {
	switch cause {
	case store.Full:
		return lang.T("news.full")
	case store.Blocked:
		return lang.T("news.blocked")
	case store.ReadOnly:
		return lang.T("news.read-only")
	}
	return lang.T("news.unusable")
}
