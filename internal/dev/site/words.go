package site

import (
	"encoding/json"

	"lastone/internal/lang"
)

// pageWords are what the page says without the game's help. The scripts know them by the same name.
type pageWords struct {
	Name        string             `json:"name"`
	Description string             `json:"description"`
	Title       string             `json:"title"` // the script fills its slot
	Progress    string             `json:"progress"`
	Loading     string             `json:"loading"`
	Starting    string             `json:"starting"`
	Stalled     string             `json:"-"` // seen only if no script runs, and so only in English
	Retry       string             `json:"retry"`
	Log         string             `json:"log"`
	Advice      map[failure]string `json:"advice"`
}

// A failure is load.js's name for a reason why the game does not run.
type failure string

func newPageWords(l *lang.Language) pageWords {
	return pageWords{
		Name:        l.Say(lang.T("page.name")),
		Description: l.Say(lang.T("page.description")),
		Title:       l.Say(lang.T("page.title")),
		Progress:    l.Say(lang.T("page.progress")),
		Loading:     l.Say(lang.T("page.loading")),
		Starting:    l.Say(lang.T("page.starting")),
		Stalled:     l.Say(lang.T("page.stalled")),
		Retry:       l.Say(lang.T("page.retry")),
		Log:         l.Say(lang.T("page.log")),
		Advice: map[failure]string{
			"file":     l.Say(lang.T("page.from-file")),
			"cut":      l.Say(lang.T("page.cut-file")),
			"old":      l.Say(lang.T("page.old-browser")),
			"graphics": l.Say(lang.T("page.no-graphics")),
			"download": l.Say(lang.T("page.no-download")),
			"stopped":  l.Say(lang.T("page.stopped")),
		},
	}
}

// A pageLanguage is what the scripts know of a language.
type pageLanguage struct {
	File        string    `json:"file,omitempty"`
	RightToLeft bool      `json:"rightToLeft,omitempty"`
	Words       pageWords `json:"words"`
}

const cataloguePrefix = "words-"

type pageLanguages map[lang.Tag]pageLanguage

// addCatalogues adds a gzipped file for each language but English, which is part of the game.
func (s Site) addCatalogues() (languages pageLanguages, files []string, err error) {
	languages = pageLanguages{}
	for _, info := range lang.Supported() {
		words, err := lang.Load(info)
		if err != nil {
			return nil, nil, err
		}
		language := pageLanguage{RightToLeft: info.RightToLeft, Words: newPageWords(words)}
		if info.Tag != lang.Source {
			data, _ := json.Marshal(words.Catalogue) // maps of strings cannot fail
			language.File = s.addHashed(cataloguePrefix+string(info.Tag)+".bin", gzipped(data))
			files = append(files, language.File)
		}
		languages[info.Tag] = language
	}
	return languages, files, nil
}
