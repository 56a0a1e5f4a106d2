package screen

import (
	"lastone/internal/gfx/geom"
	"lastone/internal/places"
	"lastone/internal/ui"
)

// Prizes are the places that the one who is playing has won in the Journey's duels. Won and Chosen may read the whole
// course, so View calls neither.
type Prizes interface {
	// WinnerName is empty for a player who has given none.
	WinnerName() string
	// Won lists them in the Journey's order.
	Won() []places.Place
	// Chosen is the one for ordinary games, or empty for their own tables.
	Chosen() places.Place
	Choose(place places.Place)
}

// Horizon is where the ground of a Layout's place begins, as a share of the height.
const Horizon = 0.4

func (c Layout) drawBackdrop(f *ui.Frame) geom.Rect {
	if c.Place == "" {
		return f.DrawBackground(c.Background)
	}
	return c.Place.Backdrop(f, Horizon)
}

// backTitles puts a panel between a place's scenery and the header's words.
func (c Layout) backTitles(f *ui.Frame, header geom.Rect, title ui.Type) {
	if c.Place == "" {
		return
	}
	if !f.Tight() { // where the actions are in the header too
		width := f.Width(c.Title, title)
		if both := width + 22 + f.Width(c.Subtitle, ui.Type{Size: 18}); both <= header.W || c.SubtitleMayStack {
			width = both
		}
		header.W = min(header.W, width)
	}
	f.Fill(header.Inset(-f.Pick(18, 8, 4), 0), f.Radius(), f.Theme.Panel)
}

// backActions does the same for the actions along the bottom. Under a finger, each has a panel already.
func (c Layout) backActions(f *ui.Frame, bar geom.Rect, actions []ui.Button) {
	if c.Place == "" || f.Tight() || f.Touch {
		return
	}
	for _, action := range actions {
		f.Fill(bar.CutLeft(f.LinkWidth(action), LinkGap), 12, f.Theme.Panel)
	}
}
