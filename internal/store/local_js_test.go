package store

import (
	"errors"
	"syscall/js"
	"testing"
)

func runScript(script string) { js.Global().Get("Function").New(script).Invoke() }

// emptyStore stands in for localStorage, which Node lacks. It holds a key of another page on the same site.
func emptyStore(*testing.T) Store {
	runScript(`const value = Object.create({
		getItem(key) { return Object.hasOwn(this, key) ? this[key] : null },
		setItem(key, text) { this[key] = text },
		removeItem(key) { delete this[key] },
	});
	value["b.txt"] = "not the game's";
	Object.defineProperty(globalThis, "localStorage", { value, configurable: true });`)
	return Default()
}

func TestExceptionsBecomeCauses(t *testing.T) {
	for want, script := range map[Cause]string{
		Full:    `localStorage.setItem = () => { throw new DOMException("", "QuotaExceededError") }`,
		Blocked: `Object.defineProperty(globalThis, "localStorage", { get() { throw new Error("blocked") } })`,
	} {
		s := emptyStore(t)
		runScript(script)
		if err := s.Swap("a.txt", "", "a"); !errors.Is(err, want) {
			t.Errorf("got %v, want %v", err, want)
		}
	}
}
