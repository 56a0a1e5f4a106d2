package race

import (
	"image"
	"slices"
	"strconv"

	"lastone/engine"
	"lastone/fonts"
	"lastone/internal/gfx/canvas"
	"lastone/internal/gfx/dieshape"
	"lastone/internal/gfx/geom"
	"lastone/internal/gfx/pixels"
	"lastone/internal/table"
	"lastone/internal/ui"
)

// A solid is a die with its colour.
type solid struct {
	faces int
	body  pixels.Hex
}

// shape comes from the frame, which keeps all the shapes in one memo, since they are slow to work out.
func (s solid) shape(f *ui.Frame) dieshape.Die {
	type dieShapes struct{}
	known := ui.Memo(f, dieShapes{}, func(dieShapes) map[int]dieshape.Die { return map[int]dieshape.Die{} })
	if _, found := known[s.faces]; !found {
		known[s.faces] = dieshape.New(s.faces)
	}
	return known[s.faces]
}

// dieShare is a resting die's radius, as a share of its place.
const dieShare = 0.49

const red pixels.Hex = 0xe2503c

// trayColour is the colour of one of some dice. A die by itself is red.
func trayColour(i, dice int) pixels.Hex {
	if dice == 1 {
		return red
	}
	colours := [...]pixels.Hex{0x14a862, red, 0xd4850c, 0x9347e0, 0x1f95d6, 0xd9459a}
	return colours[i%len(colours)]
}

// solids are the dice of some rules, from the smallest.
func solids(rules engine.Rules) []solid {
	if !picks(rules) {
		return []solid{{rules.Faces, red}}
	}
	if !slices.ContainsFunc(rules.Dice, func(faces int) bool { return !slices.Contains(usualFaces(), faces) }) {
		return usualSolids(rules)
	}
	var dice []solid
	for i, faces := range rules.Dice {
		dice = append(dice, solid{faces, trayColour(i, len(rules.Dice))})
	}
	return dice
}

// usualFaces are the dice that have a colour of their own.
func usualFaces() []int { return []int{4, 6, 8, 12, 20, 10} }

// usualSolid has a colour that goes by its faces alone, so that a die is the same on its button and in any picture.
func usualSolid(faces int) solid {
	usual := usualFaces()
	if i := slices.Index(usual, faces); i >= 0 {
		return solid{faces, trayColour(i, len(usual))}
	}
	return solid{faces, red}
}

func usualSolids(rules engine.Rules) (dice []solid) {
	for _, faces := range diceOf(rules).list() {
		dice = append(dice, usualSolid(faces))
	}
	return dice
}

func restingDie(f *ui.Frame, die solid) func(geom.Rect) {
	return func(r geom.Rect) {
		die.drawAtRest(f, die.faces, r.Centre(), min(r.W, r.H)*dieShare)
	}
}

// drawAtRest shows a die with a number on top.
func (s solid) drawAtRest(f *ui.Frame, number int, at geom.Point, radius float64) {
	drawDie(f, s, s.shape(f).Rest(number), number, at, radius, 0)
}

// drawDie shows a die in a pose. Seen without perspective, each face is a
// slanted copy of one flat picture, so that a tumble paints nothing new.
func drawDie(f *ui.Frame, die solid, pose dieshape.Pose, roll int, at geom.Point, radius, height float64) {
	shape, rise := die.shape(f), height/radius
	table.Glow(f, at.Move(radius*(0.08+0.2*rise), radius*0.76).Box(radius*(2.3+0.3*rise), radius*(1+0.2*rise)),
		pixels.Black.Alpha(0.85/(1+rise)))
	flat := func(v dieshape.Vec) geom.Point {
		v = pose.Apply(v)
		return geom.Pt(v.X, v.Y)
	}
	for i, face := range shape.Faces {
		normal := pose.Apply(face.Normal)
		if normal.Z < 0.02 {
			continue
		}
		plane := canvas.Plane{
			Centre: at.Move(0, -height).Add(flat(face.Centre).Mul(radius)), Right: flat(face.Right), Down: flat(face.Down),
		}
		light := 0.36 + 0.72*dieshape.Light(normal)
		picture := dieshape.FacePicture{Outline: face.Outline, Radius: f.Pixels(radius), Body: die.body}
		size := picture.Size()
		f.Slant(picture, image.Pt(size, size), geom.Pt(float64(size)/2, float64(size)/2), plane, pixels.White.Colour().
			Lit(light))
		if normal.Z < 0.55 { // a picture that is squeezed this far has jagged sides
			drawEdges(f, plane, face.Outline.Corners(), radius, dieshape.Edge(die.body).Lit(min(light, 1)))
		}
		// Numbers fade on the faces that turn away, so that the roll cannot be mistaken.
		ink := pixels.White.Colour().Lit(min(light+0.25, 1)).
			Alpha(0.3*pixels.Smooth(0.1, 0.5, normal.Z) + 0.7*pixels.Smooth(0.9, 0.97, normal.Z+shape.Lean()))
		if number := shape.Number(i, roll); len(shape.Faces) == 6 {
			drawPips(f, plane, number, face.Outline.Room()*radius, ink)
		} else if number > 0 {
			drawFaceNumber(f, plane, number, face.Outline.Room()*radius, ink)
		}
	}
}

func drawEdges(f *ui.Frame, plane canvas.Plane, corners []geom.Point, radius float64, colour pixels.Colour) {
	from := corners[len(corners)-1]
	for _, to := range corners {
		f.Line(plane.At(from.Mul(radius)), plane.At(to.Mul(radius)), max(radius*0.02, 1), colour)
		from = to
	}
}

func drawPips(f *ui.Frame, plane canvas.Plane, number int, room float64, ink pixels.Colour) {
	// One bit for each place in a grid of three by three.
	grid := [...]int{
		1: 0b000010000, 2: 0b001000100, 3: 0b001010100, 4: 0b101000101, 5: 0b101010101, 6: 0b101101101,
	}[number]
	for i := range 9 {
		if grid>>i&1 == 1 {
			pip := plane
			pip.Centre = plane.At(geom.Pt(float64(i%3-1), float64(i/3-1)).Mul(room * 0.52))
			f.SlantDisc(room*0.4, pip, ink)
		}
	}
}

func drawFaceNumber(f *ui.Frame, plane canvas.Plane, number int, room float64, ink pixels.Colour) {
	text := strconv.Itoa(number)
	size := room * [...]float64{1: 1.6, 2: 1.3, 3: 1.02, 4: 0.8}[len(text)]
	f.SlantLetters(text, fonts.Style{Weight: fonts.Bold, Size: float64(max(int(size), 1))}, plane, ink)
}
