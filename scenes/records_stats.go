package scenes

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"lastone/engine"
	"lastone/fonts"
	"lastone/internal/gfx/geom"
	"lastone/internal/library"
	"lastone/internal/talk"
	"lastone/internal/ui"
)

func drawTallies(f *ui.Frame, column *ui.Column, tallies []library.Tally) {
	if len(tallies) == 0 {
		textPanel(f, column, "", "Finish a game, and your wins, losses and streaks appear here.")
		return
	}
	textPanel(f, column, "", "A win with undo or hints counts apart, as helped, and ends a streak.")
	for _, tally := range tallies {
		row := column.Next(f.Pick(92, 88, 84))
		if row.Intersect(column.View.Inset(0, -400)).Empty() {
			continue
		}
		who := tally.Name
		if who == "" {
			who = "against " + talk.Capital(tally.Level.String())
		}
		title, spoken := talk.Title(tally.Game)+": "+who, ""
		room := f.Row(row, "tally").Inset(0, 6)
		heading := room.CutTop(32, 0)
		drawEmblem(f, heading.CutLeft(26, 10).Centre(), 26, tally.Game)
		f.Text(heading, title, ui.Type{Size: f.Pick(19, 17, 16), Weight: fonts.Bold, Elides: true})
		counts := []int{tally.Won, tally.Helped, tally.Lost, tally.Streak, tally.Best}
		for i, label := range []string{"Won", "Helped", "Lost", "Streak", "Best"} {
			cell := room.Cell(i, len(counts), 1, 2)
			f.Text(cell.CutBottom(18, 0), label, ui.Type{Size: 14, Colour: f.Theme.Quiet, Align: ui.Centre})
			f.Text(cell, strconv.Itoa(counts[i]), ui.Type{Size: 20, Weight: fonts.Bold, Colour: f.Theme.Accent, Align: ui.Centre})
			spoken += fmt.Sprintf(". %s %d", label, counts[i])
		}
		f.Speak(ui.RoleText, row, title+spoken)
	}
}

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
func (r *records) drawFaces(f *ui.Frame, column *ui.Column, dice []library.FaceCount) {
	if len(dice) == 0 {
		textPanel(f, column, "", "Play "+talk.Title(engine.Dice)+", and you can check here whether the dice are fair.")
		return
	}
	chosen := min(r.die, len(dice)-1)
	die := dice[chosen]
	f.Stepper(column.Next(f.RowHeight()), ui.Stepper{
		ID: "die", Label: talk.Count(die.Rolls, "roll"), Value: talk.Count(len(die.Counts), "face"),
		Adjust: func(by int) { r.die = cycle(chosen, by, len(dice)-1) },
	})
	bars, longest := bins(die, 20), 0.0
	for _, b := range bars {
		longest = max(longest, float64(b.rolled), b.expected)
	}
	const pitch = 28
	room := f.Row(column.Next(float64(len(bars))*pitch+20), "bars").Inset(0, 10)
	number := ui.Type{Size: 15, Weight: fonts.Medium, Align: ui.Right}
	for i, b := range bars {
		line, name := room.Cell(i, 1, len(bars), 0), strconv.Itoa(b.first)
		if b.last > b.first {
			name += "–" + strconv.Itoa(b.last)
		}
		f.Speak(ui.RoleText, line, fmt.Sprintf("%s: rolled %s, expected %.1f", name, talk.Count(b.rolled, "time"), b.expected))
		f.Text(line.CutLeft(ui.Either(len(bars) < len(die.Counts), 74.0, 22), 10), name, number)
		f.Text(line.CutRight(52, 6), strconv.Itoa(b.rolled), number)
		bar := line.Inset(0, 5)
		bar.W *= float64(b.rolled) / longest
		f.Gradient(bar, 4, f.Theme.Lit, f.Theme.LitLow)
		f.Fill(line.At(b.expected/longest, 0.5).Box(5, pitch), 0, f.Theme.OnCap)
		f.Fill(line.At(b.expected/longest, 0.5).Box(3, pitch), 0, f.Theme.Text)
	}
	usual := bars[0].expected
	spread := 2 * math.Sqrt(usual*(1-usual/float64(die.Rolls)))
	textPanel(f, column, "", fmt.Sprintf("The bars show what was rolled, and the line what is expected: %.1f each. With a fair die, most bars end within %.0f of the line.", usual, math.Ceil(spread)))
}
