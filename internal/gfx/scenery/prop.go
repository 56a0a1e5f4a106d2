package scenery

import (
	"image"

	"lastone/internal/gfx/geom"
	"lastone/internal/gfx/pixels"
)

// A Prop is one thing that a backdrop can show. Those on the ground stand on the origin, and others are centred on it.
type Prop uint8

// The props. Those from Cookie on are pieces to take, and are PieceSize across.
const (
	Windmill Prop = iota
	Tree
	AppleTree
	Bush
	Fence
	Daisies
	CoinStack
	Cloud
	Volcano
	Rocks
	Lava
	Lighthouse
	Palm
	Parasol
	Die
	Sailboat
	Starfish
	KitchenWindow
	Jars
	Pans
	Cake
	RollingPin
	Pennant
	Wheel
	BrassGear
	CopperGear
	WallClock
	Hourglass
	Observatory
	Pine
	Toadstool
	Lantern
	FullMoon
	Blossom
	Cairn
	Lily
	Pavilion
	Tower
	Crescent
	Banner
	Brazier
	Crystals
	Cookie
	CherryCookie
	CogCoin
	ClockCoin
	StarCoin
	MoonCoin
	Yarn
	GoldenYarn
	Gem
	Ruby
	propCount
)

func (p Prop) drawing() pixels.Drawing {
	return [propCount]func() pixels.Drawing{
		Windmill: windmill, Bush: bush, Fence: fence, Daisies: daisies, Cloud: cloud,
		Tree:      func() pixels.Drawing { return tree(0x3fa356, 0) },
		AppleTree: func() pixels.Drawing { return tree(0x2f9155, 0xf0503c) },
		CoinStack: func() pixels.Drawing { return stack(gold, 4) },
		Volcano:   volcano, Lava: lava,
		Rocks:      func() pixels.Drawing { return rocks(0x6b5262) },
		Lighthouse: lighthouse, Palm: palm, Parasol: parasol, Die: die, Sailboat: sailboat, Starfish: starfish,
		KitchenWindow: kitchenWindow, Jars: jars, Pans: pans, Cake: cake, RollingPin: rollingPin, Pennant: pennant,
		Wheel: wheel, WallClock: wallClock, Hourglass: hourglass,
		BrassGear:   func() pixels.Drawing { return gear(0xe0aa44, 9) },
		CopperGear:  func() pixels.Drawing { return gear(0xcf7848, 7) },
		Observatory: dome, Toadstool: toadstool, Lantern: lantern, FullMoon: fullMoon,
		Pine:    func() pixels.Drawing { return pine(0x25707e, 0x4a9aa4) },
		Blossom: func() pixels.Drawing { return tree(0xf29cc4, 0xffffff) },
		Cairn:   cairn, Lily: lily, Pavilion: pavilion,
		Tower: tower, Crescent: crescent, Banner: banner, Brazier: brazier, Crystals: crystals,
		Cookie: cookie, CherryCookie: cherryCookie, CogCoin: cogCoin, ClockCoin: clockCoin,
		StarCoin: starCoin, MoonCoin: moonCoin,
		Yarn:       func() pixels.Drawing { return yarn(0xf58cbc) },
		GoldenYarn: func() pixels.Drawing { return yarn(0xffcb4a) },
		Gem:        func() pixels.Drawing { return gem(0x4cc4f5) },
		Ruby:       func() pixels.Drawing { return gem(0xf5486c) },
	}[p]()
}

// PropBounds remembers the rectangle that each prop paints at a scale of 1, since measuring one builds its drawing.
type PropBounds [propCount]geom.Rect

// Of measures a prop, unless that has been done.
func (b *PropBounds) Of(prop Prop) geom.Rect {
	if b[prop].Empty() {
		b[prop] = prop.drawing().Bounds()
	}
	return b[prop]
}

// A PropPicture covers the pixels Around a prop's bounds, with Scale pixels to a unit.
type PropPicture struct {
	Prop  Prop
	Scale float64
}

// Paint implements canvas.Picture.
func (p PropPicture) Paint() *image.RGBA { return p.Prop.drawing().Paint(p.Scale) }
