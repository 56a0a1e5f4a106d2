package scenes

import (
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode"

	"lastone/internal/ui"
)

// unspoken lists the drawn lines of words that a screen reader cannot find.
func (r *rig) unspoken() (lines []string) {
	bare := func(text string) string { return strings.Join(strings.Fields(text), "") }
	for _, box := range r.app.frame.Texts {
		line := regexp.MustCompile(strings.ReplaceAll(regexp.QuoteMeta(bare(box.Text)), "…", ".*"))
		says := func(n ui.Description) bool { return line.MatchString(bare(n.Label + n.Value)) }
		if !box.Repeats && strings.ContainsFunc(box.Text, unicode.IsLetter) && !slices.ContainsFunc(r.Host.Page.Nodes, says) {
			lines = append(lines, box.Text)
		}
	}
	return lines
}

func TestAllDrawnWordsAreInTheAccessibilityTree(t *testing.T) {
	t.Parallel()
	for _, c := range tour() {
		r := c.visit(t)
		for _, device := range []device{{w: 1280, h: 720}, {w: 320, h: 480, touch: true}} {
			r.showOn(device)
			if lines := r.unspoken(); len(lines) > 0 {
				t.Errorf("%s, %s: %q", c.name, device, lines)
			}
		}
	}
}

func TestAPuzzlesRuleAndQuestionAreEachReadOnce(t *testing.T) {
	t.Parallel()
	r := launch(t, "-daily").do(".")
	for _, want := range []string{"The last coin wins.", "Which take is sure to win?", "coins left"} {
		found := 0
		for _, n := range r.Host.Page.Nodes {
			found += strings.Count(n.Label, want)
		}
		if found != 1 {
			t.Errorf("%q is there %d times", want, found)
		}
	}
}
