package sprites

import (
	"bytes"
	"image"
	"testing"
)

func TestEveryKindPaintsAtAnySize(t *testing.T) {
	for kind := Coin; kind <= Icon; kind++ {
		for _, size := range []image.Point{{-3, 0}, {1, 1}, {2, 90}, {90, 2}, {48, 48}} {
			for _, variant := range []int{-1, 0, 99} {
				sprite := Sprite{Kind: kind, Variant: variant, W: size.X, H: size.Y}
				picture := sprite.Paint()
				if picture.Rect != image.Rect(0, 0, max(size.X, 1), max(size.Y, 1)) {
					t.Errorf("%+v has the bounds %v", sprite, picture.Rect)
				}
				if !bytes.Equal(picture.Pix, sprite.Paint().Pix) {
					t.Errorf("%+v differs when painted again, so it cannot key a cache", sprite)
				}
			}
		}
	}
}

func TestPiecesCanBeToldApart(t *testing.T) {
	seen := map[string]Sprite{}
	for kind := Coin; kind <= Icon; kind++ {
		for variant := range max(map[Kind]int{Token: 5, Pebble: 3, Cloud: 3}[kind], 1) {
			sprite := Sprite{Kind: kind, Variant: variant, W: 48, H: 48}
			picture := sprite.Paint()
			if twin, found := seen[string(picture.Pix)]; found {
				t.Errorf("%+v looks like %+v", sprite, twin)
			}
			seen[string(picture.Pix)] = sprite
			if middle, corner := picture.RGBAAt(24, 24).A, picture.RGBAAt(0, 0).A; middle < 128 || corner >= middle {
				t.Errorf("%+v has an opacity of %d in the middle and %d in a corner", sprite, middle, corner)
			}
		}
	}
}
