package build

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// The files that go with every copy of the game.
const (
	OwnLicence    = "LICENSE.txt"
	OtherLicences = "THIRD-PARTY-LICENSES.txt"
)

// Licences gives, by file name, the game's terms and those of everything that is compiled into it for the target.
func (t Target) Licences() (map[string][]byte, error) {
	root, rootErr := Root()
	goRoot, goErr := t.Go("env", "GOROOT")
	packages, listErr := t.packages()
	if err := errors.Join(rootErr, goErr, listErr); err != nil {
		return nil, err
	}
	own, ownErr := os.ReadFile(filepath.Join(root, "LICENSE"))
	others, othersErr := notices(goRoot, packages)
	return map[string][]byte{OwnLicence: own, OtherLicences: others}, errors.Join(ownErr, othersErr)
}

// A compiledPackage is what go list tells of one. Go's own have no module.
type compiledPackage struct {
	Dir        string
	EmbedFiles []string
	Module     *module
}

type module struct {
	Path, Dir string
	Main      bool
}

func (t Target) packages() ([]compiledPackage, error) {
	listing, err := t.Go("list", "-deps", "-json=Dir,EmbedFiles,Module", "lastone")
	var packages []compiledPackage
	for decoder := json.NewDecoder(strings.NewReader(listing)); err == nil && decoder.More(); {
		var p compiledPackage
		err = decoder.Decode(&p)
		packages = append(packages, p)
	}
	return packages, err
}

const (
	goItself = "Go"
	// The Go project's own module, whose licence is Go's word for word. It holds the Go fonts.
	imageModule  = "golang.org/x/image"
	fontsLicence = "font/gofont/ttfs/README"
)

// notices joins every notice in the packages' folders, and in those above them as far as their module's root.
func notices(goRoot string, packages []compiledPackage) ([]byte, error) {
	roots, folders := map[string]string{}, map[string][]string{}
	for _, p := range packages {
		owner := module{Path: goItself, Dir: goRoot}
		if p.Module != nil {
			owner = *p.Module
		}
		if owner.Main {
			continue
		}
		within, err := filepath.Rel(owner.Dir, p.Dir)
		if err != nil {
			return nil, err
		}
		roots[owner.Path] = owner.Dir
		folders[owner.Path] = append(folders[owner.Path], p.folders(filepath.ToSlash(within))...)
	}
	var text []byte
	for _, owner := range slices.Sorted(maps.Keys(roots)) {
		files, err := ownersNotices(owner, roots, folders[owner])
		if err != nil {
			return nil, err
		}
		for _, name := range slices.Sorted(maps.Keys(files)) {
			terms, err := os.ReadFile(files[name])
			if err != nil {
				return nil, err
			}
			text = fmt.Appendf(text, "==== %s: %s\n\n%s\n\n", owner, name, terms)
		}
	}
	return text, nil
}

// folders lists those below its module's root that lead to the package, or to a file that it embeds.
func (p compiledPackage) folders(within string) []string {
	var folders []string
	for _, file := range append([]string{"source.go"}, p.EmbedFiles...) {
		for folder := path.Dir(path.Join(within, file)); folder != "."; folder = path.Dir(folder) {
			folders = append(folders, folder)
		}
	}
	return folders
}

// ownersNotices gives the paths of one module's notices, or of Go's, by their names within it.
func ownersNotices(owner string, roots map[string]string, folders []string) (map[string]string, error) {
	root := roots[owner]
	files := noticesIn(root, ".")
	if owner == goItself && files["LICENSE"] == "" {
		// Homebrew keeps it above GOROOT. Other packagers move it out of reach, to the system's documents.
		elsewhere := roots[imageModule]
		if filepath.Base(root) == "libexec" {
			elsewhere = filepath.Dir(root)
		}
		files["LICENSE"] = filepath.Join(elsewhere, "LICENSE")
	}
	if len(files) == 0 {
		return nil, fmt.Errorf("%s has no licence file", owner)
	}
	if owner == imageModule {
		files[fontsLicence] = filepath.Join(root, fontsLicence)
	}
	maps.Copy(files, noticesIn(root, folders...))
	return files, nil
}

func noticesIn(root string, folders ...string) map[string]string {
	notice := regexp.MustCompile(`(?i)(^|[-_.])((un)?licen[cs]es?|notices?|copying|copyright|patents|ofl)([-_.]|$)`)
	source := regexp.MustCompile(`\.(go|s|c|h|m|py|sh)$`)
	files := map[string]string{}
	for _, folder := range slices.Compact(slices.Sorted(slices.Values(folders))) {
		entries, _ := fs.ReadDir(os.DirFS(root), folder) // the go command has just read it
		for _, entry := range entries {
			if name := entry.Name(); !entry.IsDir() && notice.MatchString(name) && !source.MatchString(name) {
				files[path.Join(folder, name)] = filepath.Join(root, folder, name)
			}
		}
	}
	return files
}
