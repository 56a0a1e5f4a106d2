// Package palette reduces pictures to a few colours, for icons and the README's GIF.
package palette

import (
	"image"
	"image/color"
	"slices"
)

// box is a set of pixels, and the channel along which it is widest.
type box struct {
	pixels  [][4]uint8
	channel int
	weight  int
}

func newBox(pixels [][4]uint8) box {
	b, widest := box{pixels: pixels}, 0
	for channel := range 4 {
		low, high := uint8(255), uint8(0)
		for _, pixel := range pixels {
			low, high = min(low, pixel[channel]), max(high, pixel[channel])
		}
		if width := int(high - low); width > widest {
			b.channel, widest = channel, width
		}
	}
	b.weight = widest * widest * len(pixels)
	return b
}

func (b box) mean() color.RGBA {
	var sums [4]int
	for _, pixel := range b.pixels {
		for channel, value := range pixel {
			sums[channel] += int(value)
		}
	}
	mean := func(channel int) uint8 { return uint8(sums[channel] / len(b.pixels)) }
	return color.RGBA{mean(0), mean(1), mean(2), mean(3)}
}

// For chooses up to count colours for some pictures, by splitting the most varied box of colours again and again.
func For(count int, pictures ...*image.RGBA) color.Palette {
	var sample [][4]uint8
	for _, picture := range pictures {
		for i := 0; i < len(picture.Pix); i += 4 * (len(pictures) | 1) {
			sample = append(sample, [4]uint8(picture.Pix[i:]))
		}
	}
	boxes := []box{newBox(sample)}
	for len(boxes) < count {
		slices.SortFunc(boxes, func(a, b box) int { return b.weight - a.weight })
		b := boxes[0]
		if b.weight == 0 {
			break
		}
		slices.SortFunc(b.pixels, func(p, q [4]uint8) int { return int(p[b.channel]) - int(q[b.channel]) })
		middle := (int(b.pixels[0][b.channel]) + int(b.pixels[len(b.pixels)-1][b.channel])) / 2
		cut := slices.IndexFunc(b.pixels, func(p [4]uint8) bool { return int(p[b.channel]) > middle })
		boxes = append(boxes[1:], newBox(b.pixels[:cut]), newBox(b.pixels[cut:]))
	}
	colours := make(color.Palette, len(boxes))
	for i, b := range boxes {
		colours[i] = b.mean()
	}
	return colours
}

// Apply gives each pixel its nearest colour. It does not dither, which would spoil compression.
func Apply(colours color.Palette, picture *image.RGBA) *image.Paletted {
	reduced, nearest := image.NewPaletted(picture.Rect, colours), map[[4]uint8]uint8{}
	for i := range reduced.Pix {
		pixel := [4]uint8(picture.Pix[4*i:])
		if _, known := nearest[pixel]; !known {
			nearest[pixel] = uint8(colours.Index(color.RGBA{pixel[0], pixel[1], pixel[2], pixel[3]}))
		}
		reduced.Pix[i] = nearest[pixel]
	}
	return reduced
}
