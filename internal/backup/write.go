package backup

import (
	"fmt"
	"hash/crc32"
	"hash/fnv"
	"net/url"
	"slices"
	"strings"
	"time"

	"lastone/internal/classbook"
	"lastone/internal/linefile"
	"lastone/internal/unpack"
)

// largestPart leaves room for a mail's encoding within what the game reads of one file.
const largestPart = unpack.MaxSize * 11 / 16

// A Writer makes a teacher's file a piece at a time. Values are escaped to one word of ASCII, which no editor's
// encoding or spacing changes. What is too much for one file goes on in another.
type Writer struct {
	Counts      Counts
	Fingerprint Fingerprint

	parts [][]string
	room  int // bytes, in the last part
}

// AddClass adds a class.
func (w *Writer) AddClass(class classbook.Class) {
	w.Counts.Classes++
	w.add("", classWord+" "+url.QueryEscape(class.Text()))
}

// AddReport adds a task and its hand-ins.
func (w *Writer) AddReport(report Report) {
	w.Counts.Tasks++
	w.Counts.HandIns += len(report.HandIns)
	heading := taskWord + " " + report.Task.Code()
	if !report.Set.IsZero() {
		heading += " " + report.Set.Format(time.DateOnly)
	}
	w.add("", heading)
	for _, text := range report.HandIns {
		w.add(heading, handInWord+" "+url.QueryEscape(text))
	}
}

// add repeats a line's heading, if it has one, at the top of a new part.
func (w *Writer) add(heading, line string) {
	hash := fnv.New64a()
	_, _ = hash.Write([]byte(heading + line)) // a hash never fails
	w.Fingerprint += Fingerprint(hash.Sum64())
	size := len(line) + len("\r\n")
	if size > w.room {
		w.parts, w.room = append(w.parts, nil), largestPart
		if heading != "" {
			w.parts[len(w.parts)-1] = []string{heading}
		}
	}
	last := &w.parts[len(w.parts)-1]
	*last, w.room = append(*last, line), w.room-size
}

// Parts counts the files that are needed, which is 0 if nothing was added.
func (w *Writer) Parts() int { return len(w.parts) }

// Text returns one of the files, counted from 1.
func (w *Writer) Text(part int) string {
	lines := slices.Concat([]string{fmt.Sprint(partWord, " ", part, "/", len(w.parts))}, w.parts[part-1])
	return format().Text(append(lines, sumWord+" "+checksum(lines)), linefile.Leftovers{})
}

func checksum(lines []string) string {
	return fmt.Sprintf("%08x", crc32.ChecksumIEEE([]byte(strings.Join(lines, "\n"))))
}
