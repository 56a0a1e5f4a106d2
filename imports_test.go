//go:build !js

package main

import (
	"slices"
	"strings"
	"testing"

	"lastone/internal/dev/build"
)

// forbidden says what is wrong with one package importing another, if anything.
func forbidden(from, to string) string {
	ruleFree := []string{"sprites", "fonts", "internal/ui", "internal/ui/anim", "internal/ui/sound", "internal/store", "internal/gfx/canvas",
		"internal/ui/input", "internal/gfx/geom", "internal/gfx/pixels", "internal/gfx/dieshape", "internal/usertext"}
	ours := strings.HasPrefix(to, "lastone/")
	first, _, _ := strings.Cut(to, "/")
	switch from, to = strings.TrimPrefix(from, "lastone/"), strings.TrimPrefix(to, "lastone/"); {
	case from == "engine" && (ours || strings.Contains(first, ".") || slices.Contains([]string{"os", "io", "time", "math/rand/v2"}, to)):
		return "the engine has only the standard library, with no clock, I/O or chance of its own"
	case to == "scenes" && from != "lastone" && !strings.HasPrefix(from, "tools/"):
		return "only main and the tools run the scenes"
	case ours && slices.Contains(ruleFree, from) && !slices.Contains(ruleFree, to):
		return "that package must know no rules"
	}
	return ""
}

func TestImportsPointDown(t *testing.T) {
	for _, target := range []build.Target{{}, build.Web()} {
		listing, err := target.Go("list", "-deps", "-f", `{{.ImportPath}} {{join .Imports " "}}`, ".")
		if err != nil {
			t.Fatal(err)
		}
		for line := range strings.Lines(listing) {
			names := strings.Fields(line)
			if names[0] == "net/http" {
				t.Error("the game must not be able to make requests")
			}
			for _, imported := range names[1:] {
				if why := forbidden(names[0], imported); why != "" && strings.HasPrefix(names[0], "lastone") {
					t.Errorf("%s imports %s: %s", names[0], imported, why)
				}
			}
		}
	}
}
