package canvas

import (
	"image"
	"slices"
	"sync"

	"github.com/hajimehoshi/ebiten/v2"
)

type texture struct {
	picture Picture
	image   *ebiten.Image // nil until it is first shown
	used    int           // the last list that held it
}

// cache keeps painted pictures, and drops those out of use once they are too many.
type cache struct {
	textures map[Picture]*texture
	list     int
	resized  bool
	area     int // of all painted pictures, in pixels
	kept     int // the area after the last sweep
}

func (c *cache) begin(resized bool) {
	const mostTextures = 2500
	if c.textures == nil {
		c.textures = map[Picture]*texture{}
	}
	if len(c.textures) > mostTextures {
		c.sweep()
	}
	c.list++
	c.resized = c.resized || resized
}

func (c *cache) get(picture Picture) *texture {
	t := c.textures[picture]
	if t == nil {
		t = &texture{picture: picture}
		c.textures[picture] = t
	}
	t.used = c.list
	return t
}

// trim makes room before a list is shown. Pictures of another size will not be needed again.
func (c *cache) trim(screen image.Point) {
	if c.resized || c.area > c.kept+screen.X*screen.Y {
		c.sweep()
	}
}

func (c *cache) sweep() {
	for picture, t := range c.textures {
		if t.used == c.list {
			continue
		}
		if t.image != nil {
			c.area -= area(t.image.Bounds())
			t.image.Deallocate()
		}
		delete(c.textures, picture)
	}
	c.kept, c.resized = c.area, false
}

// load paints and uploads the pictures that shapes lack. Pieces are painted on
// all cores, while text, whose fonts are not shared, is set on this one.
func (c *cache) load(shapes []shape) {
	var lacking []*texture
	for i := range shapes {
		if t := shapes[i].texture; t.image == nil && !slices.Contains(lacking, t) {
			lacking = append(lacking, t)
		}
	}
	if lacking == nil {
		return
	}
	painted := make([]*image.RGBA, len(lacking))
	var painters sync.WaitGroup
	for i, t := range lacking {
		if _, isText := t.picture.(textPicture); isText {
			painted[i] = t.picture.Paint()
		} else {
			painters.Go(func() {
				defer func() { _ = recover() }() // it is painted again below, where the game can rescue it
				painted[i] = t.picture.Paint()
			})
		}
	}
	painters.Wait()
	for i, t := range lacking {
		if painted[i] == nil {
			painted[i] = t.picture.Paint()
		}
		bounds := painted[i].Rect
		// Ebitengine's shared atlas never shrinks, so large pictures stay out of it.
		t.image = ebiten.NewImageWithOptions(bounds, &ebiten.NewImageOptions{Unmanaged: area(bounds) > 160*160})
		t.image.WritePixels(painted[i].Pix)
		c.area += area(bounds)
	}
}

func area(r image.Rectangle) int { return r.Dx() * r.Dy() }
