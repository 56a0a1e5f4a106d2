package main

import (
	"bytes"
	"image"
	"image/color"
	"image/gif"
	"slices"

	"golang.org/x/image/draw"

	"lastone/internal/dev/palette"
)

// makeFilm shows one move of each game.
func makeFilm() ([]byte, error) {
	const hundredths = 6 // of a second, for each frame
	clips := []struct {
		shot
		key    string
		frames int
	}{
		{shot{args: "coins -rolls 3,2", script: ". Right Right ."}, "3", 38},
		{shot{args: sampleDice, script: ". Enter*48 ."}, "Enter", 42},
		{shot{args: "bomb -level easy", script: ". 3 . 3 . 3 ."}, "1", 100},
	}
	var film gif.GIF
	for _, clip := range clips {
		clip.w, clip.h = 1280, 720
		p, err := clip.stage()
		if err != nil {
			return nil, err
		}
		var frames []*image.RGBA
		for i := range clip.frames {
			if i == 5 {
				if err := p.Run(clip.key); err != nil {
					return nil, err
				}
			}
			p.Tick(hundredths / 100.0)
			small, picture := image.NewRGBA(image.Rect(0, 0, 640, 360)), p.Picture()
			draw.ApproxBiLinear.Scale(small, small.Rect, picture, picture.Rect, draw.Src, nil)
			frames = append(frames, small)
		}
		for _, frame := range changesOnly(frames) {
			film.Image, film.Delay = append(film.Image, frame), append(film.Delay, hundredths)
		}
	}
	var encoded bytes.Buffer
	err := gif.EncodeAll(&encoded, &film)
	return encoded.Bytes(), err
}

// changesOnly makes transparent what each frame shares with the one before, which keeps the file small.
func changesOnly(frames []*image.RGBA) []*image.Paletted {
	colours := palette.For(255, frames...)
	var reduced []*image.Paletted
	var shown []uint8
	for _, frame := range frames {
		next := palette.Apply(colours, frame)
		whole := slices.Clone(next.Pix)
		next.Palette = append(slices.Clone(colours), color.RGBA{})
		for i := range shown {
			if shown[i] == whole[i] {
				next.Pix[i] = uint8(len(colours))
			}
		}
		reduced, shown = append(reduced, next), whole
	}
	return reduced
}
