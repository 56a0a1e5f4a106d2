package screen

import (
	"lastone/internal/gfx/geom"
	"lastone/internal/lang"
	"lastone/internal/ui"
)

// DrawRoomQR draws a link as a QR code for a whole room to scan, and returns what is left of an area for the words.
// Without a site there is no link, and the words get a column in the middle.
func (s *Shell) DrawRoomQR(f *ui.Frame, area geom.Rect, link string, spoken lang.Text) (rest geom.Rect) {
	var code geom.Rect
	switch gap := f.Pick(28, 14, 8); {
	case s.Site() == "":
		return area.Within(640, area.H)
	case f.Seen.W > f.Seen.H: // an enlarged layout is taller than the screen, and the code must stay whole
		code = area.CutLeft(min(area.H, f.Seen.H, max(area.W-gap-280, area.W*0.4)), gap).Intersect(f.Seen)
	default:
		code = area.CutTop(min(area.W, f.Seen.H*0.52), gap)
	}
	f.QR(code, link)
	f.Speak(ui.RoleText, code, spoken)
	return area
}

// SiteButton offers to give or to change the address at which the game is hosted.
func (s *Shell) SiteButton(ask func()) ui.Button {
	label := lang.T("teachers.change-site")
	if s.Site() == "" {
		label = lang.T("teachers.give-site")
	}
	return ui.Button{ID: "site", Label: label, Do: ask}
}
