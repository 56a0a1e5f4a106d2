package usertext

import "syscall/js"

func composed(text string) string { return normalized(text, "NFC") }

func decomposed(text string) string { return normalized(text, "NFKD") }

// normalized leaves the work to the browser, whose tables cost no download.
func normalized(text, form string) string {
	return js.Global().Get("String").Get("prototype").Get("normalize").Call("call", text, form).String()
}
