package scenes

import (
	"cmp"

	"lastone/fonts"
	"lastone/internal/lang"
	"lastone/internal/library"
	"lastone/internal/platform"
	"lastone/internal/progress"
	"lastone/scenes/internal/screen"
)

// A languageChooser loads the language that is wanted: that of a link or a task, or else the player's, or else the
// device's.
type languageChooser struct {
	shell       *screen.Shell
	host        platform.Host
	library     *library.Library
	fonts       *fonts.Cache
	knowsPlayer func() bool // reports whether it is known who is playing

	visit     lang.Tag // what a link, a flag or a task has asked for, until someone chooses
	unclaimed lang.Tag // chosen by someone who has not yet said who they are
	device    lang.Tag
	settled   lang.Tag // the last wanted language that was loaded or refused
}

// follow is called on every tick, and reports whether the language has changed or is still on its way.
func (l *languageChooser) follow() (changed, waiting bool) {
	wanted := cmp.Or(l.unclaimed, l.visit, l.playerLanguage(), l.device)
	if wanted == l.settled {
		return false, false
	}
	info, _ := lang.Match(wanted, l.device)
	words, trouble := l.fetch(info)
	if words == nil && trouble.Empty() {
		return false, true
	}
	l.settled = wanted
	if words == nil {
		l.shell.Warn(trouble)
	} else {
		l.shell.Words = words
	}
	l.host.UseLanguage(l.shell.Words, l.unclaimed+l.visit == "" && words != nil)
	return true, false
}

// playerLanguage is the player's own language. While it is not known who is there, only an unnamed owner's counts.
func (l *languageChooser) playerLanguage() lang.Tag {
	if l.knowsPlayer() || l.library.Unnamed() {
		return l.library.Progress().Language
	}
	return ""
}

func (l *languageChooser) fetch(info lang.Info) (words *lang.Language, trouble lang.Text) {
	switch {
	case info.Tag == l.shell.Words.Tag:
		return l.shell.Words, trouble
	case info.Tag == lang.Source:
		return l.shell.English(), trouble
	case !l.CanShow(info):
		return nil, noFont(info)
	}
	words, err := l.host.Language(info)
	if err != nil {
		return nil, lang.T("language.not-loaded").Raw("language", info.Name)
	}
	return words, trouble
}

func noFont(info lang.Info) lang.Text {
	return lang.T("language.no-font").With("language", info.Title()).Raw("font", info.Font)
}

// CanShow implements languages.Chooser.
func (l *languageChooser) CanShow(info lang.Info) bool { return l.fonts.Has(info.Name) }

// Settled implements languages.Chooser.
func (l *languageChooser) Settled() bool { return l.settled != "" }

// ask makes a language hold for this visit, if it is one of the game's. It is called as a task asks for a name, so it
// also drops what someone before chose without giving theirs.
func (l *languageChooser) ask(tag lang.Tag) {
	l.unclaimed = ""
	if info, known := lang.Match(tag); known {
		l.visit = info.Tag
	}
}

// arrived gives a pupil the language that they chose before giving their name. One who returns to a task goes on
// in their own language, whatever the task began in.
func (l *languageChooser) arrived(returning bool) {
	if l.unclaimed != "" {
		l.Choose(l.unclaimed)
	} else if returning && l.library.Progress().Language != "" {
		l.visit = ""
	}
}

// Choose implements languages.Chooser. The choice is kept for the player, as soon as it is known who that is.
func (l *languageChooser) Choose(tag lang.Tag) {
	if info, _ := lang.Match(tag); !l.CanShow(info) {
		l.shell.Warn(noFont(info))
		return
	}
	l.unclaimed, l.settled = cmp.Or(tag, l.device), ""
	if l.knowsPlayer() {
		l.unclaimed, l.visit = "", ""
		l.library.ChangeProgress(func(p *progress.Progress) { p.Language = tag })
	}
}
