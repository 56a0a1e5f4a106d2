package records

import (
	"strings"

	"lastone/internal/classroom"
	"lastone/internal/lang"
	"lastone/internal/share"
	"lastone/internal/talk"
	"lastone/internal/turns"
	"lastone/internal/ui"
	"lastone/scenes/internal/screen"
)

// CodeKind is the kind of the bookmark of the prompt that opens a code.
const CodeKind screen.Kind = "open-code"

// codePrompt asks for the code or link of a game, a task or a hand-in.
type codePrompt struct{ screen.Prompt }

// AskForCode opens the prompt with some text in it. What pickFile gives arrives as a dropped file does.
func AskForCode(shell *screen.Shell, pickFile func(), typed string) {
	prompt := &codePrompt{screen.Prompt{
		Shell: shell, Title: lang.T("records.open"), Label: lang.T("records.paste"),
		Others: []ui.Button{{ID: "file", Label: lang.T("players.open"), Do: pickFile}},
	}}
	prompt.Accept = prompt.open
	prompt.Editor.Set(typed)
	shell.Push(prompt)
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

// open opens whatever a code stands for, or says what is wrong with it.
func (p *codePrompt) open(text string) (trouble lang.Text) {
	if strings.TrimSpace(text) == "" {
		return lang.T("records.nothing-pasted")
	}
	switch classroom.Sniff(text) {
	case classroom.TaskCode:
		return p.Shell.Open.TaskLink(text)
	case classroom.HandInCode:
		p.Shell.Open.HandIns(text)
		return lang.Text{}
	}
	match, err := share.ParseShared(text)
	if err != nil && turns.IsIn(text) {
		p.Shell.Open.TurnLink(text)
		return lang.Text{}
	}
	if err != nil {
		return talk.Trouble(err)
	}
	p.Shell.Open.Shared(match)
	return lang.Text{}
}
