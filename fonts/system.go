//go:build !js

package fonts

import (
	"bytes"
	"image"
	"image/png"
	"io"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/go-text/typesetting/di"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/fontscan"
	"github.com/go-text/typesetting/language"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/draw"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// systemFonts shapes text with the fonts that are installed. Finding them takes
// a moment and writes a cache file, so that waits until a name needs it.
type systemFonts struct {
	installed *fontscan.FontMap
	scanned   bool
	segmenter shaping.Segmenter
	shaper    shaping.HarfbuzzShaper
	shaped    map[shapeKey][]shaping.Output
}

type shapeKey struct {
	text, language string
	bold           bool
}

// shapeSize is large enough that one shaping scales to every size.
const shapeSize = 1024

// scan finds the installed fonts, or returns nil. The library gives up for good if it cannot
// write its cache, so it is lent a temporary folder when the user's will not do.
func scan() *fontscan.FontMap {
	cache, err := os.UserCacheDir()
	cache = filepath.Join(cache, "lastone")
	if err != nil || !writable(cache) {
		cache, err = os.MkdirTemp("", "lastone-fonts")
		if err != nil {
			return nil
		}
		defer func() { _ = os.RemoveAll(cache) }()
	}
	installed := fontscan.NewFontMap(log.New(io.Discard, "", 0))
	err = installed.UseSystemFonts(cache)
	if err != nil {
		return nil
	}
	return installed
}

// writable reports whether a folder has room for a cache, and any that is there can be written again.
func writable(folder string) bool {
	probe := filepath.Join(folder, "probe")
	defer func() { _ = os.Remove(probe) }()
	if os.MkdirAll(folder, 0o700) != nil || os.WriteFile(probe, make([]byte, 256<<10), 0o600) != nil {
		return false
	}
	entries, _ := os.ReadDir(folder)
	return !slices.ContainsFunc(entries, func(entry os.DirEntry) bool {
		file, err := os.OpenFile(filepath.Join(folder, entry.Name()), os.O_WRONLY, 0)
		return err != nil || file.Close() != nil
	})
}

func (s *systemFonts) shape(key shapeKey) []shaping.Output {
	if !s.scanned {
		s.scanned, s.installed = true, scan()
	}
	if runs, known := s.shaped[key]; known || s.installed == nil {
		return runs
	}
	query := fontscan.Query{Families: []string{fontscan.SansSerif, fontscan.Emoji}}
	if key.language == "zh" { // the usual font for these characters may be a Japanese one
		query.Families = slices.Insert(query.Families, 0, "Noto Sans CJK SC", "PingFang SC", "Microsoft YaHei")
	}
	if key.bold {
		query.Aspect.Weight = font.WeightBold
	}
	s.installed.SetQuery(query)
	text := []rune(key.text)
	if s.installed.ResolveFace(text[0]) == nil {
		return nil
	}
	whole := shaping.Input{
		Text: text, RunEnd: len(text), Direction: di.DirectionLTR, Size: fixed.I(shapeSize),
		Language: language.NewLanguage(key.language),
	}
	if strings.HasPrefix(key.text, rightToLeftMark) {
		whole.Direction = di.DirectionRTL
	}
	runs := s.shapeFromTheLeft(whole)
	if s.shaped == nil || len(s.shaped) > 2000 {
		s.shaped = map[shapeKey][]shaping.Output{}
	}
	s.shaped[key] = runs
	return runs
}

// shapeFromTheLeft returns a line's runs in the order in which they are seen.
func (s *systemFonts) shapeFromTheLeft(line shaping.Input) (runs []shaping.Output) {
	turn := 0 // where a run goes in that reads against the line
	for _, input := range s.segmenter.Split(line, s.installed) {
		if input.Direction.Progression() != line.Direction.Progression() {
			runs = slices.Insert(runs, turn, s.shaper.Shape(input))
		} else {
			runs = append(runs, s.shaper.Shape(input))
			turn = len(runs)
		}
	}
	if line.Direction == di.DirectionRTL {
		slices.Reverse(runs)
	}
	return runs
}

func (s *systemFonts) has(text, language string) bool {
	runs := s.shape(shapeKey{text: text, language: language})
	return len(runs) > 0 && !slices.ContainsFunc(runs, func(run shaping.Output) bool {
		return slices.ContainsFunc(run.Glyphs, func(g shaping.Glyph) bool { return g.GlyphID == 0 })
	})
}

func (s *systemFonts) set(text, language string, style Style, to target) (advance float64, ok bool) {
	runs := s.shape(shapeKey{text, language, style.Weight == Bold})
	pixels := func(length fixed.Int26_6) float64 { return float64(length) / 64 * style.Size / shapeSize }
	for _, run := range runs {
		for _, g := range run.Glyphs {
			if to.picture != nil {
				x, y := to.x+advance+pixels(g.XOffset), to.y-pixels(g.YOffset)
				left, top := x+pixels(g.XBearing), y-pixels(g.YBearing)
				box := image.Rect(int(left), int(top), int(left+pixels(g.Width)), int(top-pixels(g.Height)))
				if !drawBitmap(to.picture, box, run.Face, g.GlyphID) {
					traceOutline(to, run.Face, g.GlyphID, float32(style.Size), float32(x), float32(y))
				}
			}
			advance += pixels(g.Advance)
		}
	}
	return advance, len(runs) > 0
}

// drawBitmap draws a colour emoji, and reports whether the glyph was one.
func drawBitmap(picture *image.RGBA, box image.Rectangle, face *font.Face, id font.GID) bool {
	bitmap, ok := face.GlyphData(id).(font.GlyphBitmap)
	if !ok || bitmap.Format != font.PNG {
		return false
	}
	decoded, err := png.Decode(bytes.NewReader(bitmap.Data))
	if err != nil {
		return false
	}
	draw.BiLinear.Scale(picture, box, decoded, decoded.Bounds(), draw.Over, nil)
	return true
}

func traceOutline(to target, face *font.Face, id font.GID, size, x, y float32) {
	outline, _ := face.GlyphDataOutline(id)
	scale := size / float32(face.Upem())
	for _, segment := range outline.Segments {
		var points [3][2]float32
		for i, p := range segment.Args {
			points[i] = [2]float32{x + p.X*scale, y - p.Y*scale}
		}
		stroke(to.pen, sfnt.SegmentOp(segment.Op), points) // the two packages number their operations alike
	}
}
