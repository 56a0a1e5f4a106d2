package scenes

import (
	"strings"

	"lastone/engine"
	"lastone/internal/terminal"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
)

// sharePage shows a game's code or link, which it has copied, and saves the game as a file.
type sharePage struct {
	still
	app   *app
	match *engine.Match
	link  string
}

func (a *app) shareAction(match *engine.Match) ui.Button {
	return ui.Button{ID: "share", Label: "Share", Command: input.Share, Copies: true, Do: func() {
		s := &sharePage{app: a, match: match.Fork(match.Len()), link: a.host.Link(match.Code())}
		a.host.Copy(s.link)
		a.push(s)
	}}
}

func (s *sharePage) view(f *ui.Frame) {
	const longestShown = 600
	a, game := s.app, s.match.Rules().Game
	what, use := "code", "To watch it, paste it into Last One, or run: lastone replay CODE"
	if strings.Contains(s.link, "://") {
		what, use = "link", "Anyone who opens it can watch this game, or play on from it."
	}
	a.page(f, chrome{cloth: clothOf(game), title: "Share", actions: []ui.Button{a.backAction("Back")}}, nil, func(column *ui.Column) {
		row := func(b ui.Button) { f.Choice(column.Next(f.RowHeight()), b, "") }
		name := "lastone-" + game.String()
		row(ui.Button{ID: "copy", Label: "Copy the " + what, Command: input.Share, Copies: true, Do: func() { a.host.Copy(s.link) }})
		row(ui.Button{ID: "record", Label: "Save as a record", Do: func() { a.host.SaveFile(name+".txt", s.match.Record()) }})
		row(ui.Button{ID: "transcript", Label: "Save as a transcript", Do: func() { a.host.SaveFile(name+"-transcript.txt", terminal.Transcript(s.match)) }})
		shown := s.link
		if len(shown) > longestShown {
			shown = "It is too long to show. Copy it, or save the record."
		}
		textPanel(f, column, "This game's "+what, shown, use)
	})
}
