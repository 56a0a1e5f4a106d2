package pupiltask

import (
	"lastone/internal/codes"
	"lastone/internal/gfx/geom"
	"lastone/internal/lang"
	"lastone/internal/share"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
	"lastone/scenes/internal/screen"
)

// Card is the work as a code, a link and a QR code.
type Card struct {
	screen.Static
	list       *Screen
	code, link string
	finished   bool
}

func (s *Screen) openCard() {
	if !s.read() {
		s.nextPupil()
		return
	}
	s.gather()
	code := s.work.Code()
	s.shell.Push(&Card{list: s, code: code, link: s.shell.Link(codes.HandInKey, code), finished: s.finished()})
}

// Bookmark implements screen.Bookmarker.
func (*Card) Bookmark() screen.Bookmark { return CardKind.Bookmark() }

// save puts the task before the work, so that a report on any device has its title.
func (c *Card) save() {
	s := c.list
	s.Device.SaveFile(share.FileName("hand-in", s.work.Label(), s.work.Seed), s.task.Code()+"\n"+c.code+"\n")
}

func (c *Card) buttons() []ui.Button {
	device := c.list.Device
	copyCode := ui.Button{
		ID: "copy-code", Label: lang.T("task.copy-code"), Copies: true, Do: func() { device.CopyText(c.code) },
	}
	buttons := []ui.Button{copyCode, {ID: "save", Label: lang.T("players.save"), Do: c.save}}
	if c.link != c.code {
		buttons = []ui.Button{
			{Label: lang.T("task.copy-link"), Copies: true, Do: func() { device.CopyText(c.link) }}, copyCode,
		}
	}
	buttons[0].ID, buttons[0].Command, buttons[0].Default = "copy", input.Share, true
	return append(buttons, c.list.nextPupilAction())
}

// A QR code that is larger than it need be leaves room under it for the pupil's name.
const largeEnough, nameRoom = 420, 100

// View implements screen.Scene. The QR code is whole without scrolling, to be read off the screen.
func (c *Card) View(f *ui.Frame) {
	s := c.list
	f.Stage = ui.Stage{Caution: ui.Briefly}
	layout := screen.Layout{
		Background: ui.Blue, Title: lang.T("task.hand-in"), Actions: []ui.Button{s.listAction()},
	}
	if s.othersHaveWorked() {
		layout.Actions = append(layout.Actions, s.bundleAction())
	}
	s.shell.DrawLayout(f, layout, func(area geom.Rect) {
		wide := area.Within(area.H+640, area.H)
		side := min(wide.H, wide.W*0.5)
		beside := area.W > area.H*1.2 && f.QRFits(side, c.link)
		if beside {
			area = wide
			f.QR(area.CutLeft(side, f.Pick(24, 14, 8)).Within(side, side), c.link)
		}
		drawButtons := f.ButtonRow(&area, c.buttons())
		f.Scrolled(area, func(column *ui.Column) {
			name, use := lang.Raw(s.work.Label()), lang.T("task.use")
			if !c.finished {
				use = lang.T("task.unfinished")
			}
			side := min(column.View.W, column.View.H, max(column.View.H-nameRoom, largeEnough))
			if !beside && f.QRFits(side, c.link) {
				f.QR(column.Next(side).Within(side, side), c.link)
			} else if !beside {
				use = lang.T("task.no-qr")
				if !c.finished {
					use = lang.Sentences(use, lang.T("task.unfinished"))
				}
			}
			f.TextPanel(column, name, lang.Sentences(use, s.unsavedWarning()))
			f.TextPanel(column, lang.T("task.code"), lang.Raw(c.code))
			if c.link != c.code {
				f.TextPanel(column, lang.T("task.link"), lang.Raw(c.link))
			}
		})
		drawButtons()
	})
}
