package pixels

import "syscall/js"

// GiveWay lets the game's page have its thread for a moment, if it has gone without for long. No frame is drawn
// meanwhile, so the last picture stays on show and input waits its turn. It may block, which a [js.Func] must not.
// On any other page it does nothing.
func GiveWay() {
	page := js.Global().Get("lastone")
	if !page.Truthy() || !page.Call("overdue").Bool() {
		return
	}
	resumed := make(chan struct{})
	resume := js.FuncOf(func(js.Value, []js.Value) any {
		close(resumed)
		return nil
	})
	defer resume.Release()
	page.Call("pause", resume)
	<-resumed
}
