package report

import (
	"slices"
	"strings"
	"time"
	"unicode"

	"lastone/internal/classroom"
)

// fileStem keeps only the letters and digits of a task's title, which every system allows in a name.
func fileStem(kind string, task classroom.Task, today time.Time) string {
	words := strings.FieldsFunc(task.Title, func(c rune) bool { return !unicode.In(c, unicode.L, unicode.M, unicode.N) })
	return strings.Join(slices.Concat([]string{"lastone", kind}, words, []string{today.Format(time.DateOnly)}), "-")
}

// backupText is a task and some stored hand-ins as text that Add hand-ins reads into the same report again.
func backupText(task classroom.Task, texts []string) string {
	lines := []string{task.Code()}
	for _, text := range texts {
		code, context, _ := strings.Cut(text, "\n")
		if context != "" {
			code = context + ": " + code
		}
		lines = append(lines, code)
	}
	return strings.Join(lines, "\n") + "\n"
}

func saveBackup(device Device, task classroom.Task, texts []string) {
	device.SaveFile(fileStem("hand-ins", task, device.Today())+".txt", backupText(task, texts))
}
