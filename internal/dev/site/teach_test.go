package site

import (
	"cmp"
	"html"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"lastone/internal/journey"
	"lastone/internal/lang"
	"lastone/internal/options"
)

func withoutGame(t *testing.T) Site {
	t.Helper()
	built, err := New(Game{Packed: []byte("game")})
	if err != nil {
		t.Fatal(err)
	}
	return built
}

func TestEveryLinkOfTheTeachersPagesWorksOnAnyHost(t *testing.T) {
	built, folder := withoutGame(t), t.TempDir()
	if err := built.Write(folder); err != nil {
		t.Fatal(err)
	}
	links := regexp.MustCompile(`(?:href|src)="([^"]*)"[^>]*>([^<]*)`)
	for prefix, host := range map[string]http.Handler{
		"/": built, "/year-4/maths/": http.StripPrefix("/year-4/maths", http.FileServer(http.Dir(folder))),
	} {
		home := "https://school.example" + prefix
		queue, seen, pages := []string{home + "teach"}, map[string]bool{}, map[string]bool{}
		for ; len(queue) > 0; queue = queue[1:] {
			address, heading, _ := strings.Cut(queue[0], "#")
			request, response := httptest.NewRequestWithContext(t.Context(), "GET", address, nil), httptest.NewRecorder()
			host.ServeHTTP(response, request)
			found := links.FindAllStringSubmatch(response.Body.String(), -1)
			switch to := response.Header().Get("Location"); {
			case to != "":
				found = [][]string{{"", to, ""}}
			case response.Code != http.StatusOK || response.Header().Get("Content-Type") == "":
				t.Errorf("%s gives %d, %v", queue[0], response.Code, response.Header())
			case heading != "" && !strings.Contains(response.Body.String(), `id="`+heading+`"`):
				t.Errorf("%s names no heading", queue[0])
			case address == home+SingleFile:
				continue // the game, and not one of the pages
			case found != nil:
				pages[response.Body.String()] = true
			}
			for _, link := range found {
				target, err := request.URL.Parse(html.UnescapeString(link[1]))
				switch {
				case err != nil || !strings.HasPrefix(target.String(), home):
					t.Errorf("%s links out of the site, to %s", queue[0], link[1])
				case target.Path == prefix:
					checkGameLink(t, target, html.UnescapeString(link[2]))
				case !seen[target.String()]:
					seen[target.String()], queue = true, append(queue, target.String())
				}
			}
		}
		if written, _ := filepath.Glob("../../../docs/teach/*.md"); len(pages) != len(written)+1 {
			t.Errorf("%d pages can be reached from %steach, of %v and their index", len(pages), prefix, written)
		}
	}
}

func checkGameLink(t *testing.T, link *url.URL, text string) {
	t.Helper()
	asked, err := options.FromAddress(link.String())
	switch {
	case err != nil:
		t.Errorf("%s: %v", link, err)
	case asked.Stop > 0:
		if want := lang.English().Say(journey.Captions()[asked.Stop]); text != want {
			t.Errorf("%s is called %q, want %q", link, text, want)
		}
	case asked.Command == options.Play:
		if err := asked.Rules.Validate(); err != nil && asked.Rules.Names != nil {
			t.Errorf("%s starts no game: %v", link, err)
		}
	}
	if link.RawQuery != "" && !asked.ForTeacher() {
		t.Errorf("%s opens neither the front of the room nor another teacher's screen", link)
	}
	args := link.Query()["game"]
	for word, values := range link.Query() {
		if word != "game" {
			args = append(args, "-"+word+"="+cmp.Or(values[0], "true"))
		}
	}
	if _, err := options.FromArgs(args); err != nil { // a link would ignore a misspelt word
		t.Errorf("%s: %v", link, err)
	}
}

// anchorsOf lists the anchors that GitHub gives the headings of a page.
func anchorsOf(page []byte) (anchors []string) {
	punctuation := regexp.MustCompile(`[^\w -]`)
	for _, heading := range regexp.MustCompile(`(?m)^#+ (.*)`).FindAllStringSubmatch(string(page), -1) {
		anchors = append(anchors, strings.ReplaceAll(punctuation.ReplaceAllString(strings.ToLower(heading[1]), ""), " ", "-"))
	}
	return anchors
}

func TestTheManualLinksToFilesAndHeadingsOfTheRepository(t *testing.T) {
	links := regexp.MustCompile(`\]\(([^)#: ]*)(?:#([^) ]*))?[) ]`)
	for _, pattern := range []string{"*.md", "docs/*.md", "docs/teach/*.md"} {
		names, _ := filepath.Glob("../../../" + pattern)
		if len(names) == 0 {
			t.Errorf("no page matches %s", pattern)
		}
		for _, name := range names {
			text, err := os.ReadFile(name)
			if err != nil {
				t.Fatal(err)
			}
			for _, link := range links.FindAllStringSubmatch(string(text), -1) {
				target, err := os.ReadFile(filepath.Join(filepath.Dir(name), cmp.Or(link[1], filepath.Base(name))))
				if err != nil || link[2] != "" && !slices.Contains(anchorsOf(target), link[2]) {
					t.Errorf("%s links to %s#%s, which is not there: %v", name, link[1], link[2], err)
				}
			}
		}
	}
}

func TestTheGameDoesNotFetchTheTeachersPages(t *testing.T) {
	built := withoutGame(t)
	size := built.FirstVisitSize()
	built[teachFolder+"more.html"] = []byte("more")
	if built.FirstVisitSize() != size || strings.Contains(string(built["sw.js"])+string(built["index.html"]), teachFolder) {
		t.Error("the teacher's pages are part of the game's download")
	}
}
