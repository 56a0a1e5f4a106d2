package input

import "testing"

func TestKeypadWithoutNumLockDoesWhatItsCapsSay(t *testing.T) {
	for code, want := range map[string]Key{
		"Numpad7": KeyHome, "Numpad8": KeyUp, "Numpad9": KeyPageUp, "Numpad4": KeyLeft, "Numpad5": "",
		"Numpad6": KeyRight, "Numpad1": KeyEnd, "Numpad2": KeyDown, "Numpad3": KeyPageDown, "Numpad0": "Insert",
		"NumpadDecimal": KeyDelete,
	} {
		if other, onKeypad := WithoutNumLock(code); !onKeypad || Identify(other, 0) != want {
			t.Errorf("%s is %q, not %q", code, Identify(other, 0), want)
		}
	}
	for _, code := range []string{"Digit2", "NumpadEnter"} {
		if _, changes := WithoutNumLock(code); changes {
			t.Errorf("%s depends on Num Lock", code)
		}
	}
}

func TestAnyScriptsDigitIsThatDigitsKey(t *testing.T) {
	for _, code := range []string{"", "Digit3", "KeyE"} {
		if key := Identify(code, '٣'); key != "3" {
			t.Errorf("on %q it is %q", code, key)
		}
	}
}
