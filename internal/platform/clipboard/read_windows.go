package clipboard

import (
	"runtime"
	"time"
	"unsafe"

	"golang.org/x/sys/windows"
)

const unicodeText = 13 // CF_UNICODETEXT

// Read gives all of the clipboard's text, where the library stops at 1,048,576 characters.
func Read() (string, error) {
	user, kernel := windows.NewLazySystemDLL("user32.dll"), windows.NewLazySystemDLL("kernel32.dll")
	runtime.LockOSThread() // the thread that opens the clipboard must close it
	defer runtime.UnlockOSThread()
	hasText, _, _ := user.NewProc("IsClipboardFormatAvailable").Call(unicodeText)
	if hasText == 0 {
		return "", nil
	}
	err := open(user)
	if err != nil {
		return "", err
	}
	defer func() { _, _, _ = user.NewProc("CloseClipboard").Call() }()
	handle, _, err := user.NewProc("GetClipboardData").Call(unicodeText)
	if handle == 0 {
		return "", err
	}
	address, _, err := kernel.NewProc("GlobalLock").Call(handle)
	if address == 0 {
		return "", err
	}
	defer func() { _, _, _ = kernel.NewProc("GlobalUnlock").Call(handle) }()
	size, _, _ := kernel.NewProc("GlobalSize").Call(handle)
	text := make([]uint16, size/2+1)
	_, _, _ = kernel.NewProc("RtlMoveMemory").Call(uintptr(unsafe.Pointer(&text[0])), address, size)
	return windows.UTF16ToString(text), nil
}

// open waits up to a second for another program to let go of the clipboard.
func open(user *windows.LazyDLL) error {
	for limit := time.Now().Add(time.Second); ; time.Sleep(5 * time.Millisecond) {
		opened, _, err := user.NewProc("OpenClipboard").Call(0)
		if opened != 0 {
			return nil
		}
		if time.Now().After(limit) {
			return err
		}
	}
}
