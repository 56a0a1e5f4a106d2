//go:build !js

package terminal

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"slices"
	"strings"

	"lastone/internal/backup"
	"lastone/internal/classroom"
	"lastone/internal/lang"
	"lastone/internal/linefile"
	"lastone/internal/options"
	"lastone/internal/unpack"
)

// reportFiles prints what the files hold. One without a hand-in fails the command, but does not hold back the others.
func (c *Console) reportFiles(o options.Options) error {
	var found []classroom.Found
	var titled []classroom.Task
	var complaints []string
	for _, file := range o.Files {
		text, err := readUpTo(file, unpack.MaxSize+1)
		if err == nil {
			text, err = unpack.Text(text)
		}
		var more []classroom.Found
		var tasks []classroom.Task
		if err == nil {
			more, tasks, err = findHandIns(text)
		}
		if failed, ok := errors.AsType[*fs.PathError](err); ok {
			err = failed.Err
		}
		if err != nil {
			return fmt.Errorf("cannot read %.200q: %w", file, err)
		}
		switch {
		case len(more) == 0 && !backup.IsIn(text) && classroom.Sniff(text) == classroom.TaskCode:
			complaints = append(complaints, fmt.Sprintf("there is no hand-in in %.200q, only a task's link", file))
		case len(more) == 0:
			complaints = append(complaints, fmt.Sprintf("there is no hand-in in %.200q", file))
		case !slices.ContainsFunc(more, func(f classroom.Found) bool { return f.Err == nil }):
			complaints = append(complaints, fmt.Sprintf("no hand-in in %.200q can be read: %v", file, more[0].Err))
		}
		found, titled = append(found, more...), append(titled, tasks...)
	}
	err := c.Report(classroom.Reports(titled, found, lang.English()), o.CSV)
	if err != nil || complaints == nil {
		return err
	}
	return errors.New(strings.Join(complaints, "; "))
}

// findHandIns reads a text's hand-ins and tasks. If it holds a teacher's file, that must be whole.
func findHandIns(text string) (found []classroom.Found, tasks []classroom.Task, err error) {
	file, err := backup.Parse(text)
	if errors.Is(err, linefile.ErrForeign) {
		file = &backup.File{Beside: text}
	} else if err != nil {
		return nil, nil, err
	}
	for _, report := range file.Reports {
		if report.Task.Title != "" { // a phone's file must not hide the title in a laptop's
			tasks = append(tasks, report.Task)
		}
		for _, stored := range report.HandIns {
			found = append(found, classroom.Restore(stored)...)
		}
	}
	loose, err := classroom.Find(file.Beside)
	return append(found, loose...), append(tasks, classroom.FindTasks(file.Beside)...), err
}

func readUpTo(name string, size int64) (string, error) {
	file, err := os.Open(name)
	if err != nil {
		return "", err
	}
	defer func() { _ = file.Close() }()
	data, err := io.ReadAll(io.LimitReader(file, size))
	return string(data), err
}
