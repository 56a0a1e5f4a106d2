package records

import (
	"math"
	"slices"
	"strconv"

	"lastone/fonts"
	"lastone/internal/gfx/geom"
	"lastone/internal/lang"
	"lastone/internal/library"
	"lastone/internal/ui"
	"lastone/scenes/internal/screen"
)

// A bin is a run of faces that shares one bar.
type bin struct {
	first, last int
	rolled      int
	expected    float64
}

func bins(die library.FaceCount, most int) []bin {
	faces := len(die.Counts)
	var all []bin
	for counts := range slices.Chunk(die.Counts, geom.Rows(faces, most)) {
		b := bin{first: 1, expected: float64(die.Rolls*len(counts)) / float64(faces)}
		if len(all) > 0 {
			b.first = all[len(all)-1].last + 1
		}
		b.last = b.first + len(counts) - 1
		for _, count := range counts {
			b.rolled += count
		}
		all = append(all, b)
	}
	return all
}

// drawFaces charts the faces rolled against the faces expected, one bar to a line.
func (r *Screen) drawFaces(f *ui.Frame, column *ui.Column, dice []library.FaceCount) {
	if len(dice) == 0 {
		f.Note(column, lang.T("records.no-dice"))
		return
	}
	chosen := min(r.die, len(dice)-1)
	die := dice[chosen]
	f.Stepper(column.Next(f.RowHeight()), ui.Stepper{
		ID: "die", Label: lang.T("records.rolls").N(die.Rolls), Value: lang.T("records.faces").N(len(die.Counts)),
		Adjust: func(by int) { r.die = screen.Cycle(chosen, by, len(dice)-1) },
	})
	bars, longest := bins(die, 20), 0.0
	for _, b := range bars {
		longest = max(longest, float64(b.rolled), b.expected)
	}
	const pitch = 28
	room := f.Row(column.Next(float64(len(bars))*pitch+20), "bars").Inset(0, 10)
	number := ui.Type{Size: 15, Weight: fonts.Medium, Align: ui.Right}
	nameWidth := 22.0
	if len(bars) < len(die.Counts) {
		nameWidth = 74
	}
	for i, b := range bars {
		line, name := room.Cell(i, 1, len(bars), 0), strconv.Itoa(b.first)
		if b.last > b.first {
			name += "–" + strconv.Itoa(b.last)
		}
		f.Speak(ui.RoleText, line, lang.T("records.bar").Raw("faces", name).N(b.rolled).
			With("expected", lang.Decimal(b.expected, 1)))
		f.Text(line.CutLeft(nameWidth, 10), lang.Raw(name), number)
		f.Text(line.CutRight(52, 6), lang.Number(b.rolled), number)
		bar := line.Inset(0, 5)
		bar.W *= float64(b.rolled) / longest
		f.Gradient(bar, 4, f.Theme.Lit, f.Theme.LitLow)
		f.Fill(line.At(b.expected/longest, 0.5).Box(5, pitch), 0, f.Theme.OnCap)
		f.Fill(line.At(b.expected/longest, 0.5).Box(3, pitch), 0, f.Theme.Text)
	}
	usual := bars[0].expected
	spread := 2 * math.Sqrt(usual*(1-usual/float64(die.Rolls)))
	f.Note(column, lang.T("records.about-bars").With("expected", lang.Decimal(usual, 1)).N(int(math.Ceil(spread))))
}
