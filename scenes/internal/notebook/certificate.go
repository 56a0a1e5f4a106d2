package notebook

import (
	"time"

	"lastone/fonts"
	"lastone/internal/gfx/geom"
	"lastone/internal/gfx/props"
	"lastone/internal/journey"
	"lastone/internal/lang"
	"lastone/internal/progress"
	"lastone/internal/robots"
	"lastone/internal/sheets"
	"lastone/internal/table"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
	"lastone/scenes/internal/screen"
)

// A certificate says that the player has beaten the Overlord.
type certificate struct {
	Services
	age float64
}

// OpenCertificate shows the certificate, and reports whether the player has earned it. The first showing dates it.
func OpenCertificate(services Services) bool {
	if !services.hasStar(journey.FinalDuel) {
		return false
	}
	if services.Library.Progress().Certified == "" {
		today := progress.Day(services.Device.Today().Format(time.DateOnly))
		services.Library.ChangeProgress(func(p *progress.Progress) { p.Certify(today) })
	}
	c := &certificate{Services: services}
	services.Shell.Push(c)
	award := c.award()
	services.Shell.Narrate(lang.Phrases(award.Title, award.Deed))
	return true
}

// Bookmark implements screen.Bookmarker.
func (*certificate) Bookmark() screen.Bookmark { return CertificateKind.Bookmark() }

// Update implements screen.Scene.
func (c *certificate) Update(elapsed float64) bool {
	const length = max(table.ConfettiTime, robots.GestureTime)
	moving := c.age < length
	c.age = min(c.age+elapsed, length)
	return moving
}

// award is what both the screen and the paper say.
func (c *certificate) award() sheets.Award {
	kept := c.Library.Progress()
	day, _ := time.Parse(time.DateOnly, string(kept.Certified)) // the progress holds only real days
	return sheets.Award{
		Title: lang.T("certificate.heading"), Name: c.Library.Player().Name, Deed: lang.T("certificate.deed"),
		Stars: lang.T("map.stars").N(journey.StopCount*journey.MostStars).Int("won", kept.StarCount()), Date: lang.Day(day),
		Shows: lang.T("map.cast").With("names", lang.List(lang.Each(robots.All(), robots.Robot.Name)...)),
	}
}

// View implements screen.Scene.
func (c *certificate) View(f *ui.Frame) {
	f.Stage = ui.Stage{Caution: ui.Fully}
	area, award, toPaper := drawDesk(f).Within(980, 960), c.award(), printAction(c.print)
	toPaper.Command, toPaper.Default = input.Confirm, true
	drawButtons := f.ButtonRow(&area, []ui.Button{c.Shell.BackAction(), toPaper})
	area = area.Within(area.W, area.W*1.6)
	inside := drawBorder(f, area)
	drawAloud := drawTitle(f, c.Shell, inside.CutTop(f.Pick(64, 60, ui.Target), 0), award.Title, inked(f.Pick(44, 30, 22), brownInk))

	name, style := inside.CutTop(f.Pick(72, 64, 36), f.Pick(12, 10, 4)).Within(620, 72), inked(f.Pick(54, 40, 26), ink)
	style.Elides = true
	if award.Name != "" {
		f.Text(name, lang.Raw(award.Name), style)
		f.Speak(ui.RoleText, name, lang.Raw(award.Name))
	}
	f.Fill(name.CutBottom(2, 0), 1, gilt.Colour())
	style = inked(f.Pick(24, 19, 15), ink)
	style.Weight = fonts.Medium
	f.Paragraph(inside.CutTop(f.Height(award.Deed, style, inside.W), 4), award.Deed, style)

	style.Size = f.Pick(21, 17, 14)
	foot, columns := inside.CutBottom(style.Leading()+6, 0), 2
	if inside.W < 560 {
		foot.H, columns = 2*foot.H, 1
		foot.Y = inside.CutBottom(foot.H/2, 0).Y
	}
	drawCast(f, inside.Inset(0, 4), c.age)
	f.Speak(ui.RoleText, inside, award.Shows)
	stars := foot.Cell(0, columns, 2/columns, 0)
	stars = stars.Within(f.Width(award.Stars, style)+stars.H+8, stars.H)
	props.DrawStar(f, stars.CutLeft(stars.H, 4), true)
	f.Paragraph(stars, award.Stars, style)
	f.Paragraph(foot.Cell(1, columns, 2/columns, 0), award.Date, style)
	drawButtons()
	drawAloud()
	table.DrawConfetti(f, area, c.age)
}

func (c *certificate) print() {
	award := c.award()
	award.Picture = ui.Snapshot(c.Shell.Words, geom.Pt(480, 340), 2.5, func(f *ui.Frame, r geom.Rect) {
		drawCast(f, r, robots.GestureTime)
	})
	c.Device.Print("lastone-certificate.html", sheets.Certificate(award, c.Shell.Words))
}
