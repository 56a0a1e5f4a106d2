package clipboard

import (
	"os"
	"strings"
	"testing"
)

func TestALongTextIsReadWhole(t *testing.T) {
	if os.Getenv("WINEPREFIX") == "" {
		t.Skip("it would replace what is on this machine's clipboard")
	}
	for _, want := range []string{"Zoë", "", strings.Repeat("Zoë 小明 🎲\r\n", 150_000) + "the end"} {
		err := Write(want)
		if err != nil {
			t.Fatal(err)
		}
		got, err := Read()
		if err != nil || got != want {
			t.Errorf("of %d bytes, it read %d: %v", len(want), len(got), err)
		}
	}
}
