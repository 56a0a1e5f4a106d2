// Package site makes the static web site from the page in web/ and the WebAssembly build.
package site

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"image/png"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"text/template"

	"lastone/internal/dev/build"
	"lastone/internal/dev/palette"
	"lastone/internal/lang"
	"lastone/sprites"
)

// A Site maps each file's name to its contents.
type Site map[string][]byte

// fields are what the templates in web/ may name.
type fields struct {
	Game, Script, Icon, LargeIcon string
	GraphicsWorker                string
	GameSize                      int
	Style, Files, Release         string
	Catalogues                    string
	Words                         pageWords
}

// New puts the page round a compiled game.
func New(game Game) (Site, error) {
	sources, err := readSources()
	if err != nil {
		return nil, err
	}
	licences, err := build.Web().Licences()
	if err != nil {
		return nil, err
	}
	s := Site(licences)
	s[build.OtherLicences] = append(s[build.OtherLicences], game.unpacker.notice(s[build.OwnLicence])...)
	languages, catalogues, err := s.addCatalogues()
	if err != nil {
		return nil, err
	}
	// One scope for all, so that the page's names stay out of the window's.
	script := sources["wasm_exec.js"] + "(() => {\n\"use strict\";\n"
	script += "const siteLanguages = " + toJSON(languages) + ";\n" + game.unpacker.script(sources)
	for _, name := range []string{
		"page.js", "handled.js", "history.js", "storage.js", "clipboard.js", "share.js", "files.js", "audio.js",
		"pacing.js", "leaving.js", "saving.js", "printing.js", "voices.js",
		"language.js", "aloud.js", "controls.js", "fields.js", "scrolling.js", "input.js",
		"single.js", "graphics.js", "download.js", "load.js",
	} {
		script += sources[name]
	}
	script += "})();\n"

	f := fields{
		Game: s.addHashed("game.bin", game.Packed), GameSize: len(game.Packed),
		Script:         s.addHashed("page.js", []byte(script)),
		GraphicsWorker: s.addHashed("graphics.js", []byte(sources["graphics_worker.js"])),
		Icon:           s.addHashed("icon.png", icon(192)), LargeIcon: s.addHashed("icon-large.png", icon(512)),
		Style: sources["style.css"], Words: languages[lang.Source].Words, Catalogues: toJSON(catalogues),
	}
	// Only installing needs the large icon, and that needs a network.
	f.Files = toJSON([]string{f.Game, f.Script, f.GraphicsWorker, f.Icon, "manifest.webmanifest"})
	f.Release = digest([]byte(f.Files + f.Style + f.Words.Stalled + sources["index.html"] +
		sources["manifest.webmanifest"]))
	for _, name := range []string{"index.html", "sw.js", "manifest.webmanifest"} {
		var filled bytes.Buffer
		parsed, err := template.New(name).Funcs(template.FuncMap{"json": toJSON[string]}).Parse(sources[name])
		if err == nil {
			err = parsed.Execute(&filled, f)
		}
		if err != nil {
			return nil, err
		}
		s[name] = filled.Bytes()
	}
	if err := s.addSingle(sources, f, singleParts{script: script, game: game.Packed, languages: languages}); err != nil {
		return nil, err
	}
	return s, s.addTeachersPages(sources["teach.html"], teachFields{Name: f.Words.Name, Icon: f.Icon})
}

func toJSON[Value string | []string | pageLanguages](value Value) string {
	data, _ := json.Marshal(value) // none of these types can fail
	return string(data)
}

// Build is Compile and then New.
func Build(packing Packing) (Site, error) {
	game, err := Compile(packing)
	if err != nil {
		return nil, err
	}
	return New(game)
}

func readSources() (map[string]string, error) {
	root, err := build.Root()
	if err != nil {
		return nil, err
	}
	goRoot, err := build.Target{}.Go("env", "GOROOT")
	if err != nil {
		return nil, err
	}
	entries, err := os.ReadDir(filepath.Join(root, "web"))
	if err != nil {
		return nil, err
	}
	// Go's loader must come from the toolchain that compiled the game.
	paths := []string{filepath.Join(goRoot, "lib", "wasm", "wasm_exec.js")}
	for _, entry := range entries {
		paths = append(paths, filepath.Join(root, "web", entry.Name()))
	}
	sources := map[string]string{}
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		sources[filepath.Base(path)] = string(data)
	}
	return sources, nil
}

func icon(size int) []byte {
	var encoded bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.BestCompression}
	picture := sprites.Sprite{Kind: sprites.Icon, W: size, H: size}.Paint()
	_ = encoder.Encode(&encoded, palette.Apply(palette.For(96, picture), picture)) // a buffer cannot fail
	return encoded.Bytes()
}

func digest(data []byte) string { return fmt.Sprintf("%.6x", sha256.Sum256(data)) }

// addHashed names a file by its contents, so that it can be cached for ever and releases never mix.
func (s Site) addHashed(name string, data []byte) string {
	name = strings.Replace(name, ".", "."+digest(data)+".", 1)
	s[name] = data
	return name
}

func isHashed(name string) bool { return strings.Count(path.Base(name), ".") == 2 }

// FirstVisitSize counts the bytes that a first visit may fetch, in the language whose catalogue is largest.
func (s Site) FirstVisitSize() int {
	size, catalogue := 0, 0
	for name, data := range s {
		switch {
		case strings.HasPrefix(name, cataloguePrefix):
			catalogue = max(catalogue, len(data))
		case name == SingleFile:
		case !strings.HasPrefix(name, teachFolder) && name != build.OwnLicence && name != build.OtherLicences:
			size += len(data)
		}
	}
	return size + catalogue
}

// Write saves the site in a folder. The page goes last, so that a live folder never names a missing file.
func (s Site) Write(folder string) error {
	if err := os.MkdirAll(filepath.Join(folder, teachFolder), 0o755); err != nil {
		return err
	}
	names := slices.DeleteFunc(slices.Sorted(maps.Keys(s)), func(name string) bool { return name == "index.html" })
	for _, name := range append(names, "index.html") {
		if err := os.WriteFile(filepath.Join(folder, name), s[name], 0o644); err != nil {
			return err
		}
	}
	return nil
}
