package table

import (
	"math"
	"strings"

	"lastone/internal/gfx/geom"
	"lastone/internal/lang"
	"lastone/internal/ui"
	"lastone/internal/usertext"
)

// drawName draws a name on one line. One that is too long loses its middle, since names that begin alike end apart.
func drawName(f *ui.Frame, r geom.Rect, name lang.Text, style ui.Type) {
	fitting := math.Floor(style.Size * r.W / max(f.Width(name, style), r.W, 1))
	style.Size, style.Elides = max(fitting, math.Round(style.Size*0.65), ui.SmallestText), true
	whole := f.Words.Written(name)
	characters, short := usertext.Characters(whole), name
	for kept := len(characters) - 1; kept > 0 && f.Width(short, style) > r.W; kept-- {
		head, end := characters[:kept/2], characters[len(characters)-(kept+1)/2:]
		short = lang.Raw(strings.Join(head, "") + "…" + strings.Join(end, ""))
	}
	drawn := len(f.Texts)
	f.Text(r, short, style)
	if len(f.Texts) > drawn {
		f.Texts[drawn].Text = whole
	}
}
