package ui

import (
	"image"
	"image/draw"

	"rsc.io/qr"

	"lastone/internal/gfx/canvas"
	"lastone/internal/gfx/geom"
)

// quietZone is the white margin that a reader needs on each side, in modules.
const quietZone = 4

// QR draws text as a QR code in the middle of r, as large as whole pixels to a module allow.
// It draws nothing if the text is too long for a code, or for the room.
func (f *Frame) QR(r geom.Rect, text string) {
	code := Memo(f, qrText(text), qrText.encode)
	if code == nil {
		return
	}
	picture := qrPicture{code: code, module: f.Pixels(min(r.W, r.H)) / (code.Size + 2*quietZone)}
	if picture.module > 0 {
		sized := func(image.Point) canvas.Picture { return picture }
		f.Painted(sized, r.Centre().Square(float64(picture.side())/f.Scale), canvas.Look{Legible: true})
	}
}

type qrText string

// encode corrects few errors: a screen has no dirt, and larger modules carry further across a room.
func (t qrText) encode() *qr.Code {
	code, err := qr.Encode(string(t), qr.L)
	if err != nil {
		return nil
	}
	return code
}

type qrPicture struct {
	code   *qr.Code
	module int // in pixels
}

func (p qrPicture) side() int { return (p.code.Size + 2*quietZone) * p.module }

// Paint implements canvas.Picture.
func (p qrPicture) Paint() *image.RGBA {
	picture := image.NewRGBA(image.Rect(0, 0, p.side(), p.side()))
	draw.Draw(picture, picture.Rect, image.White, image.Point{}, draw.Src)
	for y := range p.code.Size {
		for x := range p.code.Size {
			if p.code.Black(x, y) {
				corner := image.Pt(x+quietZone, y+quietZone).Mul(p.module)
				draw.Draw(picture, image.Rect(0, 0, p.module, p.module).Add(corner), image.Black, image.Point{}, draw.Src)
			}
		}
	}
	return picture
}
