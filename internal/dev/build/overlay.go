package build

import (
	"bytes"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"strings"
)

// withoutTemplateMethods writes an overlay in a folder, with which text/template reads fields and calls no methods.
// Its one lookup of a method by name makes the linker keep every exported method in the program, which is a tenth of
// the download. Only Ebitengine's shaders use templates in the game, and they read only fields.
func withoutTemplateMethods(folder string) (overlay string, err error) {
	const lookup = "ptr.MethodByName(fieldName)"
	goRoot, err := Target{}.Go("env", "GOROOT")
	if err != nil {
		return "", err
	}
	original, patched := filepath.Join(goRoot, "src", "text", "template", "exec.go"), filepath.Join(folder, "exec.go")
	source, err := os.ReadFile(original)
	if err != nil {
		return "", err
	}
	// A Go that spells the lookup otherwise builds a game that is only larger, as the test of its size will say.
	source = bytes.Replace(source, []byte(lookup), []byte("(reflect.Value{})"), 1)
	replacements := map[string]string{original: patched}
	// A toolchain that Go fetched for itself lies in the module cache, where nothing may be overlaid.
	if cache, _ := (Target{}).Go("env", "GOMODCACHE"); cache != "" && strings.HasPrefix(goRoot, cache) {
		clear(replacements)
	}
	listing, _ := json.Marshal(struct{ Replace map[string]string }{replacements}) // strings cannot fail
	overlay = filepath.Join(folder, "overlay.json")
	return overlay, errors.Join(os.WriteFile(patched, source, 0o600), os.WriteFile(overlay, listing, 0o600))
}
