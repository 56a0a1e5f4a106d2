package scenes

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func TestATeachersLinkAsksWhoIsPlayingOnlyAtTheMenu(t *testing.T) {
	t.Parallel()
	shared := launch(t, "").do(addClass())
	for args, scene := range map[string]string{
		"coins -front robot": "front", "-lesson 4 -front halves": "front", "-front robot": "front.Chooser",
		"-stops 5,6 -check coins": "teachers.Form", "-tournament": "tournament",
	} {
		r := shared.restart(args).do(".").wantScene(scene).reload(args).do(".").wantScene(scene)
		r.app.shell.Home()
		r.do("+0.1 Tab .").wantScene("players")
	}
}

func TestAFrontLinkLeavesASavedGameAlone(t *testing.T) {
	t.Parallel()
	r := launch(t, "coins -first you -level perfect").do(". 1 .").wantMoves(2)
	r = r.restart("coins -front robot").do(".").wantScene("front")
	r.restart("coins").do(".").wantMoves(2)
}

func TestEachGameAndStopOfThePlansOpensAtTheFront(t *testing.T) {
	t.Parallel()
	pages, _ := filepath.Glob("../docs/teach/*.md")
	opened := 0
	for _, page := range pages {
		text, err := os.ReadFile(page)
		if err != nil {
			t.Fatal(err)
		}
		for _, link := range regexp.MustCompile(`"\?((?:game|lesson)=[^"]*)"`).FindAllStringSubmatch(string(text), -1) {
			args := strings.TrimPrefix("-"+strings.ReplaceAll(link[1], "&", " -"), "-game=")
			if scene := launch(t, args).do("+0.1").scene(); scene != "front" {
				t.Errorf("%s: %s opens %s", page, link[1], scene)
			}
			opened++
		}
	}
	if opened == 0 {
		t.Error("the plans have no links")
	}
}
