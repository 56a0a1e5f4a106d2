package platform

import "syscall/js"

// Browse opens a page in another tab, and reports whether the browser allowed it.
func (*Browser) Browse(address string) bool { return js.Global().Call("open", address).Truthy() }
