package scenes

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"lastone/internal/ui/input"
	"lastone/scenes/internal/screen"
)

func wholeTour(t *testing.T) []screenCase {
	t.Helper()
	if testing.Short() {
		t.Skip("-short has only a sample of the tour")
	}
	return tour()
}

// topKind is the kind of the top screen's bookmark, or empty if it has none.
func (r *rig) topKind() screen.Kind {
	if top, ok := r.app.shell.Top().(screen.Bookmarker); ok {
		return top.Bookmark().Kind
	}
	return ""
}

// kinds lists the kinds of bookmark in the browser's history.
func (r *rig) kinds() (kinds []string) {
	for _, part := range strings.Fields(string(r.Host.Page.Place))[1:] {
		kind, _, _ := strings.Cut(part, "?")
		kinds = append(kinds, kind)
	}
	return kinds
}

func TestTheTourAndTheTableHaveTheSameKindsAndEachSurvivesAReload(t *testing.T) {
	t.Parallel()
	visited := map[screen.Kind]bool{}
	for _, c := range wholeTour(t) {
		before := c.visit(t)
		kind := before.topKind()
		if kind == "" || visited[kind] {
			continue
		}
		visited[kind] = true
		if _, listed := Screens()[kind]; !listed {
			t.Errorf("%s: Screens has no entry for %q", c.name, kind)
		}
		after := before.reload(c.args).do(".")
		if after.topKind() != kind || !slices.Equal(after.kinds(), before.kinds()) {
			t.Errorf("%s: after a reload, %q became %q", c.name, before.kinds(), after.kinds())
		}
	}
	for kind := range Screens() {
		if !visited[kind] {
			t.Errorf("the tour never visits %q", kind)
		}
	}
}

// Dialogs and other screens that have no bookmark are not in the table, so they are found by their View methods.
func TestTheTourVisitsEveryTypeOfScreen(t *testing.T) {
	t.Parallel()
	visited := map[string]bool{}
	for _, c := range wholeTour(t) {
		visited[c.scene] = true
	}
	files, err := filepath.Glob("internal/*/*.go")
	if err != nil || len(files) == 0 {
		t.Fatal(files, err)
	}
	view := regexp.MustCompile(`(?m)^func \(\w* ?\*?(\w+)\) View\(\w* ?\*ui\.Frame\)`)
	for _, file := range files {
		source, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		for _, found := range view.FindAllStringSubmatch(string(source), -1) {
			name := strings.TrimSuffix(filepath.Base(filepath.Dir(file))+"."+found[1], ".Screen")
			if !visited[name] {
				t.Errorf("the tour never visits %s", name)
			}
		}
	}
}

func TestShareSurvivesAReloadAndCopiesOnlyWhenAsked(t *testing.T) {
	t.Parallel()
	const link = "bomb -pile 5 -level perfect"
	for _, script := range []string{
		". 1 . C", ". 1 . 1 . P C", ". 1 . 1 . V C", ". 1 . Esc R . Down Enter C",
	} {
		before := launch(t, link).do(script + " .").wantScene("sharing")
		after := before.reload(link).do(".").wantScene("sharing")
		if after.Host.Copied != "" {
			t.Errorf("%s: the reload copied %q", script, after.Host.Copied)
		}
		after.do("@copy")
		if after.Host.Copied == "" || after.Host.Copied != before.Host.Copied {
			t.Errorf("%s: the link %q became %q", script, before.Host.Copied, after.Host.Copied)
		}
	}
}

func TestForwardDoesNotShareADeletedGame(t *testing.T) {
	t.Parallel()
	r := launch(t, "bomb -pile 2").do(". 1 . Esc R . Down Enter C").wantScene("sharing")
	ahead := r.Host.Page.Place
	r.do("Esc Delete Right Enter .").Tick(0, input.Event{Kind: input.HistoryForward, Text: string(ahead)})
	r.wantScene("records")
}

func TestOpenACodeSurvivesAReloadWithWhatWasTyped(t *testing.T) {
	t.Parallel()
	const start, rest = "0425AE19NK6X", "HSE55AMGG064N1YP6"
	refused := launch(t, "").do("R C '" + start + " Enter .").wantScene("records.codePrompt")
	refused.reload("").wantScene("records.codePrompt").do("'" + rest + " Enter").wantScene("replay.Shared")

	long := launch(t, "").do("R C")
	long.Tick(0, input.Event{Kind: input.Type, Text: strings.Repeat("X", 5000)})
	if len(long.Host.Page.Place) > 100 {
		t.Errorf("the history holds %d bytes", len(long.Host.Page.Place))
	}
}
