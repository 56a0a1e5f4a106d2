//go:build !js

package terminal

import (
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"lastone/engine"
	"lastone/internal/store"
)

// saver returns the function that writes a game to the path given with -save. With no path, that does nothing.
func saver(path string) (func(*engine.Match) error, error) {
	if path == "" {
		return func(*engine.Match) error { return nil }, nil
	}
	explain := func(err error) error {
		if err != nil {
			return fmt.Errorf("cannot save to %q: %w", path, err)
		}
		return nil
	}
	// A reader that leaves early, such as head, must not end the program before it has saved.
	signal.Ignore(syscall.SIGPIPE)
	store.RemoveLeftovers(path)
	info, err := os.Stat(path)
	occupied := err == nil && info.Size() > 0
	return func(match *engine.Match) error {
		if occupied && !match.CanUndo() && !match.State().Over() {
			return nil // what is there is worth more than a game in which nobody has moved
		}
		return explain(store.WriteFile(path, match.Record()))
	}, explain(store.CheckWritable(path))
}
