package scenery

import "lastone/internal/gfx/pixels"

// A style is all that tells one island from another.
type style struct {
	seed                         float64
	ground                       pixels.Material
	shore, cliff, road, shallows pixels.Hex
	landmark, speck              pixels.Drawing
	things                       []pixels.Drawing
}

// Sea is the colour of the water round an island, at its lit centre and at the edge. Text can be read on it.
func Sea(word string) (centre, edge pixels.Colour) {
	pair := [2]pixels.Hex{0x21658a, 0x112f4d}
	switch word {
	case "bomb":
		pair = [2]pixels.Hex{0x6e3540, 0x29131f}
	case "dice":
		pair = [2]pixels.Hex{0x0c707e, 0x0a3c55}
	case "habits":
		pair = [2]pixels.Hex{0x286a68, 0x12343c}
	case "odd":
		pair = [2]pixels.Hex{0x35587c, 0x16253d}
	case "laws":
		pair = [2]pixels.Hex{0x232a66, 0x0b0e2b}
	case "piles":
		pair = [2]pixels.Hex{0x5a4c94, 0x26204d}
	case "tower":
		pair = [2]pixels.Hex{0x38445c, 0x121724}
	}
	return pair[0].Colour(), pair[1].Colour()
}

func styleOf(word string) *style {
	type things = []pixels.Drawing
	ground := func(light, dark pixels.Hex) pixels.Material { return pixels.Material{Light: light, Dark: dark} }
	switch word {
	case "bomb":
		return &style{11, ground(0x8a6a68, 0x453540), 0xb08a74, 0x45292b, 0xe6c39c, 0xff7a3c,
			volcano(), ember(0xff9a3c), things{rocks(0x6b5a66), lava(), bomb()}}
	case "dice":
		return &style{23, ground(0xfbe7ae, 0xe0b06a), 0xfff6dc, 0xc08a4e, 0xb9794a, 0x4fe6dc,
			lighthouse(), flower(0xf2825a), things{palm(), parasol(), die()}}
	case "habits":
		return &style{37, ground(0xc3cf62, 0x66953c), 0xf0d9a0, 0x8f5630, 0xfbeccb, 0x66d0b8,
			cottage(), tuft(0x53802f), things{tree(0x3f9142, 0xe5402f), tree(0xe8922c, 0xffe27a), pumpkin()}}
	case "odd":
		return &style{41, ground(0x66b8ac, 0x27666e), 0xe2b860, 0x8a5a28, 0xf3dfae, 0x7ab8e0,
			clockTower(), rivet(), things{gear(0xe0aa44, 9), gear(0xcf7848, 7), gear(0xaebccb, 6)}}
	case "laws":
		return &style{53, ground(0x5560b0, 0x272a66), 0x8f96d8, 0x2a2552, 0xcfd0f5, 0x6a7cff,
			observatory(), ember(0xfff2a0), things{pine(0x25707e, 0x62b5b5), toadstool(), lantern()}}
	case "piles":
		return &style{67, ground(0xa8e0b0, 0x4fa08e), 0xfbdde6, 0x9a5878, 0xfff0dc, 0xc9a6f5,
			hills(), flower(0xffd0e6), things{stack(0xf08ab8, 4), tree(0xf29cc4, 0xffffff), stack(0x9a8cf0, 3)}}
	case "tower":
		return &style{79, ground(0xdde8f5, 0x8498ba), 0xffffff, 0x4a5470, 0x6a7088, 0x9cc4ee,
			tower(), tuft(0x7286a8), things{pine(0x2f5f66, 0xffffff), crystals(), banner()}}
	default:
		return &style{5, ground(0x7fd089, 0x2b8a68), 0xf0d9a0, 0x8a5424, 0xf3dba6, 0x55c4e6,
			windmill(), flower(0xffffff), things{tree(0x2f9155, 0), tree(0x58b04a, 0), stack(0xf2b93c, 4)}}
	}
}
