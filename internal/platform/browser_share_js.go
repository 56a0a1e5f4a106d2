package platform

import (
	"syscall/js"

	"lastone/internal/lang"
	"lastone/internal/share"
)

// Link implements Host.
func (b *Browser) Link(code string) string { return share.Link(b.Address(), code) }

// CopyLink implements Host.
func (b *Browser) CopyLink(text string) {
	b.copiedText = !share.IsLink(text)
	b.page.Call("copy", text)
}

// CopyText implements Host.
func (b *Browser) CopyText(text string) {
	b.copiedText = true
	b.page.Call("copy", text)
}

// HasShareSheet implements Host.
func (b *Browser) HasShareSheet() bool { return b.page.Call("hasShareSheet").Bool() }

// ShareLink implements Host.
func (b *Browser) ShareLink(link string) {
	b.copiedText = true
	b.page.Call("shareLink", link)
}

// SaveFile implements Host.
func (b *Browser) SaveFile(name, text string) {
	bytes := js.Global().Get("Uint8Array").New(len(text))
	js.CopyBytesToJS(bytes, []byte(text))
	b.page.Call("saveFile", name, bytes, "saved")
}

// savingWords are those of the box in which web/saving.js offers a file's text. The script fills in the file.
func savingWords(words *lang.Language) map[string]any {
	return map[string]any{
		"refused":   words.Written(lang.T("host.download-refused").Raw("file", "{file}")),
		"unsure":    words.Written(lang.T("host.download-unsure").Raw("file", "{file}")),
		"copy":      words.Written(lang.T("host.copy-text")),
		"copied":    words.Written(lang.T("host.text-copied")),
		"notCopied": words.Written(lang.T("host.text-not-copied")),
		"close":     words.Written(lang.T("action.close")),
	}
}

// Print implements Host.
func (b *Browser) Print(name, html string) { b.page.Call("printPage", name, html) }

// PickFiles implements Host.
func (b *Browser) PickFiles(several bool) { b.page.Call("pickFiles", several) }
