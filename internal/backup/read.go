package backup

import (
	"fmt"
	"net/url"
	"strconv"
	"strings"
	"time"

	"lastone/internal/classbook"
	"lastone/internal/classroom"
	"lastone/internal/linefile"
)

// Why a teacher's file is refused, besides linefile.ErrNewer.
const (
	ErrCutOff  linefile.Refusal = "the teacher's file is cut off"
	ErrDamaged linefile.Refusal = "the teacher's file is damaged: something in it is changed or missing"
)

// IsIn reports whether a text holds any of a teacher's file, though it be cut or its lines run together.
// The file's name does not count.
func IsIn(text string) bool {
	for _, rest, found := strings.Cut(text, format().Word); found; _, rest, found = strings.Cut(rest, format().Word) {
		version := strings.TrimLeft(rest, " \t\u00a0")
		if len(version) < len(rest) && version != "" && '1' <= version[0] && version[0] <= '9' {
			return true
		}
	}
	return strings.Contains(text, handInWord) || strings.Contains(text, sumWord)
}

// Parse reads all the teacher's files in what unpack.Text gave, wholly or not at all. It gives linefile.ErrForeign
// only if there is no piece of one.
func Parse(text string) (*File, error) {
	if !IsIn(text) {
		return nil, linefile.ErrForeign
	}
	file := &File{}
	var beside strings.Builder
	var inside []string
	for line := range strings.Lines(strings.ReplaceAll(strings.ReplaceAll(text, "\r", "\n"), "\u00a0", " ")) {
		word, value := linefile.CutWord(strings.TrimLeft(line, "> \ufeff")) // a reply quotes each line
		version, notNumber := strconv.Atoi(value)
		switch isHeading := word == format().Word && notNumber == nil; {
		case isHeading && inside != nil:
			return nil, ErrCutOff
		case isHeading && version > format().Version:
			return nil, linefile.ErrNewer
		case isHeading && version >= firstVersion:
			inside = []string{}
		case inside == nil:
			beside.WriteString(line)
		case word == "end" && value == "":
			if err := file.addPart(inside); err != nil {
				return nil, err
			}
			inside = nil
		case word != "":
			inside = append(inside, word+" "+value)
		}
	}
	file.Beside = beside.String()
	switch {
	case inside != nil:
		return nil, ErrCutOff
	case file.Parts == nil || IsIn(file.Beside):
		return nil, ErrDamaged
	}
	return file, nil
}

// addPart takes the lines between a heading and its end.
func (f *File) addPart(lines []string) error {
	last := len(lines) - 1
	if last < 1 || lines[last] != sumWord+" "+checksum(lines[:last]) {
		return ErrDamaged
	}
	var part Part
	_, err := fmt.Sscanf(lines[0], partWord+" %d/%d", &part.Number, &part.Of)
	if err != nil || part.Number < 1 || part.Number > part.Of {
		return ErrDamaged
	}
	f.Parts = append(f.Parts, part)
	earlier := len(f.Reports)
	for _, line := range lines[1:last] {
		word, escaped, _ := strings.Cut(line, " ")
		value, err := url.QueryUnescape(escaped)
		if err != nil || word == handInWord && len(f.Reports) == earlier {
			return ErrDamaged
		}
		if err := f.add(word, value); err != nil {
			return err
		}
	}
	return nil
}

// add takes a line that passed the checksum, so one that it cannot read was written by a newer release.
func (f *File) add(word, value string) error {
	switch word {
	case classWord:
		class, err := classbook.ParseClass(value)
		if err != nil {
			return linefile.ErrNewer
		}
		f.Classes = append(f.Classes, class)
	case taskWord:
		code, day, dated := strings.Cut(value, " ")
		task, err := classroom.ParseTask(code)
		set, badDay := time.Parse(time.DateOnly, day)
		if err != nil || dated && badDay != nil {
			return linefile.ErrNewer
		}
		f.Reports = append(f.Reports, Report{Task: task, Set: set})
	case handInWord:
		report := &f.Reports[len(f.Reports)-1]
		report.HandIns = append(report.HandIns, value)
	default:
		return linefile.ErrNewer
	}
	return nil
}
