package canvas

import (
	"image"
	"testing"

	"lastone/internal/gfx/geom"
)

// countedPicture counts how often it is painted.
type countedPicture struct{ paintings *int }

func newCountedPicture() countedPicture { return countedPicture{new(int)} }

func (p countedPicture) Paint() *image.RGBA {
	*p.paintings++
	return image.NewRGBA(image.Rect(0, 0, 4, 4))
}

// prepare does all that comes before showing a list of pictures, and needs no display.
func prepare(c *Canvas, scale float64, pictures ...Picture) {
	c.Begin(image.Pt(100, 100), scale)
	for _, picture := range pictures {
		c.place(picture, image.Pt(4, 4), geom.Pt(10, 10), Look{})
	}
	c.PaintAhead()
	c.ahead.Wait()
	c.cache.trim(c.size)
}

func TestAPictureIsPaintedOnceUntilAResizeDropsIt(t *testing.T) {
	var c Canvas
	steady, passing := newCountedPicture(), newCountedPicture()
	prepare(&c, 1, steady, passing, passing)
	prepare(&c, 1, steady)
	prepare(&c, 1, steady, passing)
	if *passing.paintings != 1 {
		t.Errorf("at one size, a picture was painted %d times", *passing.paintings)
	}
	prepare(&c, 2, steady)
	prepare(&c, 2, steady, passing)
	if *steady.paintings != 1 || *passing.paintings != 2 {
		t.Errorf("across a resize, got %d and %d paintings, want 1 and 2", *steady.paintings, *passing.paintings)
	}
}

func TestTheCacheIsBounded(t *testing.T) {
	var c Canvas
	steady := newCountedPicture()
	for range 4000 {
		prepare(&c, 1, steady, newCountedPicture())
	}
	if len(c.cache.textures) > 2600 || *steady.paintings != 1 {
		t.Errorf("%d pictures are kept, and one in use was painted %d times", len(c.cache.textures), *steady.paintings)
	}
}

type brokenPicture struct{}

func (brokenPicture) Paint() *image.RGBA { panic("broken") }

func TestABrokenPictureIsLeftToTheGameLoop(t *testing.T) {
	var c Canvas
	prepare(&c, 1, brokenPicture{}, newCountedPicture())
	if c.shapes[1].texture.painted == nil {
		t.Error("the picture after a broken one was not painted")
	}
}

func TestTheLatestLargePicturesAreKeptWithinTheReserve(t *testing.T) {
	const large = 2 * largeArea
	c := cache{reserve: 2*large + largeArea}
	show := func(area int) Picture {
		picture := newCountedPicture()
		c.begin(false)
		c.get(picture).area = area
		c.area += area
		c.trim(image.Pt(1, 1))
		return picture
	}
	oldest, older, old, small, shown := show(large), show(large), show(large), show(largeArea), show(large)
	for picture, want := range map[Picture]bool{oldest: false, older: true, old: true, small: false, shown: true} {
		if kept := c.textures[picture] != nil; kept != want {
			t.Errorf("%v is kept: %v, want %v", picture, kept, want)
		}
	}
	c.begin(true)
	c.trim(image.Pt(1, 1))
	if len(c.textures) > 0 || c.area != 0 {
		t.Errorf("after a resize, %d pictures and %d pixels are kept", len(c.textures), c.area)
	}
}
