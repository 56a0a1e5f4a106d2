package settings

import (
	"slices"
	"strings"
	"testing"

	"lastone/internal/ui/input"
)

func changed() Settings {
	s := Default()
	s.Volume, s.Speed, s.Hints, s.TextSize, s.Shortcuts = 0, Instant, false, LargestText, false
	s.Keys.Bind(input.Hint, input.KeyEsc)
	return s
}

func TestSettingsSurviveEditors(t *testing.T) {
	text := changed().Text()
	for _, variant := range []string{text, "\ufeff" + strings.ReplaceAll(text, "\n", " \r\n\r\n"),
		strings.Replace(text, "speed instant", "\tSPEED   Instant", 1)} {
		if s, err := Parse(variant); err != nil || s.Text() != text || s.TextSize != LargestText || s.Shortcuts {
			t.Errorf("%q: %v", variant, err)
		}
	}
}

func TestABadLineCostsOnlyItself(t *testing.T) {
	for _, line := range []string{
		"volume 11", "speed warp", "motion auto", "hints maybe", "key hint Tab", "key hint U", "key redo J",
		"setup 0123456789", "colour red", "end it",
	} {
		s, err := Parse("lastone-settings 2\nvolume 3\nkey odds J\n" + line + "\n# mine\nmute on\nend\n")
		want := Default()
		want.Volume, want.Muted = 3, true
		want.Keys.Bind(input.Odds, "J")
		want.Leftovers.Comments = []string{"# mine", "# not understood: " + line}
		if err != nil || s.Text() != want.Text() || !slices.Equal(s.Leftovers.Skipped, []int{4}) {
			t.Errorf("%q gave %v, skipped %v and left\n%s", line, err, s.Leftovers.Skipped, s.Text())
		}
	}
}

func TestSwappedKeysAreNoClash(t *testing.T) {
	s, err := Parse("lastone-settings 2\nkey hint U\nkey undo H\nend\n")
	if err != nil || !s.Leftovers.Whole() || s.Keys.Command("U") != input.Hint || s.Keys.Command("H") != input.Undo {
		t.Errorf("got %v and\n%s", err, s.Text())
	}
}

func FuzzSettings(f *testing.F) {
	f.Add(changed().Text())
	f.Fuzz(func(t *testing.T, text string) {
		s, err := Parse(text)
		if err != nil {
			return
		}
		for _, command := range input.Commands() {
			if keys := s.Keys.Keys(command); s.Keys.Command(keys[0]) != command || s.Keys.Command(keys[len(keys)-1]) != command {
				t.Fatalf("a key of %s has two meanings: %v", command.Word(), keys)
			}
		}
		if again, err := Parse(s.Text()); err != nil || again.Text() != s.Text() {
			t.Fatalf("what was read cannot be written and read again: %v", err)
		}
	})
}
