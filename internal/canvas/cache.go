package canvas

import (
	"image"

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
	if c.resized || c.area > c.kept+2*screen.X*screen.Y {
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

func (c *cache) image(t *texture) *ebiten.Image {
	if t.image == nil {
		painted := t.picture.Paint()
		// Ebitengine's shared atlas never shrinks, so large pictures stay out of it.
		t.image = ebiten.NewImageWithOptions(painted.Rect, &ebiten.NewImageOptions{Unmanaged: area(painted.Rect) > 200*200})
		t.image.WritePixels(painted.Pix)
		c.area += area(painted.Rect)
	}
	return t.image
}

func area(r image.Rectangle) int { return r.Dx() * r.Dy() }
