// Package input describes keys, pointers and touches as plain data, and holds
// the one table from keys to commands.
package input

import (
	"strings"
	"unicode"

	"lastone/internal/codes"
)

// Key is a key as its cap reads, such as "H", "7" or "Enter".
type Key string

// The keys whose meaning in a text field or a list is fixed.
const (
	KeyEnter     Key = "Enter"
	KeySpace     Key = "Space"
	KeyEsc       Key = "Esc"
	KeyBackspace Key = "Backspace"
	KeyDelete    Key = "Delete"
	KeyTab       Key = "Tab"
	KeyLeft      Key = "Left"
	KeyRight     Key = "Right"
	KeyUp        Key = "Up"
	KeyDown      Key = "Down"
	KeyHome      Key = "Home"
	KeyEnd       Key = "End"
	KeyPageUp    Key = "PageUp"
	KeyPageDown  Key = "PageDown"
)

// Identify names a press from its position, as a W3C code such as "KeyQ", and
// the character that it typed, if any. It returns "" for keys that the game
// leaves alone, such as modifiers.
//
// Digits go by position, since a French keyboard types & on 1. Letters go by
// character where that is Latin, and by position on other layouts.
func Identify(code string, typed rune) Key {
	code = strings.TrimPrefix(code, "Key")
	digit := strings.TrimPrefix(strings.TrimPrefix(code, "Digit"), "Numpad")
	switch {
	case typed == '?':
		return "?"
	case len(digit) == 1 && digit != code:
		return Key(digit)
	case unicode.IsDigit(typed):
		return Key(codes.PlainDigit(typed))
	case typed > ' ' && typed <= '~':
		return Key(unicode.ToUpper(typed))
	case len(code) == 1:
		return Key(code)
	}
	switch key := Key(strings.TrimPrefix(code, "Arrow")); key {
	case "Escape":
		return KeyEsc
	case "NumpadEnter":
		return KeyEnter
	case KeyEnter, KeySpace, KeyBackspace, KeyDelete, KeyTab, KeyLeft, KeyRight, KeyUp, KeyDown,
		KeyHome, KeyEnd, KeyPageUp, KeyPageDown, "Insert", "F1", "F2", "F3", "F4", "F6", "F7", "F8", "F9":
		return key
	}
	return ""
}

// WithoutNumLock returns the code of the key that a keypad's key stands for while Num Lock is off.
func WithoutNumLock(code string) (other string, onKeypad bool) {
	other, onKeypad = map[string]string{
		"Numpad7": "Home", "Numpad8": "ArrowUp", "Numpad9": "PageUp",
		"Numpad4": "ArrowLeft", "Numpad5": "Clear", "Numpad6": "ArrowRight",
		"Numpad1": "End", "Numpad2": "ArrowDown", "Numpad3": "PageDown",
		"Numpad0": "Insert", "NumpadDecimal": "Delete",
	}[code]
	return other, onKeypad
}

// Digit returns the number on a digit key.
func (k Key) Digit() (n int, ok bool) {
	if len(k) != 1 || k[0] < '0' || k[0] > '9' {
		return 0, false
	}
	return int(k[0] - '0'), true
}

// Cap is the key as it is drawn.
func (k Key) Cap() string {
	switch k {
	case KeyLeft:
		return "←"
	case KeyRight:
		return "→"
	case KeyUp:
		return "↑"
	case KeyDown:
		return "↓"
	}
	return string(k)
}
