package journeystop

import (
	"math"
	"slices"

	"lastone/engine"
	"lastone/fonts"
	"lastone/internal/gfx/geom"
	"lastone/internal/gfx/pixels"
	"lastone/internal/journey"
	"lastone/internal/lang"
	"lastone/internal/talk"
	"lastone/internal/ui"
	"lastone/internal/ui/anim"
)

const crowdTime = 4 // seconds

// updateCrowd starts slowly, so that the first races can be seen to stray from the odds.
func (s *Screen) updateCrowd(elapsed float64) {
	if pace := s.shell.Pace(); math.IsInf(pace, 1) {
		s.age = crowdTime
	} else {
		s.age += elapsed * pace
	}
	share := anim.Span(s.age, 0, crowdTime)
	s.crowd.RunTo(int(share * share * journey.CrowdSize))
	if s.crowd.Races < journey.CrowdSize {
		return
	}
	for row := range s.crowd.Wins {
		s.shell.Speak(s.crowdLine(row))
	}
	s.respond()
}

func (s *Screen) crowdName(row int) lang.Text {
	if row == len(s.crowd.Wins)-1 {
		return lang.T("activity.tie")
	}
	return talk.Name(s.Rules(), engine.Seat(row))
}

func (s *Screen) crowdLine(row int) lang.Text {
	return lang.T("activity.crowd-line").N(s.crowd.Wins[row]).
		With("name", s.crowdName(row)).With("chance", lang.Percent(s.crowd.Exact[row]))
}

// drawCrowd has a bar for each way that a race can end, which grows towards a line at its exact chance.
func (s *Screen) drawCrowd(f *ui.Frame, board geom.Rect) {
	tally, rows := s.crowd, len(s.crowd.Wins)+1
	f.Overlay(board)
	room := board.Inset(f.Pick(28, 12, 8), 4)
	room = room.Within(room.W, float64(rows)*68)
	figure := ui.Type{Size: geom.Clamp(room.H/float64(rows)*0.5, 14, f.Pick(22, 17, 15)), Weight: fonts.Bold}
	head := ui.Type{Size: f.Pick(17, 14, 14), Colour: f.Theme.Quiet, Align: ui.Right}
	won, exact := lang.T("activity.won"), lang.T("activity.exact")
	right, nameWidth := figure, 0.0
	right.Align = ui.Right
	for row := range tally.Wins {
		nameWidth = max(nameWidth, f.Width(s.crowdName(row), figure)+1)
	}
	widest := f.Width(lang.Number(journey.CrowdSize), figure)
	exactWidth, wonWidth := max(f.Width(exact, head), widest+10)+2, max(f.Width(won, head), widest)+2

	r := room.Cell(0, 1, rows, 0)
	f.Text(r.CutRight(exactWidth, 8), exact, head)
	f.Text(r.CutRight(wonWidth, 8), won, head)
	f.Text(r, lang.T("activity.races").N(tally.Races), figure)
	fullest := min(slices.Max(tally.Exact)*1.2, 1)
	for row, wins := range tally.Wins {
		r, colour := room.Cell(row+1, 1, rows, 0), f.Theme.Quiet
		if row < len(tally.Wins)-1 {
			colour = pixels.Seat(row).Colour()
		}
		if s.concluded {
			f.Speak(ui.RoleText, r, s.crowdLine(row))
		}
		f.Text(r.CutLeft(nameWidth, 10), s.crowdName(row), figure)
		f.Text(r.CutRight(exactWidth, 8), lang.Percent(tally.Exact[row]), right)
		f.Text(r.CutRight(wonWidth, 8), lang.Number(wins), right)
		track := r.Inset(0, r.H*0.2)
		f.Fill(track, 4, f.Theme.Text.Alpha(0.08))
		bar := track
		bar.W *= min(float64(wins)/journey.CrowdSize/fullest, 1)
		if bar.W >= 1 {
			f.Gradient(bar, min(4, bar.W/2), colour.Lit(1.15), colour.Lit(0.8))
		}
		f.Fill(track.At(tally.Exact[row]/fullest, 0.5).Box(3, r.H*0.84), 1, f.Theme.Text)
	}
}
