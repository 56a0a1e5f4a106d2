package site

import (
	"bytes"
	"embed"
	"fmt"
	"io/fs"
	"regexp"

	"lastone/internal/dev/build"
)

//go:embed unpacker/package.json unpacker/package-lock.json
var unpackerProject embed.FS

// An unpacker is the script of npm's xz-decompress. A quickly packed game has none.
type unpacker string

func fetchUnpacker() (unpacker, error) {
	project, _ := fs.Sub(unpackerProject, "unpacker") // only a wrong name is an error
	script, err := build.FromNPM(project, "xz-decompress/dist/package/xz-decompress.min.js")
	return unpacker(script), err
}

// script defines the page's unpackGame, which turns the gunzipped game into WebAssembly.
func (u unpacker) script(sources map[string]string) string {
	if u == "" {
		return "const unpackGame = (wasm) => wasm;\n"
	}
	return "const xzDecompress = (function () {\n" + string(u) + "\nreturn this[\"xz-decompress\"];\n}).call({});\n" +
		sources["unfolding.js"] + "const unpackGame = unpackTight;\n"
}

// notice is for the other licences. The package has no licence file: its script opens by naming its authors and
// the MIT licence, whose terms are also the game's own.
func (u unpacker) notice(ownLicence []byte) []byte {
	if u == "" {
		return nil
	}
	authors := regexp.MustCompile(`(?s)/\*!.*?\*/`).FindString(string(u))
	terms := ownLicence[max(bytes.Index(ownLicence, []byte("Permission is hereby granted")), 0):]
	return fmt.Appendf(nil, "==== xz-decompress, by Tim Perry: MIT\n\n%s\n\n%s\n\n", authors, terms)
}
