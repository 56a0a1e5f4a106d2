package fonts

import (
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"syscall/js"
)

// systemFonts lets the browser set text, which costs no download.
type systemFonts struct {
	context js.Value
}

func (s *systemFonts) set(text string, style Style, to target) (advance float64, ok bool) {
	if s.context.IsUndefined() {
		canvas := js.Global().Get("document").Call("createElement", "canvas")
		s.context = canvas.Call("getContext", "2d", map[string]any{"willReadFrequently": true})
	}
	if to.picture != nil { // resizing clears the canvas and its font
		s.context.Get("canvas").Set("width", to.picture.Rect.Dx())
		s.context.Get("canvas").Set("height", to.picture.Rect.Dy())
	}
	s.context.Set("font", fmt.Sprintf("%d %.2fpx sans-serif", [...]int{400, 500, 700}[style.Weight], style.Size))
	if to.picture != nil {
		ink := color.NRGBAModel.Convert(to.ink).(color.NRGBA)
		s.context.Set("fillStyle", fmt.Sprintf("#%02x%02x%02x%02x", ink.R, ink.G, ink.B, ink.A))
		s.context.Call("fillText", text, to.x, to.y)
		drawn := image.NewNRGBA(to.picture.Rect)
		js.CopyBytesToGo(drawn.Pix, s.context.Call("getImageData", 0, 0, drawn.Rect.Dx(), drawn.Rect.Dy()).Get("data"))
		draw.Draw(to.picture, drawn.Rect, drawn, image.Point{}, draw.Over)
	}
	return s.context.Call("measureText", text).Get("width").Float(), true
}
