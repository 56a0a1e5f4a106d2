package site

import (
	"bytes"
	"slices"
	"testing"

	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

func TestSegmentsAreJoinedAndAllElseIsKept(t *testing.T) {
	const header, before, after = "\x00asm\x01\x00\x00\x00", "\x05\x03\x01\x00\x01", "\x00\x02\x01x"
	// "ab" at 64, which needs a second byte to stay positive, and "c" at 69.
	const cut = "\x0b\x10\x02" + "\x00\x41\xc0\x00\x0b\x02ab" + "\x00\x41\xc5\x00\x0b\x01c"
	const joined = "\x0b\x0d\x01" + "\x00\x41\xc0\x00\x0b\x06Ab\x00\x00\x00c"
	got, err := withFewSegments([]byte(header+before+cut+after), func(memory []byte) error {
		memory[0] = 'A'
		return nil
	})
	if string(got) != header+before+joined+after || err != nil {
		t.Errorf("%q, %v", got, err)
	}
	for _, broken := range []string{"", header + cut[:9], header + "\x0b\x04\x01\x01\x01a"} {
		_, err := withFewSegments([]byte(broken), func([]byte) error { return nil })
		if err == nil {
			t.Errorf("%q is accepted", broken)
		}
	}
}

func TestOnlyALongGapCutsTheData(t *testing.T) {
	data := slices.Concat([]byte("a\x00\x00b"), make([]byte, 3*longGap+1), []byte("c"))
	section := segments(64, data)
	start, memory, err := loadSegments(section)
	if err != nil || start != 64 || !bytes.Equal(memory[start:], data) || section[0] != 2 || len(section) > 20 {
		t.Errorf("%q, %v", section, err)
	}
}

func TestFontsKeepEveryOutlineWithoutTheirHinting(t *testing.T) {
	for _, whole := range gameFonts() {
		memory := append([]byte("before"), whole...)
		blankFontHinting(memory)
		if blanked := bytes.Count(memory, []byte{0}) - bytes.Count(whole, []byte{0}); blanked < len(whole)/5 {
			t.Errorf("only %d of %d bytes were blanked", blanked, len(whole))
		}
		original, _ := sfnt.Parse(whole)
		bare, err := sfnt.Parse(memory[len("before"):])
		if err != nil {
			t.Fatal(err)
		}
		for index := range sfnt.GlyphIndex(original.NumGlyphs()) {
			want, _ := original.LoadGlyph(nil, index, fixed.I(2048), nil)
			if got, err := bare.LoadGlyph(nil, index, fixed.I(2048), nil); err != nil || !slices.Equal(got, want) {
				t.Fatalf("glyph %d changed: %v", index, err)
			}
		}
	}
}
