// Package preferences has the Settings screens, which change each setting at once, with nothing to confirm.
package preferences

import (
	"lastone/internal/gfx/geom"
	"lastone/internal/lang"
	"lastone/internal/settings"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
	"lastone/internal/ui/sound"
	"lastone/scenes/internal/screen"
)

// Kind is the kind of its bookmark.
const Kind screen.Kind = "settings"

// Device is what Settings can do beyond the preferences.
type Device struct {
	FullScreen    func() bool
	SetFullScreen func(on bool)
	ReducedMotion func() bool // motion is reduced, by choice or by the system
	EraseAll      func()      // nil where erasing is not on offer
}

// Screen implements screen.Scene.
type Screen struct {
	screen.Static
	shell    *screen.Shell
	device   Device
	hintsOff bool
}

// New returns the screen. hintsOff says that the game being played withholds hints.
func New(shell *screen.Shell, device Device, hintsOff bool) *Screen {
	return &Screen{shell: shell, device: device, hintsOff: hintsOff || shell.HintsOff}
}

// Bookmark implements screen.Bookmarker.
func (*Screen) Bookmark() screen.Bookmark { return Kind.Bookmark() }

// View implements screen.Scene.
func (p *Screen) View(f *ui.Frame) {
	shell, s := p.shell, p.shell.Settings()
	c := screen.Layout{Title: lang.T("action.settings"), Actions: []ui.Button{shell.BackAction()}}
	shell.Page(f, c, nil, func(column *ui.Column) {
		row := func() geom.Rect { return column.Next(f.RowHeight()) }
		toggle := func(id input.ID, label lang.Text, field func(*settings.Settings) *bool) {
			f.Switch(row(), id, label, *field(s), func(on bool) {
				shell.ChangeSettings(func(s *settings.Settings) { *field(s) = on })
			})
		}
		f.Stepper(row(), p.volume())
		toggle("mute", lang.T("settings.mute"), func(s *settings.Settings) *bool { return &s.Muted })
		if shell.Narrator.Offered() {
			f.Switch(row(), screen.AloudSwitchID, lang.T("aloud.always"), shell.Narrator.On(), func(on bool) {
				shell.Narrator.Set(on)
				shell.Narrate(lang.T("aloud.always"))
			})
		}
		f.Stepper(row(), p.speed())
		f.Stepper(row(), p.motion())
		f.Stepper(row(), p.textSize())
		toggle("contrast", lang.T("settings.contrast"), func(s *settings.Settings) *bool { return &s.HighContrast })
		f.Switch(row(), "full", lang.T("settings.full"), p.device.FullScreen(), p.device.SetFullScreen)
		if p.hintsOff {
			f.Switch(row(), "hints", lang.T("settings.hints"), false, func(bool) {
				shell.Refuse("hints")
				shell.Tell(lang.T("settings.hints-withheld"))
			})
		} else {
			toggle("hints", lang.T("settings.hints"), func(s *settings.Settings) *bool { return &s.Hints })
		}
		toggle("odds", lang.T("settings.odds"), func(s *settings.Settings) *bool { return &s.Odds })
		toggle("shortcuts", lang.T("settings.shortcuts"), func(s *settings.Settings) *bool { return &s.Shortcuts })
		openKeys := func() { shell.Push(&keys{shell: shell}) }
		f.Choice(row(), ui.Button{ID: "keys", Label: lang.T("settings.keys"), Do: openKeys}, lang.Text{})
		language := ui.Button{ID: "language", Label: lang.T("language.title"), Do: shell.Open.Languages}
		f.Choice(row(), language, lang.Raw(f.Words.Name))
		if p.device.EraseAll != nil {
			erase := func() { shell.Open.AsGrownUp(p.askToErase) }
			f.Choice(row(), ui.Button{ID: "erase", Label: lang.T("settings.erase"), Do: erase}, lang.Text{})
		}
	})
}

func (p *Screen) volume() ui.Stepper {
	old := p.shell.Settings().Volume
	value := lang.T("format.of").N(old).Int("all", settings.MaxVolume)
	return ui.Stepper{ID: "volume", Label: lang.T("settings.volume"), Value: value, Adjust: func(by int) {
		p.shell.ChangeSettings(func(s *settings.Settings) { s.Volume = min(max(old+by, 0), settings.MaxVolume) })
		p.shell.Play(sound.Clink)
	}}
}

func (p *Screen) speed() ui.Stepper {
	old := p.shell.Settings().Speed
	names := []lang.Text{
		lang.T("settings.slow"), lang.T("settings.normal"), lang.T("settings.fast"), lang.T("settings.instant"),
	}
	return ui.Stepper{ID: "speed", Label: lang.T("settings.speed"), Value: names[old], Adjust: func(by int) {
		p.shell.ChangeSettings(func(s *settings.Settings) { s.Speed = screen.Cycle(old, by, settings.Instant) })
	}}
}

// motion names the choice, and what the system has made of it if it was left to that.
func (p *Screen) motion() ui.Stepper {
	old := p.shell.Settings().Motion
	names := []lang.Text{lang.T("settings.auto-full"), lang.T("settings.full-motion"), lang.T("settings.reduced")}
	if p.device.ReducedMotion() {
		names[settings.SystemMotion] = lang.T("settings.auto-reduced")
	}
	return ui.Stepper{ID: "motion", Label: lang.T("settings.motion"), Value: names[old], Adjust: func(by int) {
		p.shell.ChangeSettings(func(s *settings.Settings) { s.Motion = screen.Cycle(old, by, settings.ReducedMotion) })
	}}
}

func (p *Screen) textSize() ui.Stepper {
	old := p.shell.Settings().TextSize
	names := []lang.Text{
		lang.T("settings.usual"), lang.T("settings.large"), lang.T("settings.larger"), lang.T("settings.largest"),
	}
	return ui.Stepper{ID: "text", Label: lang.T("settings.text"), Value: names[old], Adjust: func(by int) {
		size := min(max(old+settings.TextSize(by), settings.UsualText), settings.LargestText)
		p.shell.ChangeSettings(func(s *settings.Settings) { s.TextSize = size })
		p.shell.State().FocusOn("text")
	}}
}

func (p *Screen) askToErase() {
	p.shell.Push(&screen.Question{
		Shell: p.shell, Title: lang.T("settings.erase-title"), Verb: lang.T("settings.erase-verb"),
		Text: lang.T("settings.erase-text"),
		Agreed: func() {
			p.device.EraseAll()
			p.shell.Home()
		},
	})
}
