//go:build !js

// Package imports_test checks rules that hold for the source of the whole module.
package imports_test

import (
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"lastone/internal/dev/build"
)

// layers lists the program's packages from the top. One may import only from its own layer or below.
// An entry also stands for the packages inside it, unless they are listed.
func layers() [][]string {
	return [][]string{
		{"lastone"},
		{"scenes"},
		{"scenes/internal"},
		{"scenes/internal/tablecontrol", "scenes/internal/starter"},
		{"scenes/internal/screen"},
		{"internal/platform", "internal/terminal", "internal/library"},
		{"internal/settings", "internal/lock", "internal/progress", "internal/linefile", "internal/store"},
		{"internal/sheets"},
		{"internal/options"},
		{"internal/classroom"},
		{"internal/games"},
		{"internal/table"},
		{"internal/talk"},
		{"internal/share", "internal/journey"},
		{"engine"},
		{"internal/robots"},
		{"internal/ui"},
		{"internal/gfx", "sprites", "fonts", "internal/lang", "internal/usertext"},
		{"internal/codes"},
	}
}

// layerOf is the height of a package from the top, or -1 for one that is no part of the program.
func layerOf(name string) int {
	for ; name != "."; name = path.Dir(name) {
		if i := slices.IndexFunc(layers(), func(layer []string) bool { return slices.Contains(layer, name) }); i >= 0 {
			return i
		}
	}
	return -1
}

// forbidden says what is wrong with one of our packages importing another package, if anything.
func forbidden(from, to string) string {
	first, _, _ := strings.Cut(to, "/")
	from, to = strings.TrimPrefix(from, "lastone/"), strings.TrimPrefix(to, "lastone/")
	impure := slices.Contains([]string{"os", "io", "time", "math/rand/v2"}, to)
	switch ours := first == "lastone"; {
	case from == "engine" && to != "internal/codes" && (ours || strings.Contains(first, ".") || impure):
		return "the engine has only the standard library, with no clock, I/O or chance of its own"
	case ours && layerOf(to) < layerOf(from):
		return "imports point down, and the program holds nothing that is only for tests and tools"
	case ours && layerOf(to) == layerOf(from) && layerOf(from) == layerOf("scenes/internal"):
		return "a screen opens another through its navigator"
	}
	return ""
}

func TestImportsPointDown(t *testing.T) {
	packers := regexp.MustCompile(`/(winres|icns|plist)\b`)
	for _, target := range []build.Target{{}, {OS: "windows", Arch: "amd64"}, build.Web()} {
		listing, err := target.Go("list", "-deps", "-f", `{{.ImportPath}} {{join .Imports " "}}`, "lastone")
		if err != nil {
			t.Fatal(err)
		}
		for line := range strings.Lines(listing) {
			names := strings.Fields(line)
			if names[0] == "net/http" {
				t.Error("the game must not be able to make requests")
			}
			if packers.MatchString(names[0]) {
				t.Errorf("%s is only for making the downloads", names[0])
			}
			for _, imported := range names[1:] {
				if why := forbidden(names[0], imported); why != "" && strings.HasPrefix(names[0], "lastone") {
					t.Errorf("%s imports %s: %s", names[0], imported, why)
				}
			}
		}
	}
}

func TestOnlyTheEngineAndTheGamesAskWhichGameItIs(t *testing.T) {
	listing, err := build.Target{}.Go("list", "-deps", "-f", `{{if .Module}}{{if .Module.Main}}{{.Dir}}{{end}}{{end}}`,
		"lastone")
	if err != nil {
		t.Fatal(err)
	}
	// The lessons and the closing check name their games as data.
	named := regexp.MustCompile(`engine\.(Coins|Dice|Bomb)\b`)
	for folder := range strings.Lines(listing) {
		files, _ := filepath.Glob(filepath.Join(strings.TrimSpace(folder), "*.go"))
		for _, file := range files {
			exempt := regexp.MustCompile(`internal/games/|journey/course|classroom/course|_test\.go$`).
				MatchString(filepath.ToSlash(file))
			if source, _ := os.ReadFile(file); !exempt && named.Match(source) {
				t.Errorf("%s names %s", file, named.Find(source))
			}
		}
	}
}
