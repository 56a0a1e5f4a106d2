// Package setup is the screen that chooses the opponent, the house rules and the names.
// Its rows follow from the parameters that the engine declares.
package setup

import (
	"cmp"
	"slices"
	"strconv"

	"lastone/engine"
	"lastone/internal/games"
	"lastone/internal/games/game"
	"lastone/internal/gfx/geom"
	"lastone/internal/lang"
	"lastone/internal/library"
	"lastone/internal/places"
	"lastone/internal/progress"
	"lastone/internal/robots"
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
	startID input.ID    = "start"
	nameIDs ui.IDSeries = "name-"
)

// A Device knows its players, and the games of the one who is playing.
type Device interface {
	Index() *library.Index
	Player() progress.Player
	Players() []progress.Player
}

// Screen implements screen.Scene.
type Screen struct {
	Linked bool // a link or a command opened it

	shell     *screen.Shell
	starter   *starter.Starter
	game      game.Game
	rules     engine.Rules // its Names only count the people, since the editors hold them
	names     [engine.MaxPlayers]ui.Editor
	series    bool
	seated    progress.Seating // a seat's player stands in for its editor
	hintsFor  engine.SeatChoice
	byLink    bool    // the friend is far away
	showsAll  bool    // all of many players are offered
	device    Device  // nil where nobody is seated
	chosenAge float64 // since a robot was chosen
	typing    *typedNumber
}

// New offers some rules to be changed. If they name those who played last, the players among them have their seats again.
func New(shell *screen.Shell, starter *starter.Starter, device Device, rules engine.Rules) *Screen {
	s := &Screen{shell: shell, starter: starter, game: games.Of(rules.Game), rules: rules}
	s.device, s.chosenAge = device, robots.GestureTime
	if last := shell.Settings(); device != nil && slices.Equal(rules.Names, last.Setup[rules.Game].Names) {
		s.seated = last.Seats[rules.Game].Players
	}
	for i := range s.names {
		s.names[i].Limit = usertext.NameLength
		if i < len(rules.Names) && s.seated[i] == "" && rules.Names[i] != usertext.DefaultName(i) &&
			rules.Names[i] != s.defaultName(i) {
			s.names[i].Set(rules.Names[i])
		}
	}
	if len(rules.Names) == 0 || len(rules.Names) == 1 && !rules.HasComputer() {
		s.rules.Names = make([]string, engine.MinPlayers)
	}
	return s
}

// FromMenu is New, but gives a robot to someone who has the device alone and has never set this game up.
func FromMenu(shell *screen.Shell, starter *starter.Starter, device Device, rules engine.Rules) *Screen {
	if isDefaultWithoutRobot(rules) && len(device.Players()) == 1 && !shell.Settings().Seats[rules.Game].NoRobot {
		games.Of(rules.Game).Form.Alone(&rules)
	}
	return New(shell, starter, device, rules)
}

// isDefaultWithoutRobot reports whether some rules are the defaults of a game that seats no robot by itself.
func isDefaultWithoutRobot(rules engine.Rules) bool {
	classic := engine.DefaultRules(rules.Game)
	differs := func(p engine.Parameter) bool { return p.Applies(rules) && p.Text(rules) != p.Text(classic) }
	return games.Of(rules.Game).Form.Alone != nil && !slices.ContainsFunc(rules.Game.Parameters(), differs)
}

// Reopen returns the screen that a bookmark was made of.
func Reopen(shell *screen.Shell, starter *starter.Starter, device Device, b screen.Bookmark) *Screen {
	rules := b.Rules()
	rules.Names = b.Values["name"]
	s := New(shell, starter, device, rules)
	s.rules.Names = make([]string, b.Number("people", 1, engine.MaxPlayers))
	if s.rules.IsParty() { // whose bookmark has no level
		s.rules.Level = engine.Human
	}
	s.Linked, s.series = b.Values.Get("linked") == "true", b.Values.Get("series") == "true"
	s.byLink = b.Values.Get("far") == "true" && s.game.Form.ByLink
	s.hintsFor, s.seated = engine.SeatChoice(b.Number("hints-for", 0, engine.MinPlayers)), progress.Seating{}
	for seat, id := range b.Values["seated"] {
		s.seated.Seat(engine.Seat(seat), progress.PlayerID(id))
	}
	return s
}

// Bookmark implements screen.Bookmarker.
func (s *Screen) Bookmark() screen.Bookmark {
	b := Kind.Bookmark().WithRules(s.rules).WithNumber("people", len(s.rules.Names)).
		With("linked", strconv.FormatBool(s.Linked)).With("series", strconv.FormatBool(s.series)).
		With("far", strconv.FormatBool(s.byLink)).WithNumber("hints-for", int(s.hintsFor))
	for i := range s.names {
		b = b.With("name", s.names[i].Text()).With("seated", string(s.seated[i]))
	}
	return b
}

func (s *Screen) defaultName(seat int) string {
	if len(s.rules.Names) == 1 {
		return engine.SoloName
	}
	return usertext.DefaultName(seat)
}

// placeholder says who has a seat that is left blank, in the reader's language.
func (s *Screen) placeholder(seat int) lang.Text {
	if player, assumed := s.assumedAt(seat); assumed {
		return lang.Raw(player.Name)
	}
	if len(s.rules.Names) == 1 {
		return lang.Reader()
	}
	return talk.DefaultName(seat)
}

// HouseRules are the rules as they stand.
func (s *Screen) HouseRules() engine.Rules {
	var texts []string
	for i := range s.rules.Names {
		player, _ := s.playerAt(i)
		assumed, _ := s.assumedAt(i)
		text := cmp.Or(player.Name, assumed.Name, usertext.Clean(s.names[i].Text()), s.defaultName(i))
		texts = append(texts, usertext.Shorten(text, usertext.NameLength))
	}
	rules := s.rules
	rules.Names, _ = usertext.Names(texts) // only length is an error, and Validate would then tell of no players
	if rules.IsParty() {
		s.game.Form.Party.Settle(&rules)
	}
	return rules
}

// twoPeople reports whether the table is one at which a series can be played.
func (s *Screen) twoPeople() bool {
	return !s.byLink && !s.rules.HasComputer() && len(s.rules.Names) == 2
}

// invite begins a game by link, which its sender starts. It passes on no name that is typed or seated here.
func (s *Screen) invite(rules engine.Rules) {
	players := s.parameter("players")
	players.Set(&rules, 0)
	players.Set(&rules, engine.MinPlayers)
	s.parameter(s.game.Form.Seat).Set(&rules, int(engine.You))
	s.shell.Open.PlayByLink(rules)
}

func (s *Screen) start() {
	rules := s.HouseRules()
	if err := rules.Validate(); err != nil {
		s.shell.Refuse(startID)
		s.shell.Tell(talk.Trouble(err))
		return
	}
	if s.byLink {
		s.invite(rules)
		return
	}
	origin, notes := library.Origin{Series: library.Series{On: s.series && s.twoPeople()}}, engine.Notes{}
	seats := settings.Seats{Players: s.seating(), NoRobot: isDefaultWithoutRobot(rules)}
	for seat := range rules.Names {
		if player, assumed := s.assumedAt(seat); assumed {
			seats.Players[seat] = player.ID
		}
	}
	if rules.KeepsNames() {
		origin.Seated = seats.Players
	}
	if s.offersHandicap() {
		notes.HintsFor = s.hintsFor
	}
	begun := s.starter.BeginSeated(rules, origin, notes)
	if begun {
		s.shell.ChangeSettings(func(saved *settings.Settings) { saved.Setup[rules.Game], saved.Seats[rules.Game] = rules, seats })
	}
}

func (s *Screen) startButton(f *ui.Frame) []ui.Button {
	start := ui.Button{
		ID: startID, Label: lang.T("setup.start"), Command: input.Confirm, Default: true, Eager: true, Do: s.start,
	}
	if nameIDs.Number(f.State.Focus) > 0 { // where Enter only moves on
		start.Command = input.None
	}
	return []ui.Button{start}
}

func (s *Screen) layout(leave ui.Button) screen.Layout {
	return screen.Layout{
		Background: s.game.Background, Title: s.game.Title, Subtitle: s.game.Voice(s.rules).Goal(),
		Actions: []ui.Button{leave, s.shell.RulesAction()},
	}
}

// Update implements screen.Scene.
func (s *Screen) Update(elapsed float64) bool {
	gesturing := s.chosenAge < robots.GestureTime
	s.chosenAge += elapsed
	return gesturing
}

// View implements screen.Scene.
func (s *Screen) View(f *ui.Frame) {
	c := s.layout(s.shell.MenuAction())
	if len(s.game.Form.Levels) > 3 {
		c.Width = 1120
	}
	front, rest := s.parameters()
	buttons, more := s.startButton(f), ui.Button{ID: "numbers", Label: lang.T("setup.more"), Do: s.OpenNumbers}
	if len(rest) > 0 && s.compact(f) {
		buttons = append(buttons, more)
	}
	s.shell.Page(f, c, buttons, func(column *ui.Column) {
		// Where the first rows are names, which may be many, the twists come first.
		namesFirst := !engine.DefaultRules(s.rules.Game).HasComputer()
		if namesFirst {
			s.twistCards(f, column)
		}
		s.rows(f, column, front)
		if s.twoPeople() {
			f.Switch(s.nextRow(f, column), "series", lang.T("setup.series"), s.series, func(on bool) { s.series = on })
		}
		if s.offersHandicap() {
			s.hintsRow(f, column)
		}
		if !namesFirst {
			s.twistCards(f, column)
		}
		if len(rest) > 0 && !s.compact(f) {
			f.Choice(s.nextRow(f, column), more, lang.Text{})
		}
	})
}

// compact reports whether everything is drawn lower, so that a laptop shows the seats and the cards without scrolling.
func (s *Screen) compact(f *ui.Frame) bool {
	const roomForAll = 900
	return f.Roomy() && f.Safe.H < roomForAll && len(s.companies()) > 0 && (s.rules.IsParty() || s.twoPeople())
}

func (s *Screen) nextRow(f *ui.Frame, column *ui.Column) geom.Rect {
	if s.compact(f) {
		return column.Next(ui.Target + 2)
	}
	return column.Next(f.RowHeight())
}

// numbersPage is the second page, with the numbers and any places that have been won.
type numbersPage struct {
	*Screen
	won    []places.Place
	chosen places.Place
}

// NumbersKind is the kind of the second page's bookmark.
const NumbersKind screen.Kind = "numbers"

// OpenNumbers shows the second page.
func (s *Screen) OpenNumbers() {
	s.shell.Push(&numbersPage{s, s.shell.Prizes.Won(), s.shell.Prizes.Chosen()})
}

func (*numbersPage) Bookmark() screen.Bookmark { return NumbersKind.Bookmark() }

func (m *numbersPage) View(f *ui.Frame) {
	start := m.startButton(f)
	start[0].Default = false // whoever came here came for the rows
	m.shell.Page(f, m.layout(m.shell.BackAction()), start, func(column *ui.Column) {
		_, rest := m.parameters()
		m.rows(f, column, rest)
		m.placeCards(f, column)
	})
}
