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

// A linguist keeps the words in the language that is wanted: a link's or a task's, else the player's, else the device's.
type linguist struct {
	shell *screen.Shell
	host  platform.Host
	games *library.Library
	fonts *fonts.Shelf
	known func() bool // who is playing

	visit     lang.Tag // what a link, a flag or a task has asked for, until someone chooses
	unclaimed lang.Tag // chosen by someone who has not yet said who they are
	device    lang.Tag
	settled   lang.Tag // the last wish that was met or refused
}

// follow is called on every tick, and reports whether the language has changed or is still on its way.
func (l *linguist) follow() (changed, waiting bool) {
	wish := cmp.Or(l.unclaimed, l.visit, l.players(), l.device)
	if wish == l.settled {
		return false, false
	}
	tongue, _ := lang.Match(wish, l.device)
	words, trouble := l.fetch(tongue)
	if words == nil && trouble.Empty() {
		return false, true
	}
	if l.settled = wish; words == nil {
		l.shell.Warn(trouble)
	} else {
		l.shell.Words = words
	}
	l.host.Adopt(l.shell.Words, l.unclaimed+l.visit == "" && words != nil)
	return true, false
}

// players is the player's own language. While it is not known who is there, only an unnamed owner's counts.
func (l *linguist) players() lang.Tag {
	if l.known() || len(l.games.Players()) == 1 && l.games.Player().Name == "" {
		return l.games.Progress().Language
	}
	return ""
}

func (l *linguist) fetch(tongue lang.Tongue) (words *lang.Language, trouble lang.Text) {
	switch {
	case tongue.Tag == l.shell.Words.Tag:
		return l.shell.Words, trouble
	case tongue.Tag == lang.Source:
		return l.shell.English(), trouble
	case !l.CanShow(tongue):
		return nil, noFont(tongue)
	}
	words, err := l.host.Language(tongue)
	if err != nil {
		return nil, lang.T("language.not-loaded").Raw("language", tongue.Name)
	}
	return words, trouble
}

func noFont(tongue lang.Tongue) lang.Text {
	return lang.T("language.no-font").With("language", tongue.Title()).Raw("font", tongue.Font)
}

// CanShow implements languages.Linguist.
func (l *linguist) CanShow(tongue lang.Tongue) bool { return l.fonts.Has(tongue.Name) }

// Settled implements languages.Linguist.
func (l *linguist) Settled() bool { return l.settled != "" }

// ask has a language hold for this visit, if it is one of the game's. It is called as a task asks for a name, so it
// also drops what someone before chose without giving theirs.
func (l *linguist) ask(tag lang.Tag) {
	l.unclaimed = ""
	if tongue, known := lang.Match(tag); known {
		l.visit = tongue.Tag
	}
}

// arrived gives a pupil the language that they chose before giving their name. One who returns to a task goes on
// in their own language, whatever the task began in.
func (l *linguist) arrived(returning bool) {
	if l.unclaimed != "" {
		l.Choose(l.unclaimed)
	} else if returning && l.games.Progress().Language != "" {
		l.visit = ""
	}
}

// Choose implements languages.Linguist. The choice is kept for the player, as soon as it is known who that is.
func (l *linguist) Choose(tag lang.Tag) {
	if tongue, _ := lang.Match(tag); !l.CanShow(tongue) {
		l.shell.Warn(noFont(tongue))
		return
	}
	l.unclaimed, l.settled = cmp.Or(tag, l.device), ""
	if l.known() {
		l.unclaimed, l.visit = "", ""
		l.games.Advance(func(p *progress.Progress) { p.Language = tag })
	}
}
