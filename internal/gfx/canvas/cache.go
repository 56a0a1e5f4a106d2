package canvas

import (
	"image"
	"slices"
	"sync"

	"github.com/hajimehoshi/ebiten/v2"
)

type texture struct {
	picture Picture
	painted *image.RGBA   // until it is uploaded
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
	if spare := screen.X * screen.Y / 3; c.resized || c.area > c.kept+spare {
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

// paint paints the pictures that shapes lack. Pieces are painted on all cores,
// while text, whose fonts are not shared, is set on this one.
func paint(shapes []shape) {
	var lacking []*texture
	for i := range shapes {
		if t := shapes[i].texture; t.image == nil && t.painted == nil && !slices.Contains(lacking, t) {
			lacking = append(lacking, t)
		}
	}
	if lacking == nil {
		return
	}
	var painters sync.WaitGroup
	for _, t := range lacking {
		if _, isText := t.picture.(textPicture); isText {
			t.tryPaint()
		} else {
			painters.Go(t.tryPaint)
		}
	}
	painters.Wait()
}

func (t *texture) tryPaint() {
	defer func() { _ = recover() }() // load paints it again on the game loop, which can rescue the game
	t.painted = t.picture.Paint()
}

// load uploads the pictures that shapes lack.
func (c *cache) load(shapes []shape) {
	paint(shapes)
	for i := range shapes {
		t := shapes[i].texture
		if t.image != nil {
			continue
		}
		if t.painted == nil {
			t.painted = t.picture.Paint()
		}
		bounds := t.painted.Rect
		// Ebitengine's shared atlas never shrinks, so large pictures stay out of it.
		t.image = ebiten.NewImageWithOptions(bounds, &ebiten.NewImageOptions{Unmanaged: area(bounds) > 160*160})
		t.image.WritePixels(t.painted.Pix)
		t.painted = nil
		c.area += area(bounds)
	}
}

func area(r image.Rectangle) int { return r.Dx() * r.Dy() }
