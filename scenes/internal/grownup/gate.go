// Package grownup has the screens on which the grown-up's code is chosen and asked for.
package grownup

import (
	"time"

	"lastone/internal/lang"
	"lastone/internal/library"
	"lastone/internal/lock"
	"lastone/internal/ui"
	"lastone/scenes/internal/screen"
)

// A Gate stands before whatever is not for classmates. It remembers no answer, so each opening asks again.
type Gate struct {
	Shell   *screen.Shell
	Library *library.Library
	Today   func() time.Time
}

// OpenReport calls open once the code has been given. If there is no code yet, it has one chosen or skipped first.
// While it asks, the report's bookmark stands in the browser's history, so that a reload asks again.
func (g Gate) OpenReport(report screen.Bookmark, open func()) {
	switch current := g.Library.Lock(); {
	case current.HasCode():
		g.Shell.Push(&ReportKeypad{g.asking(open), report})
	case g.skipped(current):
		open()
	default:
		// Another window may choose a code meanwhile, and this one must not replace it.
		unlessChosen := func(then func()) {
			if g.Library.Lock().HasCode() {
				g.OpenReport(report, open)
				return
			}
			then()
			open()
		}
		pad := g.choosing(func(code lock.Code) { unlessChosen(func() { g.Library.SetCode(code) }) })
		if g.Library.CanSkipCode() {
			pad.other = &ui.Button{ID: "skip", Label: lang.T("grownup.skip"), Do: func() {
				g.Shell.Back()
				unlessChosen(g.Library.SkipCode)
			}}
		}
		g.Shell.Push(&ReportKeypad{pad, report})
	}
}

// skipped reports whether Only I use this device still holds. With a class there, a task done as a pupil ends it too.
func (g Gate) skipped(current lock.Lock) bool {
	return current.Skipped(g.Library.Players()) && (len(g.Library.Classes()) == 0 || g.Library.CanSkipCode())
}

// BeforeSharing calls share, which may name someone else on the device. If a class lies open there, it has a code
// chosen first, since afterwards that would fall to whoever came next.
func (g Gate) BeforeSharing(share func()) {
	if len(g.Library.Classes()) == 0 || !g.skipped(g.Library.Lock()) {
		share()
		return
	}
	pad := g.choosing(func(code lock.Code) {
		if !g.Library.Lock().HasCode() { // another window may have chosen one meanwhile
			g.Library.SetCode(code)
		}
		share()
	})
	pad.prompt = lang.T("grownup.before-sharing")
	g.Shell.Push(pad)
}

// Confirm calls do once the code has been given, or at once if there is none.
func (g Gate) Confirm(do func()) {
	if g.Library.Lock().HasCode() {
		g.Shell.Push(g.asking(do))
	} else {
		do()
	}
}

// ChangeCode has a new code chosen, after asking for any old one.
func (g Gate) ChangeCode() {
	g.Confirm(func() {
		g.Shell.Push(g.choosing(func(code lock.Code) {
			g.Library.SetCode(code)
			g.Shell.Tell(lang.T("grownup.chosen"))
		}))
	})
}

func (g Gate) asking(opened func()) *Keypad {
	pad := &Keypad{shell: g.Shell, prompt: lang.T("grownup.ask")}
	pad.other = &ui.Button{ID: "forgot", Label: lang.T("grownup.forgot"), Do: g.askToForget}
	pad.entered = func(code lock.Code) {
		opens := g.Library.TryCode(code, g.Today())
		switch {
		case opens:
			g.Shell.Back()
			opened()
		case g.Library.Lock().Waits(g.Today()):
			pad.refuse(lang.T("grownup.wait"))
		default:
			pad.refuse(lang.T("grownup.wrong"))
		}
	}
	return pad
}

// choosing asks for a new code twice, since a slip would lock its owner out.
func (g Gate) choosing(chosen func(lock.Code)) *Keypad {
	pad := &Keypad{shell: g.Shell, prompt: lang.T("grownup.choose")}
	var first lock.Code
	pad.entered = func(code lock.Code) {
		switch first {
		case "":
			first = code
			pad.ask(lang.T("grownup.again"))
		case code:
			g.Shell.Back()
			chosen(code)
		default:
			first = ""
			pad.refuse(lang.T("grownup.differ"))
		}
	}
	return pad
}

func (g Gate) askToForget() {
	g.Shell.Push(&screen.Question{
		Shell: g.Shell, Title: lang.T("grownup.forget-title"), Verb: lang.T("grownup.forget-verb"),
		Text: lang.T("grownup.forget-text"),
		Agreed: func() {
			g.Shell.Back()
			forgotten := g.Library.ForgetCode()
			if forgotten {
				g.Shell.Tell(lang.T("grownup.forgotten"))
			}
		},
	})
}

// A ReportKeypad is the keypad that stands before a report.
type ReportKeypad struct {
	*Keypad
	report screen.Bookmark
}

// Bookmark implements screen.Bookmarker.
func (k *ReportKeypad) Bookmark() screen.Bookmark { return k.report }
