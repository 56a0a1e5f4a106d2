package records

import (
	"strings"

	"lastone/internal/classroom"
	"lastone/internal/lang"
	"lastone/internal/share"
	"lastone/internal/talk"
	"lastone/internal/turns"
	"lastone/scenes/internal/screen"
)

// CodeKind is the kind of the bookmark of the prompt that opens a code.
const CodeKind screen.Kind = "open-code"

// codePrompt asks for the code or link of a game, a task or a hand-in.
type codePrompt struct{ screen.Prompt }

func (r *Screen) askForCode(typed string) {
	prompt := &codePrompt{screen.Prompt{
		Shell: r.shell, Title: lang.T("records.open-title"), Label: lang.T("records.paste"), Accept: r.openCode,
	}}
	prompt.Editor.Set(typed)
	r.shell.Push(prompt)
}

// Bookmark implements screen.Bookmarker. It keeps as much as a person would type. It keeps no hand-in, which the next
// child at the device could otherwise find in the browser's history.
func (p *codePrompt) Bookmark() screen.Bookmark {
	const longestTyped = 200
	typed := p.Editor.Text()
	if len(typed) > longestTyped || classroom.Sniff(typed) == classroom.HandInCode {
		return CodeKind.Bookmark()
	}
	return CodeKind.Bookmark().With("typed", typed)
}

// ReopenCodePrompt opens the prompt with the text that a bookmark holds. It always succeeds.
func (r *Screen) ReopenCodePrompt(b screen.Bookmark) bool {
	r.askForCode(b.Values.Get("typed"))
	return true
}

// openCode opens whatever a code stands for, or says what is wrong with it.
func (r *Screen) openCode(text string) (trouble lang.Text) {
	if strings.TrimSpace(text) == "" {
		return lang.T("records.nothing-pasted")
	}
	switch classroom.Sniff(text) {
	case classroom.TaskCode:
		return r.shell.Open.TaskLink(text)
	case classroom.HandInCode:
		r.shell.Open.HandIns(text)
		return lang.Text{}
	}
	match, err := share.ParseShared(text)
	if err != nil && turns.IsIn(text) {
		r.shell.Open.TurnLink(text)
		return lang.Text{}
	}
	if err != nil {
		return talk.Trouble(err)
	}
	r.shell.Open.Shared(match)
	return lang.Text{}
}
