package scenes

import (
	"errors"

	"lastone/internal/backup"
	"lastone/internal/linefile"
	"lastone/internal/options"
	"lastone/scenes/internal/grownup"
	"lastone/scenes/internal/screen"
	"lastone/scenes/internal/teachersfile"
)

func (nav *navigator) TeachersFile() { nav.showTeachersFile(nil) }

// showTeachersFile merges files only once the grown-up's code is given or chosen, so no class list lies unguarded.
func (nav *navigator) showTeachersFile(files []*backup.File) {
	nav.unopened = files
	nav.behindCode(teachersfile.Kind.Bookmark(), func() {
		shown, open := screen.Find[*teachersfile.Screen](nav.shell.Stack)
		if !open {
			shown = teachersfile.New(nav.shell, nav.library, nav.host)
			nav.shell.Push(shown)
		} else if nav.shell.Top() != shown {
			nav.shell.BackTo(shown)
		}
		for _, file := range files {
			shown.Open(file)
		}
		nav.unopened = nil
	})
}

// openTeachersFile opens a text that is unpacked already, and reports whether it was meant as a teacher's file.
// One that is refused counts, so that what is left of it is never read as loose hand-ins.
func (nav *navigator) openTeachersFile(name, text string) bool {
	file, err := backup.Parse(text)
	if errors.Is(err, linefile.ErrForeign) {
		return false
	}
	nav.shell.NewInput()
	switch {
	case nav.currentTask() != nil:
		nav.refuseDuringTask()
	case err != nil:
		nav.reject(name, teachersfile.Refusal(err))
	case !nav.library.Chosen():
		if nav.waiting != nil && backup.IsIn(nav.waiting.Options.Source) {
			text = nav.waiting.Options.Source + "\n" + text
		}
		nav.openStart(Start{Options: options.Options{Command: options.HandIn, Source: text}})
	default:
		var earlier []*backup.File
		if keypad, asking := screen.Find[*grownup.ReportKeypad](nav.shell.Stack); asking {
			if keypad.Bookmark().Kind == teachersfile.Kind {
				earlier = nav.unopened
			}
			nav.shell.Close(keypad)
		}
		nav.showTeachersFile(append(earlier, file))
	}
	return true
}

// fileSaved is told the name of a file that the host has saved.
func (nav *navigator) fileSaved(name string) {
	if shown, open := screen.Find[*teachersfile.Screen](nav.shell.Stack); open {
		shown.Saved(name)
	}
}
