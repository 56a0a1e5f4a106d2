package library

import "testing"

func TestHiddenNamesAreKeptForEachClassAndGoWithTheCode(t *testing.T) {
	l := open(t, fixture(t, "v3-hidden"))
	if !l.NamesHidden(0x4b) || l.NamesHidden(0x4c) {
		t.Fatal("the stored choice is not that class's alone")
	}
	l.HideNames(0x4b, false)
	l.HideNames(0x4c, true)
	if l.NamesHidden(0x4b) || !l.NamesHidden(0x4c) {
		t.Error("the choice did not change")
	}
	if forgotten := l.ForgetCode(); !forgotten || l.NamesHidden(0x4c) {
		t.Error("the choice outlived the classes")
	}
}
