//go:build !js

package terminal

import (
	"os"
	"strings"
	"testing"

	"lastone/internal/classroom"
)

func TestReport(t *testing.T) {
	folder := t.TempDir()
	if err := os.CopyFS(folder, os.DirFS("../classroom/testdata/v2")); err != nil {
		t.Fatal(err)
	}
	t.Chdir(folder)
	for name, text := range map[string]string{
		"empty.txt": "See you on Tuesday", "cut.txt": "Wren: #handin=HW4X",
		"huge.txt": strings.Repeat(" ", classroom.MaxSize+1),
	} {
		if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	for _, c := range []struct {
		args        string
		status      int
		out, errOut string
	}{
		{"chat.txt", 0, "Tuesday’s traps: 8 handed in\n…Has the rule: 2\n…Nearly: 1\n…Sees only the end…Needs help: 4\n" +
			"…Takes the most…Too little to tell: 1\n…What to do next…Take 1 to 3. The last coin wins. With 10 left, 3 pupils took 3.…", ""},
		{"form.csv -csv", 0, "\ufeffTask,Name,…\r\nTask 000C1A55,'=1+1,Needs help,…", ""},
		{"topics.txt", 0, "…Check: The coins rule…Check: Two piles…Check: The fastest die…", ""},
		{"empty.txt", 1, "", "lastone: there is no hand-in in \"empty.txt\"\n"},
		{"form.csv empty.txt", 1, "…8 handed in…", "…no hand-in in \"empty.txt\"\n"},
		{"cut.txt", 1, "", "…can be read: the code is damaged or cut off\n"},
		{"form.csv huge.txt", 1, "", "lastone: cannot read \"huge.txt\": it is larger than 4 MiB\n"},
		{"missing.txt", 1, "", "lastone: cannot read \"missing.txt\": …"},
		{"", 2, "", "lastone: report needs one or more files…"},
	} {
		out, errOut, status := lastone("report "+c.args, "")
		if status != c.status || !matches(out, c.out) || !matches(errOut, c.errOut) {
			t.Errorf("report %s: status %d\n%s%s", c.args, status, out, errOut)
		}
	}
}
