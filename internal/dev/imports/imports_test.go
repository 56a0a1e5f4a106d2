//go:build !js

// Package imports_test checks rules that hold for the source of the whole module.
package imports_test

import (
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"lastone/internal/dev/build"
)

// layers lists the program's packages from the top, as the table in docs/architecture.md does. A package may import
// only those in lower rows, and those in its own row that importsInsideRows allows. A * stands for the packages in a
// folder that no other entry names.
func layers() [][]string {
	return [][]string{
		{"main"},
		{"scenes"},
		{"scenes/internal/*"},
		{"scenes/internal/tablecontrol", "scenes/internal/starter"},
		{"scenes/internal/screen"},
		{"internal/platform", "internal/platform/clipboard", "internal/terminal", "internal/library"},
		{"internal/backup", "internal/options", "internal/sheets", "internal/settings", "internal/lock"},
		{"internal/games", "internal/games/*", "internal/games/game"},
		{"internal/table"},
		{"internal/talk", "internal/places"},
		{"internal/classbook"},
		{"internal/taskwork", "internal/progress"},
		{"internal/check", "internal/practice"},
		{"internal/marking", "internal/tournament"},
		{"internal/classroom"},
		{"internal/classroom/format2", "internal/ideas"},
		{"internal/evidence"},
		{"internal/journey", "internal/share", "internal/turns"},
		{"internal/trick"},
		{"engine"},
		{"internal/robots"},
		{"internal/ui", "internal/ui/*"},
		{"internal/gfx/*", "internal/gfx/canvas"},
		{"sprites", "fonts"},
		{"internal/gfx/pixels", "internal/gfx/geom"},
		{"internal/store", "internal/linefile", "internal/unpack"},
		{"internal/lang", "internal/usertext"},
		{"internal/codes"},
	}
}

// importsInsideRows gives, for an entry of layers, the others in its row that it may import.
func importsInsideRows() map[string][]string {
	return map[string][]string{
		"internal/platform":   {"internal/platform/clipboard"},
		"internal/games":      {"internal/games/*", "internal/games/game"},
		"internal/games/*":    {"internal/games/game"},
		"internal/ui":         {"internal/ui/*"},
		"internal/ui/anim":    {"internal/ui/sound"},
		"internal/gfx/*":      {"internal/gfx/canvas"},
		"internal/gfx/pixels": {"internal/gfx/geom"},
	}
}

// shortName is a package's path inside the module, and "main" for its root.
func shortName(importPath string) (name string, ours bool) {
	if importPath == "lastone" {
		return "main", true
	}
	return strings.CutPrefix(importPath, "lastone/")
}

// placeOf returns the row and the entry of layers that stand for a package. The row is -1 if there is none.
func placeOf(name string) (row int, entry string) {
	for _, entry := range []string{name, path.Dir(name) + "/*"} {
		if row := slices.IndexFunc(layers(), func(layer []string) bool { return slices.Contains(layer, entry) }); row >= 0 {
			return row, entry
		}
	}
	return -1, ""
}

// forbidden says what is wrong with one of our packages importing another of ours, if anything.
func forbidden(from, to string) string {
	fromRow, fromEntry := placeOf(from)
	toRow, toEntry := placeOf(to)
	allowed := slices.Concat(importsInsideRows()[from], importsInsideRows()[fromEntry])
	switch {
	case toRow < 0:
		return "it is in no layer, and the program holds nothing that is only for tests and tools"
	case toRow < fromRow:
		return "imports point down"
	case toRow == fromRow && !slices.Contains(allowed, to) && !slices.Contains(allowed, toEntry):
		return "packages in one row are independent"
	}
	return ""
}

// An importGraph gives the import paths that each package imports.
type importGraph map[string][]string

// programGraphs returns the packages of the game for Linux, Windows and the web.
func programGraphs(t *testing.T) (graphs []importGraph) {
	t.Helper()
	for _, target := range []build.Target{{OS: "linux", Arch: "amd64"}, {OS: "windows", Arch: "amd64"}, build.Web()} {
		listing, err := target.Go("list", "-deps", "-f", `{{.ImportPath}} {{join .Imports " "}}`, "lastone")
		if err != nil {
			t.Fatal(err)
		}
		graph := importGraph{}
		for line := range strings.Lines(listing) {
			paths := strings.Fields(line)
			graph[paths[0]] = paths[1:]
		}
		graphs = append(graphs, graph)
	}
	return graphs
}

// reach returns all that a package imports, directly or not.
func (g importGraph) reach(from string) []string {
	reached := map[string]bool{}
	for queue := slices.Clone(g[from]); len(queue) > 0; queue = queue[1:] {
		if next := queue[0]; !reached[next] {
			reached[next] = true
			queue = append(queue, g[next]...)
		}
	}
	return slices.Sorted(maps.Keys(reached))
}

func TestImports(t *testing.T) {
	graphs := programGraphs(t)
	for name, check := range map[string]func(*testing.T, importGraph){
		"point down":                       checkImportsPointDown,
		"of the engine are pure":           checkEngineIsPure,
		"of the course reach no graphics":  checkCourseDoesNotDraw,
		"hold no network and no packaging": checkNoNetworkOrPackaging,
	} {
		t.Run(name, func(t *testing.T) {
			for _, graph := range graphs {
				check(t, graph)
			}
		})
	}
}

func checkImportsPointDown(t *testing.T, graph importGraph) {
	for importer, imports := range graph {
		from, ours := shortName(importer)
		for _, imported := range imports {
			if to, alsoOurs := shortName(imported); ours && alsoOurs && forbidden(from, to) != "" {
				t.Errorf("%s imports %s: %s", from, to, forbidden(from, to))
			}
		}
	}
	for _, entry := range slices.Concat(layers()...) {
		if _, found := graph["lastone/"+entry]; !found && !strings.HasSuffix(entry, "*") &&
			!slices.Contains([]string{"main", "internal/platform/clipboard"}, entry) { // the web has no clipboard package
			t.Errorf("layers names %s, which is no part of the program", entry)
		}
	}
}

func checkEngineIsPure(t *testing.T, graph importGraph) {
	const codes = "lastone/internal/codes"
	for _, imported := range slices.Concat(graph["lastone/engine"], graph[codes]) {
		first, _, _ := strings.Cut(imported, "/")
		standard := first != "lastone" && !strings.Contains(first, ".")
		if imported != codes && (!standard || slices.Contains([]string{"os", "io", "time", "math/rand/v2"}, imported)) {
			t.Errorf("the engine reaches %s: it has only the standard library, with no clock, I/O or chance", imported)
		}
	}
}

func checkCourseDoesNotDraw(t *testing.T, graph importGraph) {
	course := regexp.MustCompile(`^lastone/internal/(journey|classroom|progress|check|ideas|evidence|taskwork)(/|$)`)
	graphics := regexp.MustCompile(`^(image|lastone/(sprites|fonts|internal/(gfx|ui|robots|table|games)))(/|$)|/ebiten/`)
	for name := range graph {
		if !course.MatchString(name) {
			continue
		}
		for _, reached := range graph.reach(name) {
			if graphics.MatchString(reached) {
				t.Errorf("%s reaches %s", name, reached)
			}
		}
	}
}

func checkNoNetworkOrPackaging(t *testing.T, graph importGraph) {
	packers := regexp.MustCompile(`/(winres|icns|plist)\b`)
	for name := range graph {
		if name == "net/http" {
			t.Error("the game must not be able to make requests")
		}
		if packers.MatchString(name) {
			t.Errorf("%s is only for making the downloads", name)
		}
	}
}

func TestWrongImportsAreRefused(t *testing.T) {
	for _, pair := range [][2]string{
		{"internal/robots", "engine"}, {"scenes/internal/menu", "scenes/internal/play"},
		{"internal/games/pile", "internal/games/race"}, {"internal/games/game", "internal/games/pile"},
		{"internal/ui/sound", "internal/ui/anim"}, {"scenes", "internal/dev/driver"},
	} {
		if forbidden(pair[0], pair[1]) == "" {
			t.Errorf("%s may import %s", pair[0], pair[1])
		}
	}
}
