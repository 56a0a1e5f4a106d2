package scenes

import (
	"lastone/engine"
	"lastone/internal/library"
	"lastone/internal/platform"
	"lastone/internal/progress"
	"lastone/internal/settings"
	"lastone/scenes/internal/daily"
	"lastone/scenes/internal/help"
	"lastone/scenes/internal/journeymap"
	"lastone/scenes/internal/journeystop"
	"lastone/scenes/internal/languages"
	"lastone/scenes/internal/play"
	"lastone/scenes/internal/players"
	"lastone/scenes/internal/preferences"
	"lastone/scenes/internal/printing"
	"lastone/scenes/internal/pupiltask"
	"lastone/scenes/internal/records"
	"lastone/scenes/internal/replay"
	"lastone/scenes/internal/report"
	"lastone/scenes/internal/review"
	"lastone/scenes/internal/screen"
	"lastone/scenes/internal/setup"
	"lastone/scenes/internal/sharing"
	"lastone/scenes/internal/starter"
	"lastone/scenes/internal/tablecontrol"
)

// navigator opens each screen with the services that it uses.
type navigator struct {
	shell         *screen.Shell
	host          platform.Host
	library       *library.Library
	starter       *starter.Starter
	language      *languageChooser
	collector     *report.Collector
	reducedMotion func() bool
	waiting       *Start // a link, until it is known who is playing
}

func (nav *navigator) Setup(rules engine.Rules) {
	nav.shell.Push(setup.New(nav.shell, nav.starter, nav.library.Index, rules))
}

func (nav *navigator) Play(game *library.Game) {
	nav.shell.FromMenu(play.New(nav.shell, nav.library, nav.starter, game))
}

func (nav *navigator) Replay(match *engine.Match, origin library.Origin, from int) {
	nav.shell.Push(replay.New(nav.shell, nav.starter, match, origin, from))
}

func (nav *navigator) Shared(match *engine.Match) {
	nav.shell.Push(replay.NewShared(nav.shell, nav.starter, match))
}

func (nav *navigator) Review(match *engine.Match, origin library.Origin) {
	nav.shell.Push(review.New(nav.shell, nav.starter, match, origin))
}

func (nav *navigator) Share(match *engine.Match) {
	nav.shell.Push(sharing.New(nav.shell, nav.host, match))
}

func (nav *navigator) JourneyMap() { nav.mapAt(0) }

// mapAt opens the Journey's map on a stop, or for 0 on the next unfinished one.
func (nav *navigator) mapAt(number int) {
	nav.shell.Push(journeymap.New(nav.shell, nav.library, nav.playStop, number))
}

func (nav *navigator) playStop(number int) {
	nav.shell.Push(journeystop.New(nav.shell, journeystop.OnJourney(nav.shell, nav.library), number))
}

func (nav *navigator) Daily() { nav.shell.Push(daily.New(nav.shell, nav.library, nav.host)) }

func (nav *navigator) Records() { nav.shell.Push(nav.records()) }

func (nav *navigator) records() *records.Screen {
	return records.New(nav.shell, nav.library, nav.starter, nav.host.Local)
}

func (nav *navigator) Players() { nav.shell.Push(players.New(nav.shell, nav.library, nav.host)) }

func (nav *navigator) Sheets() { nav.shell.Push(nav.sheets()) }

func (nav *navigator) sheets() *printing.Screen {
	return printing.New(nav.shell, nav.host, func(rules engine.Rules) printing.Numbers {
		return setup.NewNumbers(nav.shell, rules)
	})
}

func (nav *navigator) Settings(hintsOff bool) {
	device := preferences.Device{
		FullScreen: nav.host.FullScreen, SetFullScreen: nav.setFullScreen, ReducedMotion: nav.reducedMotion, EraseAll: nav.library.EraseAll,
	}
	if task := nav.currentTask(); task != nil {
		device.EraseAll, hintsOff = nil, task.HintsOff()
	}
	nav.shell.Push(preferences.New(nav.shell, device, hintsOff))
}

func (nav *navigator) Languages() { nav.shell.Push(languages.New(nav.shell, nav.language)) }

func (nav *navigator) Help() {
	if _, open := nav.shell.Top().(*help.Screen); open {
		nav.shell.Back()
	} else {
		nav.shell.Push(help.New(nav.shell))
	}
}

func (nav *navigator) setFullScreen(on bool) {
	nav.host.SetFullScreen(on)
	nav.library.ChangeSettings(func(s *settings.Settings) { s.FullScreen = on })
}

// reopen returns to a bookmark, and reports whether it could.
func (nav *navigator) reopen(b screen.Bookmark) bool {
	if nav.currentTask() != nil && !fitsTask(b.Kind) {
		return false
	}
	switch b.Kind {
	case play.Kind:
		game, err := nav.library.Load(progress.GameID(b.Values.Get("id")))
		if err != nil {
			return false
		}
		nav.starter.Show(game)
	case replay.SharedKind:
		return nav.reopenShared(b)
	case replay.Kind, review.Kind, review.StoryKind:
		return nav.reopenRecorded(b)
	case setup.Kind:
		nav.shell.Push(setup.Reopen(nav.shell, nav.starter, nav.library.Index, b))
	case setup.NumbersKind:
		form, ok := nav.shell.Top().(*setup.Screen)
		if !ok {
			return false
		}
		form.OpenNumbers()
	case journeymap.Kind:
		nav.mapAt(journeymap.BookmarkedStop(b))
	case journeystop.Kind:
		nav.shell.Push(journeystop.Reopen(nav.shell, journeystop.OnJourney(nav.shell, nav.library), b))
	case daily.Kind:
		nav.shell.Push(daily.Reopen(nav.shell, nav.library, nav.host, b))
	case pupiltask.Kind, pupiltask.StopKind, pupiltask.CheckKind, pupiltask.CardKind:
		if !nav.reopenTask(b) {
			return false
		}
	case players.Kind:
		nav.Players()
	case printing.Kind:
		chooser := nav.sheets()
		chooser.Restore(b)
		nav.shell.Push(chooser)
	case records.Kind:
		list := nav.records()
		list.Restore(b)
		nav.shell.Push(list)
	case records.GamePageKind:
		return nav.reopenStored(b)
	case preferences.Kind:
		playing, ok := nav.shell.Top().(*play.Screen)
		nav.Settings(ok && playing.Match.Notes.HintsOff)
	case report.Kind:
		return nav.reopenReport(b)
	case languages.Kind:
		nav.Languages()
	case help.Kind:
		nav.Help()
	default:
		return nav.teachers().Reopen(b)
	}
	tablecontrol.RestoreMarks(nav.shell.Top(), b)
	return true
}
