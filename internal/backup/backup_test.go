package backup

import (
	"errors"
	"fmt"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"lastone/internal/classroom"
	"lastone/internal/linefile"
	"lastone/internal/unpack"
)

func fixture(t testing.TB) string {
	t.Helper()
	data, err := os.ReadFile("testdata/v3/lastone-teacher.txt")
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func written(file *File) *Writer {
	w := &Writer{}
	for _, class := range file.Classes {
		w.AddClass(class)
	}
	for _, report := range file.Reports {
		w.AddReport(report)
	}
	return w
}

func TestFormat3Opens(t *testing.T) {
	file, err := Parse(fixture(t))
	if err != nil || written(file).Counts != (Counts{Classes: 1, Tasks: 2, HandIns: 4}) {
		t.Fatalf("read %+v: %v", file, err)
	}
	class, report := file.Classes[0], file.Reports[0]
	if class.Name != "4B" || !slices.Equal(class.Pupils, []string{"Otter", "Zoë", "Анна"}) || class.Placings[0].Pupil != "Zoë" ||
		class.Assignments[0].Task != report.Task.ID || report.Task.Title != "The trick" || report.Set.Day() != 3 ||
		classroom.Restore(report.HandIns[0])[0].HandIn.Name != "Otter" || !strings.HasSuffix(report.HandIns[2], "\nАнна:  here") {
		t.Errorf("read %+v and %+v", class, report)
	}
}

func TestAFileOpensAsPeopleSendIt(t *testing.T) {
	text := fixture(t)
	want, _ := Parse(text)
	eachLine := func(end string) string { return strings.ReplaceAll(text, "\n", end) }
	for name, data := range map[string]string{
		"CRLF": eachLine("\r\n"), "CR": eachLine("\r"), "spaces": eachLine(" \t\n\n"), "BOM": "\ufeff" + text,
		"UTF-16":   "\xff\xfe" + strings.Join(strings.Split(eachLine("\r\n"), ""), "\x00") + "\x00",
		"no-break": strings.ReplaceAll(text, " ", "\u00a0"), "reply": "> " + eachLine("\n> "),
		"message": "Here is lastone-teacher-2026-12-29.txt\n" + text + "The\nend\n",
		"mail":    "From: A <a@example.org>\nContent-Type: text/html\n\n<p>" + eachLine("<br>"),
	} {
		unpacked, _ := unpack.Text(data)
		got, err := Parse(unpacked)
		if err != nil || !reflect.DeepEqual(got.Classes, want.Classes) || !reflect.DeepEqual(got.Reports, want.Reports) {
			t.Errorf("%s: read %+v: %v", name, got, err)
		}
	}
}

func TestEveryDamageIsRefusedAndStillKnownForATeachersFile(t *testing.T) {
	text := fixture(t)
	refused := func(how, damaged string) {
		if _, err := Parse(damaged); err == nil || errors.Is(err, linefile.ErrForeign) {
			t.Errorf("%s gave %v", how, err)
		}
	}
	for i := range len(text) - 1 {
		refused(fmt.Sprint("changing byte ", i), text[:i]+string(text[i]^1)+text[i+1:])
		if _, err := Parse(text[:i]); i >= len("lastone-teacher 3") && !errors.Is(err, ErrCutOff) {
			t.Errorf("cutting at %d gave %v", i, err)
		}
	}
	lines := slices.Collect(strings.Lines(text))
	for i := range lines {
		refused(fmt.Sprint("dropping line ", i), strings.Join(slices.Delete(slices.Clone(lines), i, i+1), ""))
	}
	refused("the middle", strings.Join(lines[3:6], ""))
	refused("one line", strings.ReplaceAll(text, "\n", ""))
	refused("a second file without its head", text+text[1:])
	if _, err := Parse(strings.Replace(text, " 3\n", " 4\n", 1)); !errors.Is(err, linefile.ErrNewer) {
		t.Errorf("format 4 gave %v", err)
	}
	if IsIn("I will send lastone-teacher-2026-12-29.txt") {
		t.Error("a file's name passes for the file")
	}
}

func TestWhatIsTooMuchForOneFileGoesInSeveralThatEachOpen(t *testing.T) {
	file, _ := Parse(fixture(t))
	for i := range 4000 {
		file.Reports[1].HandIns = append(file.Reports[1].HandIns, fmt.Sprintf("%01000d", i))
	}
	w, all := written(file), &File{}
	for part := 1; part <= w.Parts(); part++ {
		text := w.Text(part)
		got, err := Parse(text)
		if mailed := len(text) * 78 / 57; err != nil || mailed > unpack.MaxSize || got.Parts[0] != (Part{part, 2}) {
			t.Fatalf("part %d has %d bytes: %v", part, len(text), err)
		}
		all.Reports = append(all.Reports, got.Reports...)
	}
	if len(all.Reports) != 3 || all.Reports[2].Task.ID != file.Reports[1].Task.ID ||
		!slices.Equal(slices.Concat(all.Reports[1].HandIns, all.Reports[2].HandIns), file.Reports[1].HandIns) {
		t.Error("the parts do not hold what was written")
	}
}

func FuzzParse(f *testing.F) {
	text := fixture(f)
	f.Add(text)
	f.Add(text[strings.Index(text, "\n")+1 : strings.Index(text, "\n"+sumWord)])
	f.Fuzz(func(t *testing.T, text string) {
		sealed := "lastone-teacher 3\n" + text + "\n" + sumWord + " " + checksum([]string{text}) + "\nend\n"
		for _, text := range []string{text, sealed} {
			file, err := Parse(text)
			if errors.Is(err, linefile.ErrForeign) == IsIn(text) {
				t.Fatalf("it gave %v", err)
			}
			if err != nil || written(file).Parts() != 1 {
				continue
			}
			again, err := Parse(written(file).Text(1))
			if err != nil || written(again).Fingerprint != written(file).Fingerprint {
				t.Fatalf("written again, it is %+v: %v", again, err)
			}
		}
	})
}
