package teachersfile

import (
	"lastone/fonts"
	"lastone/internal/backup"
	"lastone/internal/lang"
	"lastone/internal/ui"
	"lastone/scenes/internal/screen"
)

// View implements screen.Scene.
func (s *Screen) View(f *ui.Frame) {
	back := s.shell.BackAction()
	back.Do = s.leave
	c := screen.Layout{Background: ui.Green, Title: lang.T("teachers.file"), Actions: []ui.Button{back}, Width: 1080}
	s.shell.Page(f, c, s.buttons(), func(column *ui.Column) {
		right := column
		if f.Wide() && column.View.W >= 700 {
			right = column.Split(0.6)
		}
		s.drawOpening(f, column)
		s.drawFigures(f, column)
		if s.held != nil && s.held.Parts() > 0 {
			s.standing().draw(f, column)
		}
		f.TextPanel(right, lang.T("backup.keep"), lang.T("backup.keep-about"))
		f.TextPanel(right, lang.T("backup.move"), lang.T("backup.move-about"))
		column.Join(right)
	})
}

func (s *Screen) buttons() []ui.Button {
	empty := s.held != nil && s.held.Parts() == 0 && s.opening.parts == nil
	save := ui.Button{ID: "save", Label: lang.T("players.save"), Default: !empty, Disabled: empty, Do: s.save}
	if s.saving.parts > 1 {
		save.Label = lang.T("backup.save-part").Int("part", s.saving.saved+1).Int("all", s.saving.parts)
	}
	return []ui.Button{save, {ID: "open", Label: lang.T("players.open"), Default: empty, Do: func() { s.device.PickFiles(true) }}}
}

func (s *Screen) drawOpening(f *ui.Frame, column *ui.Column) {
	switch o := &s.opening; {
	case o.busy():
		made, all := o.merges[0].Progress()
		f.TextPanel(column, lang.T("backup.opening"))
		bar := column.Next(10)
		f.Fill(bar, 5, f.Theme.Panel)
		f.Fill(bar.CutLeft(max(bar.W*float64(made)/float64(all), 10), 0), 5, f.Theme.Good)
	case o.finished:
		o.result().draw(f, column)
	case s.library.TeachersFileHalfOpened():
		news{heading: lang.T("backup.incomplete"), lines: []lang.Text{lang.T("backup.half-opened")}}.draw(f, column)
	}
}

// standing says how the last file that was saved compares with the device.
func (s *Screen) standing() news {
	at, saved := s.library.TeachersFileSaved()
	n := news{heading: lang.T("backup.last-saved").With("date", lang.Date(at)), lines: []lang.Text{lang.T("backup.changed")}}
	switch {
	case !saved:
		n = news{heading: lang.T("backup.never"), lines: []lang.Text{lang.T("backup.save-now")}}
	case s.library.LastTeachersFileHolds(s.held.Fingerprint):
		n.good, n.lines = true, []lang.Text{lang.T("backup.unchanged")}
	}
	if s.saving.parts > 1 {
		n.lines = append(n.lines, lang.T("backup.several"))
	}
	return n
}

// A figure is a count with its name.
type figure struct {
	label lang.Text
	count int
}

func figures(counts backup.Counts) []figure {
	return []figure{
		{lang.T("backup.classes"), counts.Classes},
		{lang.T("backup.tasks"), counts.Tasks},
		{lang.T("backup.hand-ins"), counts.HandIns},
	}
}

// drawFigures shows what is on the device. While that is first counted, the figures run up.
func (s *Screen) drawFigures(f *ui.Frame, column *ui.Column) {
	counts := s.gathering.File.Counts
	if s.held != nil {
		counts = s.held.Counts
	}
	pad, title := f.Pick(20, 14, 10), ui.Type{Size: f.Pick(17, 15, 14), Colour: f.Theme.Quiet, Weight: fonts.Medium}
	number := ui.Type{Size: f.Pick(46, 32, 24), Weight: fonts.Bold, Align: ui.Centre}
	label := ui.Type{Size: f.Pick(19, 16, 14), Align: ui.Centre}
	panel := column.Next(2*pad + 1.4*(title.Size+number.Size+label.Size))
	f.Fill(panel, f.Radius(), f.Theme.Panel)
	room := panel.Inset(pad, pad)
	f.Paragraph(room.CutTop(1.4*title.Size, 0), lang.T("backup.on-device"), title)
	all := figures(counts)
	width := room.W / float64(len(all))
	for _, figure := range all {
		cell := room.CutLeft(width, 0)
		f.Speak(ui.RoleText, cell, lang.Labelled(figure.label, lang.Number(figure.count)))
		f.Text(cell.CutTop(1.4*label.Size, 0), figure.label, label)
		f.Text(cell, lang.Number(figure.count), number)
	}
}
