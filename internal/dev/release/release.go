// Package release packs the game for download.
package release

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing/fstest"
	"time"

	"lastone/internal/dev/build"
	"lastone/internal/dev/site"
)

// Targets lists every platform that is released.
func Targets() []build.Target {
	targets := []build.Target{build.Web()}
	for _, system := range []string{"linux", "windows", "darwin"} {
		targets = append(targets, build.Target{OS: system, Arch: "amd64"}, build.Target{OS: system, Arch: "arm64"})
	}
	return targets
}

// Write puts an archive for each target in a folder, with their checksums. It calls done after each.
func Write(folder, version string, targets []build.Target, done func(name string)) error {
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	var sums []byte
	for _, target := range targets {
		name, data, err := archive(target, version)
		if err == nil {
			err = os.WriteFile(filepath.Join(folder, name), data, 0o644)
		}
		if err != nil {
			return err
		}
		sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(data), name)
		done(name)
	}
	return os.WriteFile(filepath.Join(folder, "SHA256SUMS"), sums, 0o644)
}

func archive(target build.Target, version string) (name string, data []byte, err error) {
	platform := strings.NewReplacer("darwin", "macos", "js-wasm", "web").Replace(target.OS + "-" + target.Arch)
	name = "lastone-" + version + "-" + platform
	files, err := contents(target, version)
	if err != nil {
		return "", nil, err
	}
	tree, now := fstest.MapFS{name: {Mode: fs.ModeDir | 0o755, ModTime: time.Now()}}, time.Now()
	for file, data := range files {
		var mode fs.FileMode = 0o644
		if file == "lastone" {
			mode = 0o755
		}
		tree[path.Join(name, file)] = &fstest.MapFile{Data: data, Mode: mode, ModTime: now}
	}
	var packed bytes.Buffer
	if target.OS == "windows" || target == build.Web() {
		writer := zip.NewWriter(&packed)
		err = errors.Join(writer.AddFS(tree), writer.Close())
		return name + ".zip", packed.Bytes(), err
	}
	compressor := gzip.NewWriter(&packed)
	writer := tar.NewWriter(compressor)
	err = errors.Join(writer.AddFS(tree), writer.Close(), compressor.Close())
	return name + ".tar.gz", packed.Bytes(), err
}

func contents(target build.Target, version string) (files map[string][]byte, err error) {
	if target == build.Web() {
		files, err = site.Build(site.Tightest())
	} else {
		files, err = program(target, version)
	}
	if err != nil {
		return nil, err
	}
	root, err := build.Root()
	if err != nil {
		return nil, err
	}
	if files["LICENSE.txt"], err = os.ReadFile(filepath.Join(root, "LICENSE")); err != nil {
		return nil, err
	}
	files["THIRD-PARTY-LICENSES.txt"], err = licences(target)
	return files, err
}

func program(target build.Target, version string) (map[string][]byte, error) {
	name := "lastone" + map[string]string{"windows": ".exe"}[target.OS]
	data, err := target.Binary(version)
	readme := fmt.Sprintf("Last One %s\n\nRun %s to play. It needs no installing.\n"+
		"In a terminal, \"%s help\" lists what else it can do.\n", version, name, name)
	return map[string][]byte{name: data, "README.txt": []byte(readme)}, err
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
		for _, file := range found {
			terms, err := fs.ReadFile(os.DirFS(folders[module]), file)
			if err != nil {
				return nil, err
			}
			text = fmt.Appendf(text, "==== %s: %s\n\n%s\n\n", module, file, terms)
		}
	}
	return text, nil
}
