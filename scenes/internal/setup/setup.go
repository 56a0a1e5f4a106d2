// Package setup is the screen that chooses the opponent, the house rules and the names.
// Its rows follow from the parameters that the engine declares.
package setup

import (
	"cmp"
	"strconv"

	"lastone/engine"
	"lastone/internal/games"
	"lastone/internal/games/game"
	"lastone/internal/gfx/geom"
	"lastone/internal/lang"
	"lastone/internal/settings"
	"lastone/internal/talk"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
	"lastone/internal/usertext"
	"lastone/scenes/internal/screen"
	"lastone/scenes/internal/starter"
)

// Kind is the kind of its bookmark.
const Kind screen.Kind = "setup"

const (
	startID input.ID  = "start"
	nameIDs ui.Series = "name-"
)

// Screen implements screen.Scene.
type Screen struct {
	screen.Still
	Linked bool // a link or a command opened it

	shell   *screen.Shell
	starter *starter.Starter
	game    game.Game
	rules   engine.Rules // but for Names, which the editors hold
	seats   int
	names   [engine.MaxPlayers]ui.Editor
	typing  *typedNumber
}

// New offers some rules to be changed.
func New(shell *screen.Shell, starter *starter.Starter, rules engine.Rules) *Screen {
	s := &Screen{shell: shell, starter: starter, game: games.Of(rules.Game), rules: rules}
	s.seats = max(len(rules.Names), engine.MinPlayers)
	for i := range s.names {
		s.names[i].Limit = usertext.NameLength
		if i < len(rules.Names) && rules.Names[i] != usertext.DefaultName(i) && rules.Names[i] != s.defaultName(i) {
			s.names[i].Set(rules.Names[i])
		}
	}
	return s
}

// Reopen returns the screen that a bookmark was made of.
func Reopen(shell *screen.Shell, starter *starter.Starter, b screen.Bookmark) *Screen {
	kind, _ := engine.ParseGame(b.Facts.Get("game"))
	rules, seats := engine.Rules{Game: kind, Names: b.Facts["name"]}, engine.MinPlayers
	for _, p := range kind.Parameters() {
		if n := b.Number(p.Word, p.Low, p.High); p.IsNames() {
			seats = n
		} else {
			p.Set(&rules, n)
		}
	}
	s := New(shell, starter, rules)
	s.seats, s.Linked = seats, b.Facts.Get("linked") == "true"
	return s
}

// Bookmark implements screen.Landmark.
func (s *Screen) Bookmark() screen.Bookmark {
	b := Kind.Mark().With("game", s.rules.Game.String()).With("linked", strconv.FormatBool(s.Linked))
	rules := s.HouseRules()
	for _, p := range s.rules.Game.Parameters() {
		b = b.WithNumber(p.Word, p.Get(rules))
	}
	for i := range s.names {
		b = b.With("name", s.names[i].Text())
	}
	return b
}

func (s *Screen) defaultName(seat int) string { return s.shell.Words.Say(talk.DefaultName(seat)) }

// HouseRules are the rules as they stand.
func (s *Screen) HouseRules() engine.Rules {
	var texts []string
	for i := range s.seats {
		text := cmp.Or(usertext.Clean(s.names[i].Text()), s.defaultName(i))
		texts = append(texts, usertext.Shorten(text, usertext.NameLength))
	}
	rules := s.rules
	rules.Names, _ = usertext.Names(texts) // only length is an error, and Validate would then tell of no players
	return rules
}

func (s *Screen) start() {
	rules := s.HouseRules()
	if err := rules.Validate(); err != nil {
		s.shell.Refuse(startID)
		s.shell.Tell(talk.Trouble(err))
	} else if s.starter.Begin(rules) {
		s.shell.Change(func(saved *settings.Settings) { saved.Setup[rules.Game] = rules })
	}
}

// View implements screen.Scene.
func (s *Screen) View(f *ui.Frame) {
	c := screen.Chrome{Cloth: s.game.Cloth, Title: s.game.Title, Subtitle: s.game.Voice(s.rules).Goal()}
	c.Actions = []ui.Button{s.shell.MenuAction(), s.shell.RulesAction()}
	s.shell.Surround(f, c, func(area geom.Rect) {
		if area = area.Within(f.Pick(1080, 640, 640), area.H); f.Roomy() {
			card := area.CutLeft(area.W*0.38, 28)
			f.Panel(card)
			card = card.Inset(12, 12)
			f.Paragraph(card.CutBottom(56, 6), s.game.Tagline, ui.Type{Size: 22, Align: ui.Centre})
			s.game.DrawPoster(f, card, s.rules)
		}
		start := ui.Button{ID: startID, Label: lang.T("setup.start"), Command: input.Confirm, Eager: true, Do: s.start}
		if nameIDs.Number(f.State.Focus) > 0 { // where Enter only moves on
			start.Command = input.None
		}
		drawButtons := f.ButtonRow(&area, []ui.Button{start})
		f.Scrolled(area, func(column *ui.Column) { s.rows(f, column) })
		drawButtons()
	})
}
