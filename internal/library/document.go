package library

import (
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"lastone/internal/store"
)

// A document is a value that is kept in one file and shared with other windows. It is changed by edits, which are
// applied to what the file holds at the time of writing, so that each window changes only what it meant to.
type document[Value interface{ Text() string }] struct {
	store   store.Store
	stem    string
	parse   func(string) (Value, error)
	initial func() Value // stands in for a missing file

	value     Value          // only the game loop uses it
	unwritten []func(*Value) // guarded by Library.storeMu
}

// A slot is the first file of a document that can be read or does not exist yet. A
// damaged or newer one before it is passed over, and so is never overwritten.
type slot[Value any] struct {
	name       string
	stored     string
	value      Value
	skipReason error // why the file before it was passed over
}

const spareSlots = 20

func slotName(stem string, spare int) string {
	if spare == 0 {
		return stem + extension
	}
	return fmt.Sprint(stem, "-spare", spare, extension)
}

func isSlotName(stem, name string) bool {
	return strings.HasPrefix(name, stem+extension) || strings.HasPrefix(name, stem+"-spare")
}

// read returns what is stored, with the edits that are not stored yet.
func (d *document[Value]) read() slot[Value] {
	var found slot[Value]
	for spare := range spareSlots {
		found.name = slotName(d.stem, spare)
		text, err := d.store.Read(found.name)
		if errors.Is(err, fs.ErrNotExist) {
			break
		}
		if err == nil {
			found.value, err = d.parse(text)
		}
		if err == nil {
			found.stored = text
			break
		}
		found.skipReason = err
	}
	if found.stored == "" {
		found.value = d.initial()
	}
	for _, edit := range d.unwritten {
		edit(&found.value)
	}
	return found
}

// write stores the waiting edits. If it fails, they go on waiting.
func (d *document[Value]) write() error {
	if len(d.unwritten) == 0 {
		return nil
	}
	var err error = store.ErrChanged
	for tries := 0; tries < 10 && errors.Is(err, store.ErrChanged); tries++ {
		found := d.read()
		err = nil
		if text := found.value.Text(); text != found.stored {
			err = d.store.Swap(found.name, found.stored, text)
		}
	}
	if err == nil {
		d.unwritten = nil
	}
	return err
}
