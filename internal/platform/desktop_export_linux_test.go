package platform

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/adrg/xdg"
)

func TestCellsAreSeparatedAsTheSystemsSpreadsheetExpects(t *testing.T) {
	t.Setenv("LANGUAGE", "")
	for locale, want := range map[string]rune{
		"C": ',', "en_GB.UTF-8": ',', "zh_CN.UTF-8": ',', "es_MX.UTF-8": ',', "es_US": ',', "ja_JP": ',',
		"de_DE.UTF-8": ';', "de_CH": ';', "fr_CA": ';', "pt_BR": ';', "uk_UA": ';', "es_ES": ';', "es_AR": ';',
		"it_IT": ';', "ar_EG": ';', "de_DE@euro": ';',
	} {
		t.Setenv("LC_ALL", locale)
		if got := new(Desktop).ListSeparator(); got != want {
			t.Errorf("%s gave %q", locale, got)
		}
	}
}

func TestFilesGoToTheDesktopsOwnDownloadsFolder(t *testing.T) {
	t.Cleanup(xdg.Reload)
	home, elsewhere := t.TempDir(), t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("XDG_CONFIG_HOME", home)
	t.Setenv("XDG_DOWNLOAD_DIR", "")
	err := os.WriteFile(filepath.Join(home, "user-dirs.dirs"), []byte(`XDG_DOWNLOAD_DIR="$HOME/Téléchargements"`), 0o600)
	if err != nil {
		t.Fatal(err)
	}
	want := func(folder string) {
		t.Helper()
		xdg.Reload()
		if got := downloads(); got != folder {
			t.Errorf("files go to %s, want %s", got, folder)
		}
	}
	want(home)
	named := filepath.Join(home, "Téléchargements")
	err = os.Mkdir(named, 0o700)
	if err != nil {
		t.Fatal(err)
	}
	want(named)
	t.Setenv("XDG_DOWNLOAD_DIR", elsewhere)
	want(elsewhere)
}
