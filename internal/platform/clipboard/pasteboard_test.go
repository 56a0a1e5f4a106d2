//go:build unix

package clipboard

import (
	"os"
	"path/filepath"
	"testing"
)

// The stand-ins garble what is not ASCII unless the locale is one of UTF-8, as the Mac's own programs do.
func TestThePasteboardKeepsANameWithoutALocale(t *testing.T) {
	folder := t.TempDir()
	const recode = "#!/bin/sh\nrecode() { case ${LC_ALL:-$LANG} in *UTF-8) cat;; *) tr -c ' -~' '?';; esac; }\n"
	for name, line := range map[string]string{"pbcopy": `recode >"$BOARD"`, "pbpaste": `recode <"$BOARD"`} {
		err := os.WriteFile(filepath.Join(folder, name), []byte(recode+line), 0o700)
		if err != nil {
			t.Fatal(err)
		}
	}
	t.Setenv("PATH", folder+":"+os.Getenv("PATH"))
	t.Setenv("BOARD", filepath.Join(folder, "board"))
	t.Setenv("LANG", "")
	for _, locale := range []string{"", "C"} {
		t.Setenv("LC_ALL", locale)
		err := writePasteboard("Zoë")
		if err != nil {
			t.Fatal(err)
		}
		got, err := readPasteboard()
		if got != "Zoë" || err != nil {
			t.Errorf("under %q it gave %q and %v", locale, got, err)
		}
	}
}
