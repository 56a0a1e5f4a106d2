package table

import (
	"strings"

	"lastone/internal/gfx/geom"
	"lastone/internal/lang"
	"lastone/internal/ui"
	"lastone/internal/usertext"
)

// DrawName draws a name on one line. One that is too long loses its middle, since names that begin alike end apart.
func DrawName(f *ui.Frame, r geom.Rect, name lang.Text, style ui.Type) {
	if style.Elides = true; !f.FirstFitting(r.W, style, name).Empty() {
		style.Size = max(min(style.Size, float64(int(style.Size*r.W/f.Width(name, style)))), ui.SmallestText)
		f.Text(r, name, style)
		return
	}
	style.Size = ui.SmallestText
	whole := f.Words.Say(name)
	characters, short := usertext.Characters(whole), name
	for kept := min(len(characters)-1, usertext.NameLength); kept > 0 && f.Width(short, style) > r.W; kept-- {
		head, end := characters[:kept/2], characters[len(characters)-(kept+1)/2:]
		short = lang.Raw(strings.Join(head, "") + "…" + strings.Join(end, ""))
	}
	drawn := len(f.Texts)
	if f.Text(r, short, style); len(f.Texts) > drawn {
		f.Texts[drawn].Text = whole
	}
}
