package robots

import (
	"errors"
	"flag"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"testing"

	"golang.org/x/image/draw"
	"golang.org/x/image/math/f64"

	"lastone/internal/gfx/geom"
	"lastone/internal/gfx/pixels"
)

func TestMain(m *testing.M) {
	flag.String("pictures", "", "a folder for contact sheets of the robots")
	os.Exit(m.Run())
}

// compose lays pieces on a picture as the canvas does, but needs no display.
func (r Robot) compose(dst *image.RGBA, s stage, pieces []piece) {
	for _, p := range pieces {
		picture, box, look := r.place(s, p)
		src, tint := picture.Paint(), [...]float32{look.Tint.R, look.Tint.G, look.Tint.B, look.Tint.A}
		for i, channel := range src.Pix {
			src.Pix[i] = uint8(float32(channel) * tint[i%4])
		}
		right, down := geom.Polar(1+look.Grow.X, look.Angle), geom.Polar(1+look.Grow.Y, look.Angle)
		down = geom.Pt(-down.Y, down.X)
		at := box.Centre().Sub(right.Mul(box.W / 2)).Sub(down.Mul(box.H / 2))
		draw.ApproxBiLinear.Transform(dst, f64.Aff3{right.X, down.X, at.X, right.Y, down.Y, at.Y}, src, src.Rect,
			draw.Over, nil)
	}
}

func (r Robot) composeWhole(dst *image.RGBA, area geom.Rect, mood Mood, t clock) {
	s := standing(area, 1)
	pieces, _ := r.figure(mood, t, s.bold())
	r.compose(dst, s, pieces)
}

func (r Robot) composeHead(dst *image.RGBA, area geom.Rect, mood Mood, t clock) {
	s := r.framed(area, 1)
	r.compose(dst, s, r.bust(mood, t, s.bold()))
}

func TestContactSheets(t *testing.T) {
	folder := flag.Lookup("pictures").Value.String()
	if folder == "" {
		t.Skip("no folder was given with -pictures")
	}
	save := func(name string, columns, rows, size int, cell func(*image.RGBA, geom.Rect, int, int)) {
		sheet := image.NewRGBA(image.Rect(0, 0, columns*size, rows*size))
		draw.Draw(sheet, sheet.Rect, image.NewUniform(pixels.Hex(0x1c5a55).Colour()), image.Point{}, draw.Src)
		all, margin := rect(0, 0, float64(columns*size), float64(rows*size)), float64(size)/16
		for i := range columns * rows {
			cell(sheet, all.Cell(i, columns, rows, 0).Inset(margin, margin), i%columns, i/columns)
		}
		file, err := os.Create(filepath.Join(folder, name+".png"))
		if err != nil {
			t.Fatal(err)
		}
		if err := errors.Join(png.Encode(file, sheet), file.Close()); err != nil {
			t.Fatal(err)
		}
	}
	save("cast", 4, 2, 360, func(dst *image.RGBA, area geom.Rect, x, y int) {
		Robot(4*y+x).composeWhole(dst, area, Waiting, GestureTime)
	})
	save("moods", 8, 8, 200, func(dst *image.RGBA, area geom.Rect, x, y int) {
		Robot(y).composeWhole(dst, area, Mood(x), GestureTime)
	})
	save("heads", 8, 8, 42, func(dst *image.RGBA, area geom.Rect, x, y int) {
		Robot(y).composeHead(dst, area, Mood(x), GestureTime)
	})
	for mood := range Sooty + 1 {
		save(fmt.Sprint("gesture", mood), 12, 8, 140, func(dst *image.RGBA, area geom.Rect, x, y int) {
			Robot(y).composeWhole(dst, area, mood, clock(x)*GestureTime/11)
		})
	}
}
