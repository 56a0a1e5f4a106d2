package site

import (
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"os/exec"
)

// Packing is how hard the game is gzipped.
type Packing uint8

// The packings.
const (
	Quick Packing = iota // with Go's own gzip, for serving on this machine
	Tight                // 5% smaller and some seconds slower, with Packer
)

// Packer is the program that packs tightly, from Debian's libdeflate-tools or Homebrew's libdeflate.
const Packer = "libdeflate-gzip"

// Tightest is the best packing that this machine can do.
func Tightest() Packing {
	if _, err := exec.LookPath(Packer); err != nil {
		return Quick
	}
	return Tight
}

func (p Packing) pack(wasm []byte) ([]byte, error) {
	if p == Tight {
		command := exec.CommandContext(context.Background(), Packer, "-12", "-c")
		command.Stdin = bytes.NewReader(wasm)
		return command.Output()
	}
	var packed bytes.Buffer
	packer, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression) // only a wrong level is an error
	_, err := packer.Write(wasm)
	err = errors.Join(err, packer.Close())
	return packed.Bytes(), err
}
