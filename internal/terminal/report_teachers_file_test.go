//go:build !js

package terminal

import (
	"os"
	"strings"
	"testing"
)

func TestReportReadsATeachersFileWhollyOrNotAtAll(t *testing.T) {
	data, err := os.ReadFile("../backup/testdata/v3/lastone-teacher.txt")
	if err != nil {
		t.Fatal(err)
	}
	t.Chdir(t.TempDir())
	text := string(data)
	for _, c := range []struct{ text, out, errOut string }{
		{text, "The trick: 2 handed in\n…Otter…", ""},
		{text[:len(text)-5], "", "…the teacher's file is cut off\n"},
		{strings.Replace(text, "4B", "4C", 1), "", "…the teacher's file is damaged…"},
	} {
		if err := os.WriteFile("file.txt", []byte(c.text), 0o600); err != nil {
			t.Fatal(err)
		}
		out, errOut, status := lastone("report file.txt", "")
		if (status == 0) != (c.errOut == "") || !matches(out, c.out) || !matches(errOut, c.errOut) {
			t.Errorf("status %d\n%s%s", status, out, errOut)
		}
	}
}
