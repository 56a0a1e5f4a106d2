package scenes

import (
	"fmt"
	"strconv"
	"strings"

	"lastone/engine"
	"lastone/internal/gfx/geom"
	"lastone/internal/settings"
	"lastone/internal/talk"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
	"lastone/internal/usertext"
)

// setup chooses the opponent, the house rules and the names.
type setup struct {
	still
	app   *app
	rules engine.Rules // but for Names, which the editors hold
	seats int
	names [engine.MaxPlayers]ui.Editor

	linked bool // a link or a command opened it
	typing *typedNumber
}

func newSetup(a *app, rules engine.Rules) *setup {
	s := &setup{app: a, rules: rules, seats: max(len(rules.Names), engine.MinPlayers)}
	for i := range s.names {
		s.names[i].Limit = usertext.NameLength
		if i < len(rules.Names) && rules.Names[i] != usertext.DefaultName(i) {
			s.names[i].Set(rules.Names[i])
		}
	}
	return s
}

// chosen is the rules as they stand.
func (s *setup) chosen() engine.Rules {
	var texts []string
	for i := range s.seats {
		texts = append(texts, usertext.Shorten(s.names[i].Text(), usertext.NameLength))
	}
	rules := s.rules
	rules.Names, _ = usertext.Names(texts) // only length is an error, and Validate would then tell of no players
	return rules
}

func (s *setup) start() {
	rules := s.chosen()
	if err := rules.Validate(); err != nil {
		s.app.refuse("start")
		s.app.tell(talk.Capital(err.Error()) + ".")
	} else if s.app.begin(rules) {
		s.app.games.Change(func(saved *settings.Settings) { saved.Setup[rules.Game] = rules })
	}
}

func (s *setup) bookmark() bookmark {
	r := s.rules
	b := mark(setupMark).withNumber("game", int(r.Game)).withNumber("level", int(r.Level)).withNumber("first", int(r.First)).
		withNumber("pile", r.Pile).withNumber("max", r.Max).withNumber("faces", r.Faces).withNumber("start", r.Start).
		withNumber("seats", s.seats).with("linked", strconv.FormatBool(s.linked))
	for i := range s.names {
		b = b.with("name", s.names[i].Text())
	}
	return b
}

func reopenSetup(a *app, b bookmark) *setup {
	s := newSetup(a, engine.Rules{
		Game: engine.Game(b.number("game", 0, int(engine.Bomb))), Level: engine.Level(b.number("level", 0, int(engine.Human))),
		First: engine.Seat(b.number("first", 0, 1)), Pile: b.number("pile", engine.MinPile, engine.MaxPile),
		Max: b.number("max", engine.MinMax, engine.MaxMax), Faces: b.number("faces", engine.MinFaces, engine.MaxFaces),
		Start: b.number("start", engine.MinStart, engine.MaxStart), Names: b.facts["name"],
	})
	s.seats, s.linked = b.number("seats", engine.MinPlayers, engine.MaxPlayers), b.facts.Get("linked") == "true"
	return s
}

func (s *setup) view(f *ui.Frame) {
	a, game := s.app, s.rules.Game
	c := chrome{cloth: clothOf(game), title: talk.Title(game), subtitle: talk.Voice{Rules: s.rules}.Goal(), actions: []ui.Button{a.backAction("Menu"), a.helpAction("Rules")}}
	a.surround(f, c, func(area geom.Rect) {
		area = area.Within(ui.Either(f.Roomy(), 1080.0, 640), area.H)
		if f.Roomy() {
			poster := area.CutLeft(area.W*0.38, 28)
			card := poster.CutTop(poster.H, 0)
			f.Panel(card)
			card = card.Inset(12, 12)
			f.Paragraph(card.CutBottom(56, 6), tagline(game), ui.Type{Size: 22, Align: ui.Centre})
			drawPoster(f, card, game, max(s.rules.Faces, 1))
		}
		naming := strings.HasPrefix(string(f.State.Focus), "name-") // where Enter only moves on
		drawButtons := buttonRow(f, &area, []ui.Button{{ID: "start", Label: "Start", Command: ui.Either(naming, input.None, input.Confirm), Eager: true, Do: s.start}})
		f.Scrolled(area, func(column *ui.Column) {
			if game == engine.Dice {
				s.raceRows(f, column)
			} else {
				s.pileRows(f, column)
			}
		})
		drawButtons()
	})
}

func (s *setup) raceRows(f *ui.Frame, column *ui.Column) {
	s.number(f, column, "faces", "Faces on the die", &s.rules.Faces, engine.MinFaces, engine.MaxFaces)
	s.number(f, column, "players", "Players", &s.seats, engine.MinPlayers, engine.MaxPlayers)
	s.nameRows(f, column)
	s.number(f, column, "points", "Starting points", &s.rules.Start, engine.MinStart, engine.MaxStart)
}

func (s *setup) pileRows(f *ui.Frame, column *ui.Column) {
	rules := &s.rules
	f.Stepper(column.Next(f.RowHeight()), ui.Stepper{
		ID: "level", Label: "Opponent", Value: ui.Either(rules.Level == engine.Human, "A friend", talk.Capital(rules.Level.String())),
		Adjust: func(by int) { rules.Level = cycle(rules.Level, by, engine.Human) },
	})
	if rules.Level == engine.Human {
		s.nameRows(f, column)
	} else {
		textPanel(f, column, "", s.aboutLevel())
	}
	swapSeats := func() { rules.First = 1 - rules.First }
	if s.unbeatable() {
		offer := ui.Either(rules.First == engine.Computer, "Start first instead", "Let it start instead")
		f.Choice(column.Next(f.RowHeight()), ui.Button{ID: "swap", Label: offer, Do: func() {
			swapSeats()
			s.app.top().state.FocusOn("first")
		}}, "")
	}
	first := talk.Voice{Rules: s.chosen()}.Name(rules.First)
	f.Stepper(column.Next(f.RowHeight()), ui.Stepper{ID: "first", Label: "Who starts", Value: first, Elides: !rules.HasComputer(), Adjust: func(int) { swapSeats() }})
	s.number(f, column, "pile", talk.Capital(talk.Piece(rules.Game))+"s", &rules.Pile, engine.MinPile, engine.MaxPile)
	s.number(f, column, "max", "Largest take", &rules.Max, engine.MinMax, engine.MaxMax)
}

// cycle steps through the values from 0 to last, round and round.
func cycle[T ~uint8 | ~int](value T, by int, last T) T {
	return T((int(value) + by + int(last) + 1) % (int(last) + 1))
}

func (s *setup) unbeatable() bool {
	_, firstWins := s.rules.WinningTake(s.rules.Pile)
	return s.rules.Level == engine.Perfect && firstWins == (s.rules.First == engine.Computer)
}

// aboutLevel describes the opponent without giving its rule away.
func (s *setup) aboutLevel() string {
	if s.unbeatable() {
		return "Careful: from this start, Perfect cannot be beaten."
	}
	return [...]string{
		engine.Easy:    "Easy wants you to win.",
		engine.Normal:  "Normal is the classroom computer. It can be beaten.",
		engine.Tricky:  "Tricky starts carelessly and ends sharply.",
		engine.Perfect: "Perfect never slips, but from this start you can beat it.",
	}[s.rules.Level]
}

func (s *setup) nameRows(f *ui.Frame, column *ui.Column) {
	for i := range s.seats {
		row := column.Next(f.RowHeight())
		field := ui.Field{ID: input.ID(fmt.Sprint("name-", i+1)), Label: fmt.Sprint("Name of player ", i+1), Placeholder: usertext.DefaultName(i), Editor: &s.names[i]}
		if i == s.seats-1 {
			field.Do = func() { s.app.top().state.FocusOn("start") }
		}
		f.Field(row, 42, field)
		drawToken(f, engine.Seat(i), row.At(0, 0.5).Move(f.Pick(33, 29, 25), 0), 30, 0)
	}
}
