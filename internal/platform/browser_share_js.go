package platform

import (
	"strings"

	"lastone/internal/share"
)

// Link implements Host. The code goes after a #, so that names never reach a server.
func (b *Browser) Link(code string) string {
	address := b.Address()
	if end := strings.IndexAny(address, "?#"); end >= 0 {
		address = address[:end]
	}
	return address + share.LinkKey + code
}

// Copy implements Host.
func (b *Browser) Copy(text string) {
	b.copiedText = false
	b.page.Call("copy", text)
}

// CopyText implements Host.
func (b *Browser) CopyText(text string) {
	b.copiedText = true
	b.page.Call("copy", text)
}

// SaveFile implements Host.
func (b *Browser) SaveFile(name, text string) { b.page.Call("download", name, text) }

// Print implements Host.
func (b *Browser) Print(_, html string) { b.page.Call("printPage", html) }

// PickFiles implements Host.
func (b *Browser) PickFiles(several bool) { b.page.Call("pickFiles", several) }
