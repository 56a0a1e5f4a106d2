package release

import (
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"lastone/internal/dev/build"
)

func licenceFiles(target build.Target) ([]file, error) {
	root, err := build.Root()
	if err != nil {
		return nil, err
	}
	own, err := os.ReadFile(filepath.Join(root, "LICENSE"))
	if err != nil {
		return nil, err
	}
	others, err := licences(target)
	return []file{{name: "LICENSE.txt", data: own}, {name: "THIRD-PARTY-LICENSES.txt", data: others}}, err
}

// licences gathers the terms of Go, of its fonts, and of every module that is compiled in for a target.
func licences(target build.Target) ([]byte, error) {
	listing, err := target.Go("list", "-deps", "-f", `{{with .Module}}{{if not .Main}}{{.Path}}={{.Dir}}{{end}}{{end}}`,
		"lastone")
	if err != nil {
		return nil, err
	}
	folders := map[string]string{}
	if folders["Go"], err = target.Go("env", "GOROOT"); err != nil {
		return nil, err
	}
	for line := range strings.Lines(listing) {
		if module, folder, ok := strings.Cut(strings.TrimSpace(line), "="); ok {
			folders[module] = folder
		}
	}
	var text []byte
	for _, module := range slices.Sorted(maps.Keys(folders)) {
		var found []string
		for _, pattern := range []string{"LICEN[CS]E*", "NOTICE*", "font/gofont/ttfs/README"} {
			matches, _ := fs.Glob(os.DirFS(folders[module]), pattern) // only a wrong pattern is an error
			found = append(found, matches...)
		}
		if len(found) == 0 {
			return nil, fmt.Errorf("%s has no licence file", module)
		}
		for _, name := range found {
			terms, err := fs.ReadFile(os.DirFS(folders[module]), name)
			if err != nil {
				return nil, err
			}
			text = fmt.Appendf(text, "==== %s: %s\n\n%s\n\n", module, name, terms)
		}
	}
	return text, nil
}
