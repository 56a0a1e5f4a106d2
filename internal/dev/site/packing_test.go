package site

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"lastone/internal/dev/build"
	"lastone/internal/dev/must"
	"lastone/internal/dev/prerequisite"
)

func TestATightProgramUnpacksExactlyAndRunsWithoutItsTraceTables(t *testing.T) {
	prerequisite.Programs(t, append(TightTools(), "go", "node")...)
	folder := t.TempDir()
	path := filepath.Join(folder, "game.wasm")
	must.Get(build.Web().Go("build", "-trimpath", "-ldflags=-s -w", "-o", path, "./testdata/stacks"))(t)
	whole := must.Get(os.ReadFile(path))(t)
	wasm := must.Get(withFewSegments(whole, blankTraceTables))(t)
	for _, name := range []string{"main.rescued", "stacks/main.go"} {
		if !bytes.Contains(whole, []byte(name)) || bytes.Contains(wasm, []byte(name)) {
			t.Errorf("%s was not blanked", name)
		}
	}
	if folded, plain := len(gzipped(must.Get(fold(wasm))(t))), len(gzipped(wasm)); folded > plain*95/100 {
		t.Errorf("folding brings %d bytes only to %d", plain, folded)
	}

	game, sources := must.Get(packTightly(wasm))(t), must.Get(readSources())(t)
	script := sources["wasm_exec.js"] + "{ const exports = undefined, module = undefined;\n" +
		game.unpacker.script(sources) + string(must.Get(os.ReadFile("testdata/unpack.js"))(t)) + "}"
	for name, data := range map[string][]byte{"game.wasm": wasm, "game.bin": game.Packed, "run.js": []byte(script)} {
		must.Succeed(t, os.WriteFile(filepath.Join(folder, name), data, 0o600))
	}
	node := exec.CommandContext(t.Context(), "node", "run.js")
	node.Dir = folder
	out, err := node.CombinedOutput()
	if want := strings.Repeat("refused\n", 6) + "true\ntrue\n500499 true true\n"; string(out) != want || err != nil {
		t.Errorf("%v\n%s", err, out)
	}

	notices := string(must.Get(New(game))(t)[build.OtherLicences])
	_, notice, _ := strings.Cut(notices, "==== xz-decompress")
	for _, want := range []string{"Steve Sanderson", "Igalia", "Permission is hereby granted"} {
		if !strings.Contains(notice, want) {
			t.Errorf("the unpacker's notice lacks %q", want)
		}
	}
}

func TestTightPackingNamesTheToolsThatAreMissing(t *testing.T) {
	t.Setenv("PATH", t.TempDir())
	_, err := Build(Tight)
	if err == nil || !strings.Contains(err.Error(), "needs xz") || !strings.Contains(err.Error(), "needs npm") {
		t.Errorf("it says %v", err)
	}
	must.Succeed(t, Quick.Check())
}

func TestAnotherLayoutIsRefused(t *testing.T) {
	if blankTraceTables(make([]byte, 100)) == nil {
		t.Error("memory with no table of functions is accepted")
	}
	for _, broken := range []string{"", "\x00asm\x01\x00\x00\x00", "\x00asm\x01\x00\x00\x00\x0a\x05\x01\x03\x00\x41\x80"} {
		_, err := fold([]byte(broken))
		if err == nil {
			t.Errorf("%q is folded", broken)
		}
	}
}
