// Package release packs the game for download.
package release

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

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

// Write puts each target's downloads in a folder, with their checksums. It calls done after each.
func Write(folder, version string, targets []build.Target, done func(name string)) error {
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	var sums []byte
	for _, target := range targets {
		made, err := downloads(target, version)
		if err != nil {
			return err
		}
		for _, download := range made {
			if err := os.WriteFile(filepath.Join(folder, download.name), download.data, 0o644); err != nil {
				return err
			}
			sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(download.data), download.name)
			done(download.name)
		}
	}
	return os.WriteFile(filepath.Join(folder, "SHA256SUMS"), sums, 0o644)
}

func downloads(target build.Target, version string) ([]file, error) {
	files, err := contents(target, version)
	if err != nil {
		return nil, err
	}
	return packDownloads(target, version, files)
}

// packDownloads gives the archive, and beside the web's its single file. That has no version in its name, since
// Firefox keeps a file's saves by its path.
func packDownloads(target build.Target, version string, files []file) ([]file, error) {
	name, data, err := archive(target, version, files)
	made := []file{{name: name, data: data}}
	if i := slices.IndexFunc(files, func(f file) bool { return f.name == site.SingleFile }); i >= 0 {
		made = append(made, files[i])
	}
	return made, err
}

func contents(target build.Target, version string) ([]file, error) {
	if target == build.Web() {
		built, err := site.Build(site.Tight) // which has its licences
		return inOrder(built), err
	}
	program, err := target.Binary(version)
	if err != nil {
		return nil, err
	}
	files, err := desktopFiles(target, version, program)
	if err != nil {
		return nil, err
	}
	licences, err := target.Licences()
	return append(files, inOrder(licences)...), err
}

// archive packs files into one folder, of the kind that the target opens by itself.
func archive(target build.Target, version string, files []file) (name string, data []byte, err error) {
	platform := strings.NewReplacer("darwin", "macos", "js-wasm", "web").Replace(target.OS + "-" + target.Arch)
	name = "lastone-" + version + "-" + platform
	if target.OS == "windows" || target == build.Web() {
		data, err = zipped(name, files)
		return name + ".zip", data, err
	}
	data, err = tarred(name, files)
	return name + ".tar.gz", data, err
}

func inOrder(named map[string][]byte) (files []file) {
	for _, name := range slices.Sorted(maps.Keys(named)) {
		files = append(files, file{name: name, data: named[name]})
	}
	return files
}

// desktopFiles gives a compiled program what its system needs to show and open it.
func desktopFiles(target build.Target, version string, program []byte) (files []file, err error) {
	var steps string
	switch target.OS {
	case "windows":
		steps = windowsSteps
		files, err = windowsFiles(version, program)
	case "darwin":
		steps = macSteps
		files, err = macFiles(target.Arch, version, program)
	default:
		steps = linuxSteps
		files, err = linuxFiles(program)
	}
	readme := fmt.Appendf(nil, "%s %s\n\n%s", title, version, steps)
	return append(files, file{name: "README.txt", data: readme}), err
}
