package scenes

import (
	"fmt"

	"lastone/internal/settings"
	"lastone/internal/talk"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
	"lastone/internal/ui/sound"
)

// settingsPage changes each setting at once, with nothing to confirm.
type settingsPage struct {
	still
	app *app
}

func (p *settingsPage) view(f *ui.Frame) {
	a, s, change := p.app, p.app.settings(), p.app.games.Change
	a.page(f, chrome{title: "Settings", actions: []ui.Button{a.backAction("Back")}}, nil, func(column *ui.Column) {
		toggle := func(id input.ID, label string, field func(*settings.Settings) *bool) {
			f.Switch(column.Next(f.RowHeight()), id, label, *field(s), func(on bool) { change(func(s *settings.Settings) { *field(s) = on }) })
		}
		f.Stepper(column.Next(f.RowHeight()), ui.Stepper{ID: "volume", Label: "Volume", Value: fmt.Sprint(s.Volume, " of ", settings.MaxVolume), Adjust: func(by int) {
			volume := min(max(s.Volume+by, 0), settings.MaxVolume)
			change(func(s *settings.Settings) { s.Volume = volume })
			a.play(sound.Clink)
		}})
		toggle("mute", "Mute", func(s *settings.Settings) *bool { return &s.Muted })
		f.Stepper(column.Next(f.RowHeight()), ui.Stepper{ID: "speed", Label: "Animation speed", Value: talk.Capital(settings.SpeedWords()[s.Speed]), Adjust: func(by int) {
			speed := cycle(s.Speed, by, settings.Instant)
			change(func(s *settings.Settings) { s.Speed = speed })
		}})
		f.Stepper(column.Next(f.RowHeight()), ui.Stepper{ID: "motion", Label: "Motion", Value: p.motion(), Adjust: func(by int) {
			motion := cycle(s.Motion, by, settings.ReducedMotion)
			change(func(s *settings.Settings) { s.Motion = motion })
		}})
		sizes := []string{"Usual", "Large", "Larger", "Largest"}
		f.Stepper(column.Next(f.RowHeight()), ui.Stepper{ID: "text", Label: "Text size", Value: sizes[s.TextSize], Adjust: func(by int) {
			size := min(max(s.TextSize+settings.TextSize(by), settings.UsualText), settings.LargestText)
			change(func(s *settings.Settings) { s.TextSize = size })
			f.State.FocusOn("text")
		}})
		toggle("contrast", "High contrast", func(s *settings.Settings) *bool { return &s.HighContrast })
		f.Switch(column.Next(f.RowHeight()), "full", "Full screen", a.host.FullScreen(), a.setFullScreen)
		if a.hintsWithheld() {
			f.Switch(column.Next(f.RowHeight()), "hints", "Offer hints", false, func(bool) {
				a.refuse("hints")
				a.tell("Whoever set this game has switched hints off.")
			})
		} else {
			toggle("hints", "Offer hints", func(s *settings.Settings) *bool { return &s.Hints })
		}
		toggle("odds", "Show odds in dice", func(s *settings.Settings) *bool { return &s.Odds })
		toggle("shortcuts", "Single-key shortcuts", func(s *settings.Settings) *bool { return &s.Shortcuts })
		f.Choice(column.Next(f.RowHeight()), ui.Button{ID: "keys", Label: "Change keys…", Do: func() { a.push(&keysPage{app: a}) }}, "")
		f.Choice(column.Next(f.RowHeight()), ui.Button{ID: "erase", Label: "Erase everything…", Do: p.askToErase}, "")
	})
}

// motion names the choice, and what the system has made of it if it was left to that.
func (p *settingsPage) motion() string {
	if motion := p.app.settings().Motion; motion != settings.SystemMotion {
		return talk.Capital(settings.MotionWords()[motion])
	}
	return ui.Either(p.app.calm(), "Auto: reduced", "Auto: full")
}

func (p *settingsPage) askToErase() {
	a := p.app
	a.push(&question{
		app: a, title: "Erase everything?", verb: "Erase",
		text: "This removes every saved game, record, name, lesson and setting from this device. It cannot be undone.",
		agreed: func() {
			a.games.EraseAll()
			a.home()
		},
	})
}
