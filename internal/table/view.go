package table

import (
	"lastone/engine"
	"lastone/fonts"
	"lastone/internal/gfx/geom"
	"lastone/internal/lang"
	"lastone/internal/places"
	"lastone/internal/ui"
)

// ViewOptions say what a screen wants drawn round its table.
type ViewOptions struct {
	Buttons    []ui.Button
	Answers    []Answer          // in place of buttons, in a quiz
	Rule       *RuleCard         // over the board
	RuleButton ui.Button         // what the rule is to the keyboard and a screen reader
	InOrder    bool              // the buttons count or step from the left, in every language
	Strip      func(r geom.Rect) // an optional row above the buttons
	Note       lang.Text         // the coach's words
	NoteLeads  bool              // the note is the screen's point, so it stays by the buttons
	Goal       lang.Text         // if the heading has no room for it
	Odds       bool
	Helped     []engine.Seat // the one seat that has hints, if they are a handicap
	Wins       []int         // each seat's, in a series
	WinsNeeded int
	Controller Controller       // if pieces may be pointed at
	Result     *Result          // once the game is over
	Place      places.Place     // if not empty, the game lies on that place's board
	Above      func(at *Places) // drawn over the board
}

// Places are where the parts of a table go. An empty one is left out.
type Places struct {
	Board, Odds geom.Rect
	Seats       [engine.MaxPlayers]geom.Rect
	Purses      [engine.MaxPlayers]geom.Rect // where the board shows a seat's score or its latest take

	Room    geom.Rect                    // at a party, the whole table
	Figures [engine.MaxPlayers]geom.Rect // at a party, where each player stands

	// A board may change these as it draws.
	Stage       geom.Rect // the part of the board that a result may cover
	ResultShare float64   // how far down the stage's spare height a result stands
	TellsMove   bool      // it spells out the last move, so the talk need not
	Reach       Reach
	Flinch      float64                           // from 0 to 1: everyone ducks
	Soot        [engine.MaxPlayers]float64        // from 0 to 1: how black a seat's player is
	Prize       func(at geom.Point, size float64) // draws what the winner holds up
	Acts        [engine.MaxPlayers]Act            // at a party
	Over        func()                            // at a party, draws over the players, who are silent meanwhile

	goal, note, talk, line, bubble geom.Rect
	speaker, banner, mat           geom.Rect
	bubbles                        [engine.MaxPlayers]geom.Rect // at a party, over the robots that have room
	tokens                         [engine.MaxPlayers]geom.Rect
	figures                        [engine.MaxPlayers + 1]geom.Rect // one for each robot
	large                          bool                             // the figures are whole robots, and not heads
}

// mirror converts the places that a board uses between the screen's left and right and the board's, which is never
// mirrored. A second call converts them back.
func (at *Places) mirror(f *ui.Frame) {
	at.Odds, at.Stage = f.Across(at.Board, at.Odds), f.Across(at.Board, at.Stage)
	for i := range at.Seats {
		at.Seats[i], at.Purses[i] = f.Across(at.Board, at.Seats[i]), f.Across(at.Board, at.Purses[i])
	}
	at.Reach.To = f.Across(at.Board, at.Reach.To.Square(0)).Centre()
}

// A Reach is a robot's hand on its way to the board.
type Reach struct {
	To    geom.Point
	Share float64 // 0 at the robot, 1 at To
}

// View draws the table and its surroundings in an area.
func (t *Table) View(f *ui.Frame, area geom.Rect, options ViewOptions) {
	if party, ok := t.Board.(PartyBoard); ok {
		t.viewParty(f, area, &options, party)
		return
	}
	at := Places{ResultShare: 0.5}
	if f.Wide() {
		t.planSide(f, &options, &at, area.CutRight(min(area.W*0.34, f.Pick(300, 270, 250)), f.Pick(28, 16, 10)))
	}
	drawButtons := options.cutButtons(f, &area)
	drawAnswers := CutAnswers(f, &area, options.Answers, 0.17)
	if options.Rule != nil {
		drawRule(f, &area, &options)
	}
	const leastBoard = 140
	unplanned := at
	t.planMain(f, &options, &at, area)
	if at.Board.H < leastBoard && !options.Note.Empty() {
		at, options.Goal = unplanned, lang.Text{} // the goal gives way to a long note before the board does
		t.planMain(f, &options, &at, area)
	}

	drawMat(f, options.Place, &at)
	s := t.Snapshot()
	s.Odds = options.Odds && at.banner.Empty()
	drawGoal(f, at.goal, options.Goal)
	for i := range s.State.Players {
		t.drawSeat(f, s, &at, engine.Seat(i), options.Controller != nil)
	}
	for seat, wins := range options.Wins {
		drawWins(f, at.Seats[seat], t.name(engine.Seat(seat)), wins, options.WinsNeeded)
	}
	for _, seat := range options.Helped {
		t.drawHintBadge(f, &at, seat)
	}
	drawNote(f, at.note, options.Note)
	talk := t.talkBeside(f, options.Result)
	if !at.talk.Empty() {
		drawTalk(f, at.talk, talk)
	}
	drawButtons()
	drawAnswers()
	at.mirror(f)
	f.FromLeft(at.Board, func() { t.Board.Draw(f, s, &at, options.Controller) })
	at.mirror(f)
	t.drawFigures(f, s, &at)
	if !at.line.Empty() {
		drawLatest(f, &at, talk)
	}
	if options.Result != nil {
		options.Result.draw(f, t, &at)
	}
	if options.Above != nil {
		options.Above(&at)
	}
}

// cutButtons takes the foot of an area for the buttons and the strip, and returns what draws them.
func (o *ViewOptions) cutButtons(f *ui.Frame, area *geom.Rect) (draw func()) {
	whole := *area
	drawButtons := f.ButtonRow(area, o.Buttons)
	var strip geom.Rect
	if o.Strip != nil {
		strip = area.CutBottom(f.Pick(64, 60, 48), f.Pick(12, 8, 4))
	}
	return func() {
		if o.Strip != nil {
			o.Strip(strip)
		}
		if o.InOrder {
			f.FromLeft(whole, drawButtons)
		} else {
			drawButtons()
		}
	}
}

// drawRule takes the top of an area. The words go under the picture only where the board can spare the height.
func drawRule(f *ui.Frame, area *geom.Rect, options *ViewOptions) {
	const leastForWords = 500
	height := geom.Clamp(area.H*0.15, 48, 92)
	if area.H >= leastForWords {
		height = options.Rule.Height(f, area.W, min(height, 72+area.W/40))
	}
	r := area.CutTop(height, f.Pick(12, 8, 4))
	focused := f.Area(r, options.RuleButton)
	options.Rule.Draw(f, r)
	if focused {
		f.Outline(r, f.Radius(), 2.5, f.Theme.Text)
	}
}

func drawNote(f *ui.Frame, r geom.Rect, note lang.Text) {
	if note.Empty() {
		return
	}
	f.Panel(r)
	f.Outline(r, f.Radius(), 1.5, f.Theme.Accent)
	f.Paragraph(r.Inset(notePadding(f), notePadding(f)*0.6), note, noteType(f))
}

func drawGoal(f *ui.Frame, r geom.Rect, goal lang.Text) {
	if !r.Empty() {
		f.Wrapped(r, goal, goalType(f))
	}
}

// cutGoal takes the top of an area, and sets the goal close under the heading.
func cutGoal(f *ui.Frame, area *geom.Rect, goal lang.Text, gapBelow float64) geom.Rect {
	return area.CutTop(f.Height(goal, goalType(f), area.W), gapBelow).Move(0, -f.Pick(6, 4, 2))
}

func goalType(f *ui.Frame) ui.Type { return ui.Type{Size: f.Pick(17, 15, 14), Align: ui.Centre} }

func noteType(f *ui.Frame) ui.Type { return ui.Type{Size: f.Pick(20, 17, 14), Weight: fonts.Medium} }

func notePadding(f *ui.Frame) float64 { return f.Pick(18, 14, 9) }

func noteHeight(f *ui.Frame, note lang.Text, width float64) float64 {
	return f.Height(note, noteType(f), width-2*notePadding(f)) + 1.2*notePadding(f) + 1
}
