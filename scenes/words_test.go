package scenes

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"lastone/internal/dev/driver"
	"lastone/internal/dev/memstore"
	"lastone/internal/dev/pseudo"
	"lastone/internal/lang"
)

// strayWordFinder returns a function that gives the first word in ASCII letters that is not a key's cap, a name
// that the tour typed, a language, a code or a command. It gives "" if there is none.
func strayWordFinder() func(text string) string {
	allowed := regexp.MustCompile(`^(Enter|Space|Esc|Backspace|Delete|Tab|Home|End|W+[A-C]?|Wolfe.*|Mike|Joe|Sam|` +
		`lastone|html|replay|CODE|[A-Z]|[A-Z]*[0-9][0-9A-Z]*|x)$`)
	ascii, languages := regexp.MustCompile(`[0-9A-Za-z]+`), lang.Supported()
	return func(text string) string {
		for _, info := range languages {
			text = strings.ReplaceAll(text, info.Name, "")
		}
		for _, word := range ascii.FindAllString(text, -1) {
			if !allowed.MatchString(word) {
				return word
			}
		}
		return ""
	}
}

func TestEveryWordComesFromTheCatalogueAndMayBeLonger(t *testing.T) {
	t.Parallel()
	words, strayWord := pseudo.Language(), strayWordFinder()
	for _, c := range tour() {
		t.Run(c.name, func(t *testing.T) {
			r := c.visitIn(t, words)
			read := slices.Clone(r.Host.Said)
			for _, device := range someDevices(devices(), len(c.name)) {
				r.showOn(device)
				for _, fault := range layoutFaults(&r.app.frame) {
					t.Errorf("%s: %s", device, fault)
				}
				read = append(read, r.drawn()...)
				for _, n := range r.Host.Page.Nodes {
					read = append(read, n.Label, n.Value)
				}
			}
			// A link, or what was copied, is shown as it is, in lines that may break anywhere.
			verbatim := r.Host.Copied
			for _, text := range read {
				if strings.HasPrefix(text, "https://") && !strings.Contains(text, " ") {
					verbatim += "\n" + text
				}
			}
			slices.Sort(read)
			for _, text := range slices.Compact(read) {
				if word := strayWord(text); word != "" && !strings.Contains(verbatim, text) ||
					strings.Contains(text, "{") {
					t.Errorf("%q is not from the catalogue, in %q", word, text)
				}
			}
		})
	}
}

func TestStrayWordsAreFound(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]string{"Ţáķé 3": "", "Ţáķé one": "one", "ADDING": "ADDING", "Esc óŕ F1": ""} {
		if got := strayWordFinder()(text); got != want {
			t.Errorf("%q has the stray word %q, want %q", text, got, want)
		}
	}
}

func TestEchoStaysEnglishInAnyLanguage(t *testing.T) {
	t.Parallel()
	var echo strings.Builder
	r := prepare(t, &memstore.Store{}, &driver.Host{}, "bomb -pile 2", &echo)
	r.app.shell.Words = pseudo.Language()
	r.do(". 1 .")
	if !strings.HasPrefix(echo.String(), "There are 2 pebbles in the box\nYou took 1\n") ||
		r.shows("pebble") {
		t.Errorf("it printed %q, and shows %q", echo.String(), r.drawn())
	}
}
