package setup

import (
	"lastone/internal/gfx/geom"
	"lastone/internal/lang"
	"lastone/internal/places"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
)

// placeCards offers the game's own table and each place that has been won. Until one has, it adds nothing.
func (m *numbersPage) placeCards(f *ui.Frame, column *ui.Column) {
	if len(m.won) == 0 {
		return
	}
	heading := lang.T("setup.place")
	f.Paragraph(column.Next(24), heading, f.RowType())
	columns := max(int(column.View.W/140), 3)
	var row geom.Rect
	for i, place := range append([]places.Place{""}, m.won...) {
		if i%columns == 0 {
			row = column.Next(f.Pick(116, 100, 88))
		}
		b := ui.Button{ID: "place", Label: lang.T("place.table"), On: place == m.chosen, Do: func() {
			m.chosen = place
			m.shell.Prizes.Choose(place)
		}}
		if place != "" {
			b.ID, b.Label = input.ID("place-"+place), place.Name()
		}
		b.Spoken = lang.Labelled(heading, b.Label)
		picture := m.card(f, row.Cell(i%columns, columns, 1, column.Gap), b).Inset(2, 0)
		picture.CutTop(4, 0)
		if place == "" {
			lit, edge := f.Theme.Background(m.game.Background)
			f.Gradient(picture, 6, lit, edge)
			f.Outline(picture, 6, 1.5, f.Theme.Edge)
			m.game.Emblem(f, picture.Centre(), picture.H*0.6)
		} else {
			place.Postcard(f, picture)
		}
	}
}
