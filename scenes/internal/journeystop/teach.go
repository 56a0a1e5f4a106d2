package journeystop

import (
	"lastone/engine"
	"lastone/fonts"
	"lastone/internal/gfx/geom"
	"lastone/internal/gfx/pixels"
	"lastone/internal/journey"
	"lastone/internal/lang"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
)

func ruleRow(take, reply int) lang.Text {
	return lang.T("activity.rule-row").Int("take", take).N(reply)
}

func (s *Screen) nextBlank() lang.Text {
	if takes, filled := s.Activity().Takes(), len(s.Run.Attempt.Chosen); filled < len(takes) {
		pupil, _ := s.guest()
		return lang.T("activity.pupil-blank").With("name", pupil.Name()).N(takes[filled])
	}
	return lang.T("activity.rule-ready")
}

func (s *Screen) testButton() ui.Button {
	return ui.Button{
		ID: "prove", Label: lang.T("activity.test"), Command: input.Confirm, Default: true, Do: func() {
			s.answer(journey.Answer{Kind: journey.Prove})
			if s.phase == asking {
				s.tell(lang.T("activity.testing"), asks)
			}
		},
	}
}

// drawPupilsRule has a column for each of the host's takes, with the pupil's reply under it.
func (s *Screen) drawPupilsRule(f *ui.Frame, r geom.Rect) {
	takes, replies := s.Activity().Takes(), s.Run.Attempt.Chosen
	r = r.Within(r.H*0.6+float64(len(takes))*190, r.H)
	fillPill(f, r, f.Radius())
	f.FromLeft(r, func() {
		room := r.Inset(6, f.Pick(6, 5, 2))
		faces := room.CutLeft(room.H/2, 4)
		for seat := range engine.Seat(2) {
			s.drawFace(f, faces.Cell(int(seat), 1, 2, 2), seat)
		}
		for i, take := range takes {
			column, reply := room.Cell(i, len(takes), 1, 6), 0
			if i < len(replies) {
				reply = replies[i]
				f.Speak(ui.RoleText, column, ruleRow(take, reply))
			}
			s.drawTake(f, column.Cell(0, 1, 2, 2), 1-journey.PupilSeat, take)
			s.drawTake(f, column.Cell(1, 1, 2, 2), journey.PupilSeat, reply)
			if i == len(replies) {
				f.Outline(column.Cell(1, 1, 2, 2), 10, 2.5, f.Theme.Text)
			}
		}
	})
}

// drawTake shows a take as a digit and its pieces, in a seat's colour. It is a question mark for 0.
func (s *Screen) drawTake(f *ui.Frame, r geom.Rect, seat engine.Seat, take int) {
	figure := ui.Type{Size: f.Pick(26, 22, 16), Weight: fonts.Bold, Align: ui.Centre}
	f.Fill(r, 10, pixels.Seat(int(seat)).Alpha(0.25))
	if take == 0 {
		f.Text(r, lang.Raw("?"), figure)
		return
	}
	if r.W >= 70 {
		s.Game.Answer(f, r.CutRight(r.W*0.72, 0).Inset(0, 2), engine.Move{Take: take}, s.props())
	}
	f.Text(r, lang.Number(take), figure)
}
