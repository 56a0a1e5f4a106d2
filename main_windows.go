package main

import (
	"os"
	"path/filepath"
	"strings"
	"unsafe"

	"golang.org/x/sys/windows"

	"lastone/internal/lang"
	"lastone/internal/platform"
)

func main() {
	args := os.Args[1:]
	if !startedByClick() {
		os.Exit(run(args, os.Stderr))
	}
	if len(args) == 1 && filepath.IsAbs(args[0]) { // a file that was dropped on the program
		args = []string{"replay", args[0]}
	}
	var complaint strings.Builder
	status := run(args, &complaint)
	if complaint.Len() > 0 {
		cause := strings.TrimSpace(strings.TrimPrefix(complaint.String(), "lastone:"))
		showFailure(strings.ReplaceAll(cause, `\\`, `\`)) // quoting doubled those of a path
	}
	os.Exit(status)
}

// startedByClick reports whether someone opened the program as Explorer does, and so has nowhere to read an error.
// Any doubt counts as no, since a box would halt a script.
func startedByClick() bool {
	var start windows.StartupInfo
	var session uint32
	if windows.GetStartupInfo(&start) != nil ||
		windows.ProcessIdToSessionId(windows.GetCurrentProcessId(), &session) != nil {
		return false
	}
	shown := start.Flags&windows.STARTF_USESHOWWINDOW != 0 && start.ShowWindow != windows.SW_HIDE
	redirected := start.Flags&windows.STARTF_USESTDHANDLES != 0
	const services = 0 // the session that has no screen
	return shown && !redirected && session != services && !sharesConsole()
}

// sharesConsole reports whether the console will outlast the program. One of its own closes with it, if Ebitengine
// has not closed it already.
func sharesConsole() bool {
	var ids [2]uint32
	count, _, _ := windows.NewLazySystemDLL("kernel32.dll").NewProc("GetConsoleProcessList").
		Call(uintptr(unsafe.Pointer(&ids[0])), uintptr(len(ids)))
	return count > 1
}

// showFailure waits until its box is closed. The cause is the terminal's, and so in English.
func showFailure(cause string) {
	info, _ := lang.Match(platform.SystemLocales()...)
	words, err := lang.Load(info)
	if err != nil {
		words = lang.English()
	}
	var style uint32 = windows.MB_OK | windows.MB_ICONERROR | windows.MB_SETFOREGROUND
	if words.RightToLeft {
		const embedLeftToRight, endEmbedding = "\u202a", "\u202c"
		style |= windows.MB_RTLREADING | windows.MB_RIGHT
		cause = embedLeftToRight + cause + endEmbedding
	}
	// Only a NUL could make these fail, and no printable text has one.
	title, _ := windows.UTF16PtrFromString(words.Say(lang.T("host.window-title")))
	text, _ := windows.UTF16PtrFromString(words.Written(lang.T("host.cannot-start")) + "\n\n" + cause)
	_, _ = windows.MessageBox(0, text, title, style)
}
