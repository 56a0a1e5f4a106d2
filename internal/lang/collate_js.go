package lang

import "syscall/js"

// collation asks the browser, which costs no download.
func collation(tag Tag) func(a, b string) int {
	compare := js.Global().Get("Intl").Get("Collator").New(string(tag), map[string]any{"numeric": true}).Get("compare")
	// Handing a string over costs more than comparing it, so each crosses once.
	const mostKept = 1 << 13
	crossed := map[string]js.Value{}
	value := func(name string) js.Value {
		kept, known := crossed[name]
		if !known {
			if len(crossed) == mostKept {
				clear(crossed)
			}
			kept = js.ValueOf(name)
			crossed[name] = kept
		}
		return kept
	}
	return func(a, b string) int { return compare.Invoke(value(a), value(b)).Int() }
}
