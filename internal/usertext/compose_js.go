package usertext

import "syscall/js"

// composed leaves the work to the browser, whose tables cost no download.
func composed(text string) string {
	return js.Global().Get("String").Get("prototype").Get("normalize").Call("call", text, "NFC").String()
}
