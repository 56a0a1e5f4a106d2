package notebook

import (
	"lastone/fonts"
	"lastone/internal/games/game"
	"lastone/internal/gfx/pixels"
	"lastone/internal/lang"
	"lastone/internal/sheets"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
	"lastone/scenes/internal/screen"
)

// An openCard plays one trick's picture, over its rule.
type openCard struct {
	Services
	card   *card
	played float64 // from 0 to 1
}

func newOpenCard(services Services, c *card) *openCard {
	services.Shell.Narrate(lang.Phrases(c.Name, c.Rule))
	return &openCard{Services: services, card: c}
}

// Bookmark implements screen.Bookmarker.
func (o *openCard) Bookmark() screen.Bookmark {
	return CardKind.Bookmark().With("stop", string(o.card.Stop))
}

// Update implements screen.Scene.
func (o *openCard) Update(elapsed float64) bool {
	if o.played == 1 || elapsed <= 0 {
		return false
	}
	o.played = min(o.played+elapsed*o.Shell.Pace()/game.ExplainTime, 1)
	return true
}

// View implements screen.Scene.
func (o *openCard) View(f *ui.Frame) {
	area, played := drawDesk(f).Within(1080, 900), o.played
	watch := ui.Button{ID: "watch", Label: lang.T("action.replay"), Default: true, Do: func() { o.played = 0 }}
	if played < 1 {
		watch.Label, watch.Do = lang.T("notebook.skip"), func() { o.played = 1 }
	}
	watch.Command = input.Confirm
	buttons := []ui.Button{o.Shell.BackAction(), printAction(o.print), watch}
	if f.ReducedMotion {
		played, buttons = 1, buttons[:2]
	}
	drawButtons := f.ButtonRow(&area, buttons)
	area = area.Within(area.W, area.W+200)
	drawSheet(f, area, pixels.White)
	inside := area.Inset(f.Pick(18, 8, 6), f.Pick(12, 8, 4))
	drawAloud := drawTitle(f, o.Shell, inside.CutTop(f.Pick(52, 48, ui.Target), 4), o.card.Name, inked(f.Pick(34, 26, 22), ink))
	style := inked(f.Pick(26, 20, 16), ink)
	style.Weight = fonts.Medium
	rule := inside.CutBottom(f.Height(o.card.Rule, style, inside.W)+f.Pick(24, 16, 2), 2)
	o.card.drawPlayback(f, inside, played)
	f.Paragraph(rule, o.card.Rule, style)
	drawButtons()
	drawAloud()
}

func (o *openCard) print() {
	tricks := []sheets.Trick{o.card.largePrint(o.Shell.Words)}
	o.Device.Print("lastone-trick-"+string(o.card.Stop)+".html", sheets.Tricks(o.title(), tricks, o.Shell.Words))
}
