package lang

import "syscall/js"

// read leaves the catalogue with the browser, since decoding it all in WebAssembly would delay the first picture.
func (l *Language) read(text string) (err error) {
	defer func() {
		if thrown := recover(); thrown != nil {
			err = thrown.(js.Error)
		}
	}()
	messages, object := js.Global().Get("JSON").Call("parse", text), js.Global().Get("Object")
	l.Catalogue, l.unread = Catalogue{}, func(key Key) Forms {
		message := messages.Get(string(key))
		if message.Type() == js.TypeString {
			return Forms{Other: message.String()}
		}
		if message.Type() != js.TypeObject {
			return nil
		}
		forms, names := Forms{}, object.Call("keys", message)
		for i := range names.Length() {
			name := names.Index(i).String()
			forms[Form(name)] = message.Get(name).String()
		}
		return forms
	}
	return nil
}

func (l *Language) readSource(text string) { _ = l.read(text) } // it is compiled in, and the tests read it
