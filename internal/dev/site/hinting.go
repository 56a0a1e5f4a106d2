package site

import (
	"bytes"
	"encoding/binary"

	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/gofont/goregular"
)

func gameFonts() [][]byte { return [][]byte{goregular.TTF, gomedium.TTF, gobold.TTF} }

// blankFontHinting finds the game's fonts in its memory. Text is set unhinted, and zeros pack to next to nothing.
func blankFontHinting(memory []byte) {
	for _, font := range gameFonts() {
		if at := bytes.Index(memory, font); at >= 0 {
			blankHinting(memory[at : at+len(font)])
		}
	}
}

// blankHinting zeroes the hinting programs of a sound TrueType font in place, so that nothing else moves.
func blankHinting(font []byte) {
	short := func(data []byte, at int) int { return int(binary.BigEndian.Uint16(data[at:])) }
	long := func(data []byte, at int) int { return int(binary.BigEndian.Uint32(data[at:])) }
	tables := map[string][]byte{}
	for i := range short(font, 4) {
		entry := font[12+16*i:]
		tables[string(entry[:4])] = font[long(entry, 8):][:long(entry, 12)]
	}
	for _, tag := range []string{"cvt ", "fpgm", "prep"} {
		clear(tables[tag])
	}
	glyphStart := func(index int) int {
		if hasLongOffsets := short(tables["head"], 50) != 0; hasLongOffsets {
			return long(tables["loca"], 4*index)
		}
		return 2 * short(tables["loca"], 2*index)
	}
	for index := range short(tables["maxp"], 4) {
		glyph := tables["glyf"][glyphStart(index):glyphStart(index+1)]
		if isSimple := len(glyph) > 0 && int16(short(glyph, 0)) > 0; isSimple {
			program := glyph[10+2*short(glyph, 0):] // after the header and the end of each contour
			clear(program[2:][:short(program, 0)])
		}
	}
}
