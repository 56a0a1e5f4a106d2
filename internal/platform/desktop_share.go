//go:build !js

package platform

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"

	"github.com/adrg/xdg"

	"lastone/engine"
	"lastone/internal/lang"
	"lastone/internal/platform/clipboard"
	"lastone/internal/store"
	"lastone/internal/ui/input"
)

// IsSingle implements Host.
func (*Desktop) IsSingle() bool { return false }

// Link implements Host.
func (*Desktop) Link(code string) string { return code }

// CopyLink implements Host.
func (d *Desktop) CopyLink(text string) { d.copy(text, lang.T("host.code-copied"), copyFailure()) }

// CopyText implements Host.
func (d *Desktop) CopyText(text string) {
	failed := lang.T("host.text-not-copied")
	if clipboard.NeedsProgram() {
		failed = lang.T("host.text-needs-program")
	}
	d.copy(text, lang.T("host.text-copied"), failed)
}

// HasShareSheet implements Host.
func (*Desktop) HasShareSheet() bool { return false }

// ShareLink implements Host.
func (d *Desktop) ShareLink(link string) { d.CopyText(link) }

// copy does not wait: on Linux the clipboard is another program, which may be slow or missing.
func (d *Desktop) copy(text string, copied, failed lang.Text) {
	go func() {
		if err := clipboard.Write(text); err != nil {
			d.post(notice(failed))
		} else {
			d.post(notice(copied))
		}
	}()
}

func (d *Desktop) paste(intoField bool) {
	text, err := clipboard.Read()
	d.post(pasted(text, err, intoField))
}

func pasted(text string, err error, intoField bool) input.Event {
	switch {
	// Windows reports a clipboard without text as the error "success".
	case text == "" && (err == nil || errors.Is(err, syscall.Errno(0))):
		return notice(lang.T("host.nothing-to-paste"))
	case err != nil:
		return notice(pasteFailure())
	case intoField:
		return input.Event{Kind: input.Type, Text: text}
	default:
		return input.Event{Kind: input.Open, Text: text}
	}
}

func copyFailure() lang.Text {
	if clipboard.NeedsProgram() {
		return lang.T("host.copy-needs-program")
	}
	return lang.T("host.copy-failed")
}

func pasteFailure() lang.Text {
	if clipboard.NeedsProgram() {
		return lang.T("host.paste-needs-program")
	}
	return lang.T("host.paste-failed")
}

func saveFailure(err error) lang.Text {
	switch store.CauseOf(err) {
	case store.Full:
		return lang.T("host.save-full")
	case store.ReadOnly:
		return lang.T("host.save-read-only")
	default:
		return lang.T("host.save-failed")
	}
}

// readDropped gives an event for each file.
func readDropped(dropped fs.FS) []input.Event {
	entries, err := fs.ReadDir(dropped, ".")
	if err != nil {
		return []input.Event{notice(lang.T("host.file-unreadable"))}
	}
	events := make([]input.Event, len(entries))
	for i, entry := range entries {
		events[i] = readFile(dropped, entry)
	}
	return events
}

func readFile(dropped fs.FS, entry fs.DirEntry) input.Event {
	if entry.IsDir() {
		return input.Event{Kind: input.Rejected, Words: lang.T("host.drop-files")}
	}
	file, err := dropped.Open(entry.Name())
	var data []byte
	if err == nil {
		data, err = io.ReadAll(io.LimitReader(file, engine.MaxRecordSize+1))
		err = errors.Join(err, file.Close())
	}
	if err != nil {
		return unreadable(entry.Name())
	}
	return input.Event{Kind: input.Open, File: entry.Name(), Text: string(data)}
}

// SaveFile implements Host.
func (d *Desktop) SaveFile(name, text string) { d.save(name, text, lang.T("host.saved")) }

// Print implements Host.
func (d *Desktop) Print(name, html string) {
	d.save(strings.TrimSuffix(name, ".html")+".html", html, lang.T("host.saved-to-print"))
}

func (d *Desktop) save(name, text string, saved lang.Text) {
	go func() {
		path, err := saveNew(downloads(), name, text)
		if err != nil {
			d.post(notice(saveFailure(err)))
		} else {
			d.post(savedNotice(name, saved.Raw("file", path)))
		}
	}()
}

// PickFiles implements Host.
func (d *Desktop) PickFiles(bool) {
	d.post(notice(lang.T("host.drop-or-paste")))
}

// downloads is where a browser would put a file, or else the home folder.
func downloads() string {
	info, err := os.Stat(xdg.UserDirs.Download)
	if err == nil && info.IsDir() {
		return xdg.UserDirs.Download
	}
	home, _ := os.UserHomeDir() // without one, the empty path means the current folder
	return home
}

// saveNew numbers the name until it is free, so that nothing is overwritten.
func saveNew(folder, name, text string) (path string, err error) {
	extension := filepath.Ext(name)
	path = filepath.Join(folder, name)
	for copies := 2; ; copies++ {
		file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
		if err == nil {
			_, err = file.WriteString(text)
			return path, errors.Join(err, file.Close())
		} else if !errors.Is(err, fs.ErrExist) {
			return path, err
		}
		path = filepath.Join(folder, fmt.Sprint(strings.TrimSuffix(name, extension), "-", copies, extension))
	}
}
