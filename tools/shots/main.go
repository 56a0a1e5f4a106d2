// Command shots makes the pictures for the docs by playing the real scenes.
// With no display, it starts an Xvfb of its own.
package main

import (
	"bytes"
	"context"
	"errors"
	"flag"
	"fmt"
	"image"
	"image/jpeg"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"lastone/internal/dev/driver"
	"lastone/internal/dev/memstore"
	"lastone/internal/dev/xvfb"
	"lastone/internal/library"
	"lastone/internal/options"
	"lastone/internal/platform"
	"lastone/scenes"
)

const sampleDice = "dice -faces 8 -players Mike,Joe,Sam -rolls 7,7,3,5,6,5,1,1,3,6,8,3,3,7,1,8,2,1,6,1,3,7,3,1,7"

// A shot is a command line, and the keys that lead from it to the picture.
type shot struct {
	name, args, script string
	w, h               float64
}

func shots() []shot {
	return []shot{
		{"menu", "", "", 1280, 720},
		{"coins", "coins -rolls 3,1", ". 3 . Left", 1280, 720},
		{"setup", "", "3", 1280, 720},
		{"piles", "coins -pile 5,7,7 -level mimi -first you", ". 2 . Down", 1280, 720},
		{"journey", "-lesson 1", ". 3 . Esc", 1280, 720},
		{"dice", sampleDice, ". Enter*49", 1280, 720},
		{"bomb", "bomb", ". 3 . 2 .", 1280, 720},
		{"party", "bomb -players Ann,Bo -computers 2 -pile 5 -seed 2 -rolls 14", ". 3 . 1 . 2 .", 1280, 720},
		{"front", "coins -first you -front robot", ". 7 Right 1 2 Right 5", 1280, 720},
		{"review", "bomb -level tricky -rolls 2,3", ". 1 . 2 . 3 . 1 . 1 . 1 . V H", 1280, 720},
		{"lesson", "-lesson 4", "@number-4 @number-8 Right*2", 1280, 720},
		{"idea", "-lesson 5", ". 1 . 3 . 2 . 1 . 2 . 1 .", 1280, 720},
		{"phone", "coins -rolls 3,1", ". @take-3 . @hint @hint", 390, 844},
		{"arabic", "-lesson 4 -lang ar", "@number-4 @number-8", 390, 844},
	}
}

func main() {
	folder := flag.String("out", filepath.Join("docs", "pictures"), "the `folder` for the pictures")
	flag.Parse()
	var err, workErr error
	if runtime.GOOS == "linux" && os.Getenv("DISPLAY") == "" {
		err = runOnXvfb()
	} else {
		err = driver.InHiddenWindow(func() { workErr = makeAll(*folder) })
	}
	err = errors.Join(err, workErr)
	if err != nil {
		fmt.Fprintln(os.Stderr, "shots:", err)
		os.Exit(1)
	}
}

func runOnXvfb() error {
	server, err := xvfb.Start(640, 480)
	if err != nil {
		return err
	}
	defer server.Stop()
	again := server.Command(context.Background(), os.Args[0], os.Args[1:]...)
	again.Stdout, again.Stderr = os.Stdout, os.Stderr
	return again.Run()
}

func (s shot) stage() (*driver.Driver, error) {
	o, err := options.FromArgs(strings.Fields(s.args))
	if err != nil {
		return nil, err
	}
	host := &driver.Host{Screen: platform.Display{Touch: s.w < s.h}}
	games := library.Open(&memstore.Store{}, host.Wake)
	p := &driver.Driver{Game: scenes.New(host, games, scenes.Start{Options: o}).(driver.Game), Host: host, Library: games,
		W: s.w, H: s.h}
	return p, p.Run(s.script)
}

func makeAll(folder string) error {
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	for _, s := range shots() {
		p, err := s.stage()
		if err != nil {
			return err
		}
		p.Settle()
		if err := saveJPEG(filepath.Join(folder, s.name+".jpg"), p.Picture()); err != nil {
			return err
		}
	}
	film, err := makeFilm()
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(folder, "play.gif"), film, 0o644)
}

func saveJPEG(path string, picture *image.RGBA) error {
	var encoded bytes.Buffer
	// The felt's grain would make a PNG five times the size.
	if err := jpeg.Encode(&encoded, picture, &jpeg.Options{Quality: 93}); err != nil {
		return err
	}
	return os.WriteFile(path, encoded.Bytes(), 0o644)
}
