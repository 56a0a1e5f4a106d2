//go:build !js

package lang

import (
	"sync"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"
)

func collation(tag Tag) func(a, b string) int {
	collator := collate.New(language.Make(string(tag)), collate.Numeric)
	var mu sync.Mutex // a collator works in buffers of its own
	return func(a, b string) int {
		mu.Lock()
		defer mu.Unlock()
		return collator.CompareString(a, b)
	}
}
