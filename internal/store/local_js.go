package store

import (
	"io/fs"
	"strings"
	"syscall/js"
)

// keyPrefix keeps the game's keys apart from the rest of a school's site.
const keyPrefix = "lastone/"

// local is a Store in the browser's localStorage, whose calls are synchronous.
type local struct{}

// Default returns the browser's store.
func Default() Store { return local{} }

// use turns the exceptions of blocked or full storage into errors.
func use(call func(storage js.Value) error) (err error) {
	defer func() {
		thrown := recover()
		if failure, ok := thrown.(js.Error); ok && failure.Get("name").String() == "QuotaExceededError" {
			err = Full
		} else if thrown != nil {
			err = Blocked
		}
	}()
	// A getter that throws is only caught when it runs inside a call.
	return call(js.Global().Get("Reflect").Call("get", js.Global(), "localStorage"))
}

func (local) Read(name string) (string, error) {
	item := js.Null()
	// Blocked storage holds nothing. The first write says why.
	_ = use(func(storage js.Value) error {
		item = storage.Call("getItem", keyPrefix+name)
		return nil
	})
	if item.IsNull() {
		return "", fs.ErrNotExist
	}
	return item.String(), nil
}

func (l local) Swap(name, old, text string) error {
	return use(func(storage js.Value) error {
		switch current, err := l.Read(name); {
		case !holds(current, err == nil, old):
			return ErrChanged
		case text == "":
			return l.Remove(name)
		}
		storage.Call("setItem", keyPrefix+name, text)
		return nil
	})
}

func (local) Remove(name string) error {
	return use(func(storage js.Value) error {
		storage.Call("removeItem", keyPrefix+name)
		return nil
	})
}

func (local) Names() ([]string, error) {
	var names []string
	_ = use(func(storage js.Value) error {
		// One string crosses into Go much faster than ten thousand.
		keys := js.Global().Get("Object").Call("keys", storage).Call("join", "\n").String()
		for key := range strings.SplitSeq(keys, "\n") {
			if name, ours := strings.CutPrefix(key, keyPrefix); ours {
				names = append(names, name)
			}
		}
		return nil
	})
	return names, nil
}
