package fonts

import (
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"strings"
	"syscall/js"
)

// systemFonts lets the browser set text, which costs no download.
type systemFonts struct {
	context  js.Value
	advances map[runKey]float64 // in ems, since asking the browser for every line of every frame is slow
}

type runKey struct {
	text   string
	weight Weight
}

func (*systemFonts) has(_, _ string) bool { return true }

func (s *systemFonts) set(text, language string, style Style, to target) (advance float64, ok bool) {
	const measuredSize, mostKept = 100, 4000
	if s.context.IsUndefined() {
		canvas := js.Global().Get("document").Call("createElement", "canvas")
		s.context = canvas.Call("getContext", "2d", map[string]any{"willReadFrequently": true})
	}
	key := runKey{text, style.Weight}
	ems, known := s.advances[key]
	if !known {
		if s.advances == nil || len(s.advances) > mostKept {
			s.advances = map[runKey]float64{}
		}
		s.choose(text, language, Style{style.Weight, measuredSize})
		ems = s.context.Call("measureText", text).Get("width").Float() / measuredSize
		s.advances[key] = ems
	}
	advance = ems * style.Size
	if to.picture != nil {
		s.paint(text, language, style, to, advance)
	}
	return advance, true
}

func (s *systemFonts) choose(text, language string, style Style) {
	direction := "ltr"
	if strings.HasPrefix(text, rightToLeftMark) {
		direction = "rtl"
	}
	s.context.Get("canvas").Set("lang", language)
	s.context.Set("direction", direction)
	s.context.Set("textAlign", "left")
	s.context.Set("textRendering", "geometricPrecision") // so that one measure serves every size
	s.context.Set("font", fmt.Sprintf("%d %.2fpx sans-serif", [...]int{400, 500, 700}[style.Weight], style.Size))
}

func (s *systemFonts) paint(text, language string, style Style, to target, advance float64) {
	// Resizing clears the canvas and its font.
	s.context.Get("canvas").Set("width", to.picture.Rect.Dx())
	s.context.Get("canvas").Set("height", to.picture.Rect.Dy())
	s.choose(text, language, style)
	ink := color.NRGBAModel.Convert(to.ink).(color.NRGBA)
	s.context.Set("fillStyle", fmt.Sprintf("#%02x%02x%02x%02x", ink.R, ink.G, ink.B, ink.A))
	// WebKit has no textRendering here, and its rounded letters could run past the measure and be cut off.
	s.context.Call("fillText", text, to.x, to.y, advance+0.5)
	drawn := image.NewNRGBA(to.picture.Rect)
	js.CopyBytesToGo(drawn.Pix, s.context.Call("getImageData", 0, 0, drawn.Rect.Dx(), drawn.Rect.Dy()).Get("data"))
	draw.Draw(to.picture, drawn.Rect, drawn, image.Point{}, draw.Over)
}
