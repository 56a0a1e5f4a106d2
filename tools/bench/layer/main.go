// Command layer draws one full-window image in every frame: the benchmark's yardstick for frame rate.
package main

import (
	"image"
	"image/color"
	"log"

	"github.com/hajimehoshi/ebiten/v2"
)

const width, height = 1280, 720

type layer struct{ picture *ebiten.Image }

func (layer) Update() error { return nil }

func (l layer) Draw(screen *ebiten.Image) { screen.DrawImage(l.picture, nil) }

func (layer) Layout(int, int) (int, int) { return width, height }

func main() {
	picture := ebiten.NewImage(width, height)
	picture.Fill(color.Gray{Y: 80})
	picture.SubImage(image.Rect(0, 0, width/2, height)).(*ebiten.Image).Fill(color.Gray{Y: 160})
	ebiten.SetWindowSize(width, height)
	if err := ebiten.RunGame(layer{picture}); err != nil {
		log.Fatal(err)
	}
}
