package scenes

import (
	"lastone/engine"
	"lastone/internal/backup"
	"lastone/internal/journey"
	"lastone/internal/lang"
	"lastone/internal/library"
	"lastone/internal/marking"
	"lastone/internal/platform"
	"lastone/internal/settings"
	"lastone/scenes/internal/daily"
	"lastone/scenes/internal/help"
	"lastone/scenes/internal/journeymap"
	"lastone/scenes/internal/journeystop"
	"lastone/scenes/internal/languages"
	"lastone/scenes/internal/notebook"
	"lastone/scenes/internal/play"
	"lastone/scenes/internal/players"
	"lastone/scenes/internal/preferences"
	"lastone/scenes/internal/printing"
	"lastone/scenes/internal/records"
	"lastone/scenes/internal/replay"
	"lastone/scenes/internal/report"
	"lastone/scenes/internal/review"
	"lastone/scenes/internal/screen"
	"lastone/scenes/internal/setup"
	"lastone/scenes/internal/sharing"
	"lastone/scenes/internal/starter"
)

// navigator opens each screen with the services that it uses.
type navigator struct {
	shell         *screen.Shell
	host          platform.Host
	library       *library.Library
	starter       *starter.Starter
	language      *languageChooser
	marker        *marking.Marker
	intake        *report.Intake
	collector     *report.Collector
	reducedMotion func() bool
	unopened      []*backup.File // teacher's files, until the grown-up's code is given
	waiting       *Start         // a link, until it is known who is playing
	teachersLink  bool           // a teacher's link opened this visit, and the menu has not been shown since
}

func (nav *navigator) Setup(rules engine.Rules) {
	nav.shell.Push(setup.FromMenu(nav.shell, nav.starter, nav.library, rules))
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
	page := sharing.New(nav.shell, nav.host, match)
	page.Copy()
	nav.shell.Push(page)
}

func (nav *navigator) JourneyMap() { nav.mapAt(0) }

// mapAt opens the Journey's map on a stop, or for 0 on the next unfinished one.
func (nav *navigator) mapAt(number int) {
	nav.shell.Push(journeymap.New(nav.shell, nav.library, nav.playStop, number))
}

func (nav *navigator) playStop(number int) {
	nav.shell.Push(journeystop.New(nav.shell, journeystop.OnJourney(nav.shell, nav.library), number))
}

func (nav *navigator) Notebook() { nav.shell.Push(notebook.New(nav.notebookServices())) }

func (nav *navigator) Certificate() {
	opened := notebook.OpenCertificate(nav.notebookServices())
	if !opened { // as in a teacher's trial, which keeps no stars
		nav.shell.Tell(lang.T("notebook.look").With("stop", journey.StopName(journey.StopCount)))
	}
}

func (nav *navigator) notebookServices() notebook.Services {
	return notebook.Services{Shell: nav.shell, Library: nav.library, Device: nav.host}
}

func (nav *navigator) Daily() { nav.shell.Push(daily.New(nav.dailyServices())) }

func (nav *navigator) dailyServices() daily.Services {
	return daily.NewServices(nav.shell, nav.library, nav.host, nav.mapAt)
}

func (nav *navigator) Records() { nav.shell.Push(nav.records()) }

func (nav *navigator) records() *records.Screen {
	return records.New(nav.shell, nav.library, nav.starter, nav.host.Local)
}

func (nav *navigator) CodePrompt() { nav.reopenCodePrompt(screen.Bookmark{}) }

func (nav *navigator) reopenCodePrompt(b screen.Bookmark) {
	records.AskForCode(nav.shell, func() { nav.host.PickFiles(false) }, b.Values.Get("typed"))
}

func (nav *navigator) Players() { nav.gate().BeforeSharing(nav.showPlayers) }

func (nav *navigator) showPlayers() { nav.shell.Push(players.New(nav.shell, nav.library, nav.host)) }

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
