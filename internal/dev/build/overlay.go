package build

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"lastone/internal/lang"
)

// An overlay gives the compiler other contents for some files, by their paths. Nil hides a file.
type overlay map[string][]byte

// writeWebOverlay saves, in a folder, the overlay that leaves out of the download what a browser never uses.
func writeWebOverlay(folder string) (listing string, err error) {
	root, rootErr := Root()
	goRoot, goErr := Target{}.Go("env", "GOROOT")
	cache, cacheErr := Target{}.Go("env", "GOMODCACHE")
	if err := errors.Join(rootErr, goErr, cacheErr); err != nil {
		return "", err
	}
	o := overlay{}
	o.dropTranslatorsNotes(root)
	// A toolchain that Go fetched for itself lies in the module cache, where nothing may be overlaid.
	if cache == "" || !strings.HasPrefix(goRoot, cache) {
		o.dropPackageFinder(goRoot)
		if err := o.dropTemplateMethods(goRoot); err != nil {
			return "", err
		}
	}
	return o.write(folder)
}

func (o overlay) dropTranslatorsNotes(root string) {
	catalogue := lang.English().Catalogue
	for _, forms := range catalogue {
		delete(forms, lang.Note)
	}
	// Maps of strings cannot fail.
	o[filepath.Join(root, "internal", "lang", "catalogues", "en.json")], _ = json.Marshal(catalogue)
}

// dropTemplateMethods has text/template read fields and call no methods. Its one lookup of a method by name makes
// the linker keep every exported method in the program, which is a tenth of the download. Only Ebitengine's shaders
// use templates in the game, and they read only fields.
func (o overlay) dropTemplateMethods(goRoot string) error {
	const lookup = "ptr.MethodByName(fieldName)"
	path := filepath.Join(goRoot, "src", "text", "template", "exec.go")
	source, err := os.ReadFile(path)
	// A Go that spells the lookup otherwise builds a game that is only larger, as the test of its size will say.
	o[path] = bytes.Replace(source, []byte(lookup), []byte("(reflect.Value{})"), 1)
	return err
}

// findsNothing is all that Ebitengine uses of go/build. A release that uses more will not compile.
const findsNothing = `package build

import "errors"

const FindOnly = 1

type Package struct{ Dir string }

type Context struct{}

var Default Context

func (Context) Import(string, string, int) (*Package, error) { return nil, errors.ErrUnsupported }
`

// dropPackageFinder empties go/build, with which Ebitengine looks on the disk for its own source, to name a caller
// in a log. In a browser there is no disk, so the search always fails.
func (o overlay) dropPackageFinder(goRoot string) {
	folder := filepath.Join(goRoot, "src", "go", "build")
	sources, _ := filepath.Glob(filepath.Join(folder, "*.go")) // only a wrong pattern is an error
	for _, path := range sources {
		o[path] = nil
	}
	o[filepath.Join(folder, "build.go")] = []byte(findsNothing)
}

func (o overlay) write(folder string) (listing string, err error) {
	replacements := map[string]string{}
	for path, contents := range o {
		if replacements[path] = ""; contents != nil {
			replacements[path] = filepath.Join(folder, fmt.Sprint(len(replacements), filepath.Ext(path)))
			err = errors.Join(err, os.WriteFile(replacements[path], contents, 0o600))
		}
	}
	data, _ := json.Marshal(struct{ Replace map[string]string }{replacements}) // strings cannot fail
	listing = filepath.Join(folder, "overlay.json")
	return listing, errors.Join(err, os.WriteFile(listing, data, 0o600))
}
