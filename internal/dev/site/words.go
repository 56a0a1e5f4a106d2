package site

import "lastone/internal/lang"

// markupWords are what index.html and the manifest say.
type markupWords struct {
	Name, Description, Progress, Loading, Stalled, Retry, Log string
}

func newMarkupWords(l *lang.Language) markupWords {
	return markupWords{
		Name:        l.Say(lang.T("page.name")),
		Description: l.Say(lang.T("page.description")),
		Progress:    l.Say(lang.T("page.progress")),
		Loading:     l.Say(lang.T("page.loading")),
		Stalled:     l.Say(lang.T("page.stalled")),
		Retry:       l.Say(lang.T("page.retry")),
		Log:         l.Say(lang.T("page.log")),
	}
}

// scriptWords are what the scripts say without the game's help. They know them as pageWords.
type scriptWords struct {
	Name     string             `json:"name"`
	Title    string             `json:"title"` // the script fills its slot
	Starting string             `json:"starting"`
	Advice   map[failure]string `json:"advice"`
}

// A failure is load.js's name for a reason why the game does not run.
type failure string

func newScriptWords(l *lang.Language) scriptWords {
	return scriptWords{
		Name:     l.Say(lang.T("page.name")),
		Title:    l.Say(lang.T("page.title")),
		Starting: l.Say(lang.T("page.starting")),
		Advice: map[failure]string{
			"file":     l.Say(lang.T("page.from-file")),
			"old":      l.Say(lang.T("page.old-browser")),
			"graphics": l.Say(lang.T("page.no-graphics")),
			"download": l.Say(lang.T("page.no-download")),
			"stopped":  l.Say(lang.T("page.stopped")),
		},
	}
}
