package ui

import (
	"image"
	"image/draw"
	"strings"

	"rsc.io/qr/coding"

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

// QRFits reports whether a square has room for a code of some text that a camera can read.
func (f *Frame) QRFits(side float64, text string) bool {
	const leastModule = 2 // in pixels
	code := Memo(f, qrText(text), qrText.encode)
	return code != nil && f.Pixels(side) >= leastModule*(code.Size+2*quietZone)
}

type qrText string

// encode corrects few errors: a screen has no dirt, and larger modules carry further across a room.
// The capitals and digits that end a link go in the denser alphanumeric mode. It gives nil for too long a text.
func (t qrText) encode() *coding.Code {
	head := strings.TrimRight(string(t), "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ-")
	parts := []coding.Encoding{coding.String(head), coding.Alpha(t[len(head):])}
	switch {
	case head == "":
		parts = parts[1:]
	case len(head) == len(t):
		parts = parts[:1]
	}
	for version := coding.Version(coding.MinVersion); version <= coding.MaxVersion; version++ {
		bits := 0
		for _, part := range parts {
			bits += part.Bits(version)
		}
		if bits <= 8*version.DataBytes(coding.L) {
			plan, _ := coding.NewPlan(version, coding.L, 0) // the version is valid, and the parts fit it
			code, _ := plan.Encode(parts...)
			return code
		}
	}
	return nil
}

type qrPicture struct {
	code   *coding.Code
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
