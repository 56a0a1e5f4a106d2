package canvas

import (
	"cmp"
	"image"
	"runtime"
	"slices"
	"sync"

	"github.com/hajimehoshi/ebiten/v2"

	"lastone/internal/gfx/pixels"
)

// largeArea is the most pixels of a picture that is quick to paint, and that shares Ebitengine's atlas.
const largeArea = 160 * 160

type texture struct {
	picture Picture
	painted *image.RGBA   // until it is uploaded
	image   *ebiten.Image // nil until it is first shown
	area    int           // in pixels, once it is uploaded
	used    int           // the last list that held it
}

// cache keeps painted pictures, and drops those out of use once they are too many.
type cache struct {
	textures map[Picture]*texture
	list     int
	resized  bool
	area     int // of all painted pictures, in pixels
	kept     int // the area after the last sweep
	reserve  int // the area of large pictures out of use that a sweep spares, the latest first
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

// sweep drops the pictures out of use, but for the reserve.
func (c *cache) sweep() {
	var large []*texture
	for _, t := range c.textures {
		switch {
		case t.used == c.list:
		case t.area > largeArea && !c.resized:
			large = append(large, t)
		default:
			c.drop(t)
		}
	}
	slices.SortFunc(large, func(a, b *texture) int { return cmp.Or(b.used-a.used, b.area-a.area) })
	room := c.reserve
	for _, t := range large {
		if t.area <= room {
			room -= t.area
		} else {
			c.drop(t)
		}
	}
	c.kept, c.resized = c.area, false
}

func (c *cache) drop(t *texture) {
	if t.image != nil {
		t.image.Deallocate()
	}
	c.area -= t.area
	delete(c.textures, t.picture)
}

// reserveFor is the reserve for a screen. A browser paints slowly, on one thread, so it keeps a few screens' pictures
// for a return to them. A desktop paints them again in a moment, and keeps its memory.
func reserveFor(screen image.Point) int {
	const screens, most = 3, 10_000_000
	if runtime.GOOS != "js" {
		return 0
	}
	return min(screens*screen.X*screen.Y, most)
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
		if _, isText := t.picture.(textPicture); isText || runtime.GOMAXPROCS(0) == 1 {
			pixels.GiveWay()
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
		t.image = ebiten.NewImageWithOptions(bounds, &ebiten.NewImageOptions{Unmanaged: area(bounds) > largeArea})
		t.image.WritePixels(t.painted.Pix)
		t.painted, t.area = nil, area(bounds)
		c.area += t.area
		pixels.GiveWay()
	}
}

func area(r image.Rectangle) int { return r.Dx() * r.Dy() }
