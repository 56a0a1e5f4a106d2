package settings

import (
	"strings"
	"testing"

	"lastone/internal/input"
)

func changed() Settings {
	s := Default()
	s.Volume, s.Speed, s.Hints, s.Current[1] = 0, Instant, false, "20261225-101500.250-3fa2"
	s.Keys.Bind(input.Hint, input.KeyEsc)
	s.Learn("last-coin")
	return s
}

func TestSettingsSurviveEditors(t *testing.T) {
	text := changed().Text()
	for _, variant := range []string{text, "\ufeff" + strings.ReplaceAll(text, "\n", " \r\n\r\n"), strings.Replace(text, "speed instant", "\tSPEED   Instant", 1)} {
		if s, err := Parse(variant); err != nil || s.Text() != text {
			t.Errorf("%q: %v", variant, err)
		}
	}
}

func TestWrongSettingsGiveTheLine(t *testing.T) {
	for _, line := range []string{"volume 11", "speed warp", "mute maybe", "key hint Tab", "key hint U\nend", "current coins ../x", "setup 0123456789", "colour red"} {
		if _, err := Parse("lastone-settings 1\n" + line + "\nend\n"); err == nil || !strings.HasPrefix(err.Error(), "line ") {
			t.Errorf("%q gave %v", line, err)
		}
	}
}

func FuzzSettings(f *testing.F) {
	f.Add(changed().Text())
	f.Fuzz(func(t *testing.T, text string) {
		s, err := Parse(text)
		if err != nil {
			return
		}
		if again, err := Parse(s.Text()); err != nil || again.Text() != s.Text() {
			t.Fatalf("what was read cannot be written and read again: %v", err)
		}
	})
}
