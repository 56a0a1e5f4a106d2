package scenes

import (
	"fmt"

	"lastone/engine"
	"lastone/fonts"
	"lastone/internal/gfx/geom"
	"lastone/internal/gfx/pixels"
	"lastone/internal/library"
	"lastone/internal/talk"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
)

// menu offers the three games.
type menu struct {
	app     *app
	waited  float64
	counted bool
}

func cardID(game engine.Game) input.ID { return input.ID("game-" + game.String()) }

// update has the records counted once the first picture is up, so that their number never delays it.
func (m *menu) update(elapsed float64) bool {
	if m.waited += elapsed; !m.counted && m.waited > 0.3 {
		m.counted = true
		m.app.games.Refresh()
	}
	return false
}

// inProgress is the game that a card continues. One in which nobody has moved is not worth offering.
func (m *menu) inProgress(kind engine.Game) *library.Game {
	if game := m.app.games.Unfinished(kind); game != nil && (game.Match.CanUndo() || game.Match.CanRedo()) {
		return game
	}
	return nil
}

func (m *menu) setUp(kind engine.Game) {
	m.app.top().state.Focus = cardID(kind)
	m.app.push(newSetup(m.app, m.app.settings().Setup[kind]))
}

func (m *menu) choose(kind engine.Game) {
	m.app.games.CatchUp()
	if game := m.inProgress(kind); game != nil {
		m.app.top().state.Focus = cardID(kind)
		m.app.resume(game)
	} else {
		m.setUp(kind)
	}
}

func (m *menu) status(kind engine.Game) string {
	if game := m.inProgress(kind); game != nil {
		return "Continue: " + standing(kind, game.Match.State())
	}
	if kind == engine.Dice {
		return "2 to 5 players"
	}
	var won, helped, played int
	if m.app.index != nil {
		for _, t := range m.app.index.Tallies {
			if t.Game == kind && t.Name == "" {
				won, helped, played = won+t.Won+t.Helped, helped+t.Helped, played+t.Won+t.Helped+t.Lost
			}
		}
	}
	if played == 0 {
		return "1 or 2 players"
	}
	return fmt.Sprintf("Won %d of %d", won, played) + ui.Either(helped > 0, fmt.Sprintf(", %d helped", helped), "")
}

// standing says in a few words how far an unfinished game has come.
func standing(kind engine.Game, state engine.State) string {
	if kind == engine.Dice {
		return fmt.Sprint("turn #", state.Round)
	}
	return talk.Count(state.Left, talk.Piece(kind)) + " left"
}

func tagline(kind engine.Game) string {
	return [...]string{
		engine.Coins: "Take the last coin to win.", engine.Dice: "Roll down to exactly one.", engine.Bomb: "Never take the last pebble.",
	}[kind]
}

func (m *menu) view(f *ui.Frame) {
	a, area := m.app, f.Spread(ui.Green)
	area = area.Within(1080, max(f.Pick(672, 820, 0), 620))
	actions := []ui.Button{
		{ID: "lessons", Label: "Lessons", Command: input.Lessons, Do: func() { a.push(newLessonList(a)) }},
		{ID: "records", Label: "Records", Command: input.Records, Do: func() { a.push(newRecords(a)) }},
		a.settingsAction(), a.helpAction("Help"),
	}
	play := ui.Button{ID: "play", Label: "Play", Command: input.Confirm, Do: func() { m.choose(m.focused()) }}
	if f.Wide() && !f.Touch && fitting(f, actions, area.W-f.LinkWidth(play)-linkGap) == len(actions) {
		actions = append([]ui.Button{play}, actions...)
	}
	perRow := len(actions)
	if fitting(f, actions, area.W) < perRow {
		perRow = 2
	}
	rows := geom.Rows(len(actions), perRow)
	bar := area.CutBottom(float64(rows)*(ui.Target+4)-4, f.Pick(34, 16, 6))

	m.title(f, area.CutTop(min(area.H*f.Pick(0.29, 0.22, 0.2), 170), f.Pick(20, 10, 6)))
	for kind := engine.Coins; kind <= engine.Bomb; kind++ {
		if f.Wide() {
			m.card(f, area.Within(area.W, 400).Cell(int(kind), 3, 1, f.Pick(30, 16, 10)), kind)
		} else {
			m.card(f, area.Within(560, area.H).Cell(int(kind), 1, 3, f.Pick(0, 14, 6)), kind)
		}
	}
	f.Shortcut(ui.Button{ID: "new", Command: input.NewGame, Do: func() { m.setUp(m.focused()) }})
	for row := range rows {
		linkRow(f, bar.Cell(row, 1, rows, 4), actions[row*perRow:min((row+1)*perRow, len(actions))], ui.Centre, ui.ByArrows)
	}
}

func (m *menu) focused() engine.Game {
	for kind := engine.Coins; kind <= engine.Bomb; kind++ {
		if m.app.top().state.Focus == cardID(kind) {
			return kind
		}
	}
	return engine.Coins
}

func (*menu) title(f *ui.Frame, r geom.Rect) {
	const name, motto = "Last One", "Three small games. Can you find the trick?"
	line := r.CutBottom(f.Pick(40, 28, 20), 0)
	style := fonts.Style{Weight: fonts.Bold, Size: float64(int(min(r.H*0.95, r.W/5.4, 88)))}
	at := geom.Pt(r.Centre().X-f.Fonts.Width(name, style)/2, r.Bottom()-style.Size*0.58)
	f.Speak(ui.RoleHeading, r, name)
	shadow := pixels.Black.Alpha(0.5)
	f.Letters(name, style, at.Move(style.Size*0.02, style.Size*0.06), shadow, shadow)
	f.Letters(name, style, at, pixels.White.Colour().To(f.Theme.Lit, 0.2), f.Theme.LitLow.Lit(0.94))
	f.Paragraph(line, motto, ui.Type{Size: f.Pick(22, 17, 15), Align: ui.Centre})
}

func (m *menu) card(f *ui.Frame, r geom.Rect, kind engine.Game) {
	id, status, continues := cardID(kind), m.status(kind), m.inProgress(kind) != nil
	focused := f.Area(r, ui.Button{
		ID: id, Label: talk.Title(kind) + ". " + tagline(kind) + " " + status,
		Command: input.Take(int(kind) + 1), Default: kind == engine.Coins, Do: func() { m.choose(kind) },
	})
	newGame := ui.Button{ID: "new-" + id, Label: "New game", Spoken: "New game of " + talk.Title(kind), Short: "New", Reach: ui.ByPointer, Do: func() { m.setUp(kind) }}
	if focused {
		newGame.Command = input.NewGame
	}
	if f.Wide() {
		r = r.Move(0, -f.Pick(12, 6, 3)*f.Glide(id, 0, ui.Share(focused), 0.14))
	}
	f.Panel(r)
	if focused {
		f.Highlight(r, f.Theme.Accent)
	}

	pad := f.Pick(12, 10, 7)
	words, lineHeight := r.Inset(pad, pad), f.Pick(33, 26, 20)
	var art geom.Rect
	if f.Wide() {
		art = words.CutTop(words.H-3.5*lineHeight-2*pad, 0)
		words = words.Inset(pad, 0)
	} else {
		art = words.CutLeft(min(words.H*1.05, words.W*0.38, words.W-190), pad+2)
	}
	drawPoster(f, art, kind, 8)
	var corner geom.Rect // for New game
	switch {
	case !continues:
	case f.Wide():
		corner = geom.Rect{X: art.X + 4, Y: art.Y + 4, W: min(f.LinkWidth(newGame), art.W-8), H: ui.Target}
	case words.H >= 3.5*lineHeight+ui.Target:
		corner = words.CutBottom(ui.Target, 0)
		corner.W = f.LinkWidth(newGame)
	}
	words = words.Within(words.W, 3.5*lineHeight)
	heading := words.CutTop(1.5*lineHeight, 0)
	if continues && corner.Empty() {
		newGame.Command = input.None
		corner = heading.CutRight(54, 2).At(0.5, 1).Move(0, -ui.Target/2+2).Box(54, ui.Target)
	} else if key := f.KeyCap(input.Take(int(kind) + 1)); !f.Touch && key != "" {
		f.DrawCap(heading.CutRight(f.CapWidth(key), 4), key, false)
	}
	f.Text(heading, talk.Title(kind), ui.Type{Size: f.Pick(32, 25, 20), Weight: fonts.Bold})
	f.Text(words.CutTop(lineHeight, 0), tagline(kind), ui.Type{Size: f.Pick(19, 16, 14)})
	statusType := ui.Type{Size: f.Pick(17, 15, 14), Weight: fonts.Medium, Colour: f.Theme.Quiet}
	if continues {
		statusType.Colour = f.Theme.Accent
	}
	f.Text(words, status, statusType)
	if continues {
		f.Fill(corner, 12, f.Theme.Panel)
		f.Link(corner, newGame)
	}
}
