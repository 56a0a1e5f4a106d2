package site

import (
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"os/exec"

	"lastone/internal/dev/build"
)

// Packing is how hard the game is packed.
type Packing uint8

// The packings.
const (
	Quick Packing = iota // with Go alone, for serving on this machine
	Tight                // half the size, with TightTools, and with no names or lines in a stack trace
)

// TightTools are the programs that Tight needs: one packs, and the other fetches the page's unpacker.
func TightTools() []string { return []string{"xz", "npm"} }

// Check says what this machine lacks for the packing.
func (p Packing) Check() error {
	if p == Quick {
		return nil
	}
	var missing []error
	for _, tool := range TightTools() {
		_, err := exec.LookPath(tool)
		if err != nil {
			missing = append(missing, fmt.Errorf("packing the web game tightly needs %s, which is not installed", tool))
		}
	}
	return errors.Join(missing...)
}

// Tightest is the best packing that this machine can do.
func Tightest() Packing {
	if Tight.Check() != nil {
		return Quick
	}
	return Tight
}

// A Game is compiled and packed for the browser.
type Game struct {
	// Packed is gzipped in either packing, since a host may call it so.
	Packed   []byte
	unpacker unpacker
}

// Compile builds the game for the browser, shrinks it and packs it.
func Compile(packing Packing) (Game, error) {
	err := packing.Check()
	if err != nil {
		return Game{}, err
	}
	wasm, err := build.Web().Binary("")
	if err != nil {
		return Game{}, err
	}
	if packing == Quick {
		wasm, err = withFewSegments(wasm, func(memory []byte) error {
			blankFontHinting(memory)
			return nil
		})
		return Game{Packed: gzipped(wasm)}, err
	}
	wasm, err = withFewSegments(wasm, func(memory []byte) error {
		blankFontHinting(memory)
		return blankTraceTables(memory)
	})
	if err != nil {
		return Game{}, err
	}
	return packTightly(wasm)
}

func packTightly(wasm []byte) (Game, error) {
	folded, foldErr := fold(wasm)
	unpacker, fetchErr := fetchUnpacker()
	err := errors.Join(foldErr, fetchErr)
	if err != nil {
		return Game{}, err
	}
	// The page's unpacker verifies the checksum, and keeps as much memory as the dictionary has.
	command := exec.CommandContext(context.Background(), "xz", "--stdout", "--threads=1", "--check=crc32",
		"--lzma2=preset=6,dict=8MiB,nice=273,pb=0")
	command.Stdin = bytes.NewReader(folded)
	packed, err := command.Output()
	if err != nil {
		return Game{}, fmt.Errorf("xz cannot pack the game: %w", err)
	}
	return Game{Packed: gzipped(packed), unpacker: unpacker}, nil
}

// gzipped uses the default level. The best takes three times as long, and saves 1%.
func gzipped(data []byte) []byte {
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	_, _ = packer.Write(data) // a buffer cannot fail
	_ = packer.Close()
	return packed.Bytes()
}
