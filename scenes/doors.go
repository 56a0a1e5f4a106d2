package scenes

import (
	"lastone/engine"
	"lastone/internal/library"
	"lastone/internal/platform"
	"lastone/internal/progress"
	"lastone/internal/settings"
	"lastone/scenes/internal/atlas"
	"lastone/scenes/internal/daily"
	"lastone/scenes/internal/help"
	"lastone/scenes/internal/homework"
	"lastone/scenes/internal/languages"
	"lastone/scenes/internal/lessons"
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
	"lastone/scenes/internal/sitting"
	"lastone/scenes/internal/starter"
)

// doors opens each screen with the services that it uses.
type doors struct {
	shell     *screen.Shell
	host      platform.Host
	games     *library.Library
	starter   *starter.Starter
	linguist  *linguist
	collector *report.Collector
	calm      func() bool
	waiting   *Start // a link, until it is known who is playing
}

func (d *doors) Setup(rules engine.Rules) {
	d.shell.Push(setup.New(d.shell, d.starter, d.games.Index, rules))
}

func (d *doors) Play(game *library.Game) {
	d.shell.FromMenu(play.New(d.shell, d.games, d.starter, game))
}

func (d *doors) Replay(match *engine.Match, origin library.Origin, from int) {
	d.shell.Push(replay.New(d.shell, d.starter, match, origin, from))
}

func (d *doors) Shared(match *engine.Match) {
	d.shell.Push(replay.NewShared(d.shell, d.starter, match))
}

func (d *doors) Review(match *engine.Match, origin library.Origin) {
	d.shell.Push(review.New(d.shell, d.starter, match, origin))
}

func (d *doors) Share(match *engine.Match) { d.shell.Push(sharing.New(d.shell, d.host, match)) }

func (d *doors) Lessons() { d.mapAt(0) }

// mapAt opens the Journey's map on a stop, or for 0 on the next unfinished one.
func (d *doors) mapAt(number int) { d.shell.Push(atlas.New(d.shell, d.games, d.playStop, number)) }

func (d *doors) playStop(number int) {
	d.shell.Push(lessons.New(d.shell, lessons.OnJourney(d.shell, d.games), number))
}

func (d *doors) Daily() { d.shell.Push(daily.New(d.shell, d.games, d.host)) }

func (d *doors) Records() { d.shell.Push(d.records()) }

func (d *doors) records() *records.Screen {
	return records.New(d.shell, d.games, d.starter, d.host.Local)
}

func (d *doors) Players() { d.shell.Push(players.New(d.shell, d.games, d.host)) }

func (d *doors) Sheets() { d.shell.Push(d.sheets()) }

func (d *doors) sheets() *printing.Screen {
	return printing.New(d.shell, d.host, func(rules engine.Rules) printing.Numbers {
		return setup.NewNumbers(d.shell, rules)
	})
}

func (d *doors) Settings(hintsOff bool) {
	device := preferences.Device{
		FullScreen: d.host.FullScreen, SetFullScreen: d.setFullScreen, Calm: d.calm, EraseAll: d.games.EraseAll,
	}
	if task := d.taskInHand(); task != nil {
		device.EraseAll, hintsOff = nil, task.HintsOff()
	}
	d.shell.Push(preferences.New(d.shell, device, hintsOff))
}

func (d *doors) Languages() { d.shell.Push(languages.New(d.shell, d.linguist)) }

func (d *doors) Help() {
	if _, open := d.shell.Top().(*help.Screen); open {
		d.shell.Back()
	} else {
		d.shell.Push(help.New(d.shell))
	}
}

func (d *doors) setFullScreen(on bool) {
	d.host.SetFullScreen(on)
	d.games.Change(func(s *settings.Settings) { s.FullScreen = on })
}

// reopen returns to a bookmark, and reports whether it could.
func (d *doors) reopen(b screen.Bookmark) bool {
	if d.taskInHand() != nil && !fitsTask(b.Kind) {
		return false
	}
	switch b.Kind {
	case play.Kind:
		game, err := d.games.Load(progress.GameID(b.Facts.Get("id")))
		if err != nil {
			return false
		}
		d.starter.Show(game)
	case replay.SharedKind:
		return d.reopenShared(b)
	case replay.Kind, review.Kind, review.StoryKind:
		return d.reopenRecorded(b)
	case setup.Kind:
		d.shell.Push(setup.Reopen(d.shell, d.starter, d.games.Index, b))
	case setup.MoreKind:
		form, ok := d.shell.Top().(*setup.Screen)
		if !ok {
			return false
		}
		form.OpenMore()
	case atlas.Kind:
		d.mapAt(atlas.Marked(b))
	case lessons.Kind:
		d.shell.Push(lessons.Reopen(d.shell, lessons.OnJourney(d.shell, d.games), b))
	case daily.Kind:
		d.shell.Push(daily.Reopen(d.shell, d.games, d.host, b))
	case homework.Kind, homework.StopKind, homework.CheckKind, homework.CardKind:
		if !d.reopenTask(b) {
			return false
		}
	case players.Kind:
		d.Players()
	case printing.Kind:
		chooser := d.sheets()
		chooser.Restore(b)
		d.shell.Push(chooser)
	case records.Kind:
		list := d.records()
		list.Restore(b)
		d.shell.Push(list)
	case records.StoredKind:
		return d.reopenStored(b)
	case preferences.Kind:
		playing, ok := d.shell.Top().(*play.Screen)
		d.Settings(ok && playing.Match.Notes.HintsOff)
	case report.Kind:
		return d.reopenReport(b)
	case languages.Kind:
		d.Languages()
	case help.Kind:
		d.Help()
	default:
		return d.desk().Reopen(b)
	}
	sitting.RestoreMarks(d.shell.Top(), b)
	return true
}
