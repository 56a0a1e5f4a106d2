package front

import (
	"slices"

	"lastone/engine"
	"lastone/internal/games"
	"lastone/internal/games/game"
	"lastone/internal/gfx/geom"
	"lastone/internal/journey"
	"lastone/internal/lang"
	"lastone/internal/places"
	"lastone/internal/robots"
	"lastone/internal/talk"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
	"lastone/scenes/internal/screen"
)

// Numbers is a page on which rules are changed.
type Numbers interface {
	screen.Scene
	screen.RulesHolder
}

// A Chooser is where the teacher picks what goes on the projector.
type Chooser struct {
	screen.Static
	Services
	islands []journey.Island
	numbers Numbers // it holds the rules
	stop    int     // its place in the Journey, from 1, or 0 for a game
	halves  bool
}

// NewChooser offers a game or a stop.
func NewChooser(services Services, choice screen.Showing) *Chooser {
	choice = ChoiceOf(choice)
	c := &Chooser{Services: services, islands: journey.Islands(), numbers: services.Numbers(choice.Rules), halves: choice.Halves}
	c.stop = 1 + slices.IndexFunc(journey.Stops(), func(stop journey.Stop) bool { return stop.Number == choice.Stop })
	return c
}

// NamesHidden implements screen.NameHider, for the chooser and for the front that lies on it.
func (*Chooser) NamesHidden() bool { return true }

// HouseRules implements screen.RulesHolder.
func (c *Chooser) HouseRules() engine.Rules {
	rules := c.numbers.HouseRules()
	return games.Of(rules.Game).Front.Seated(rules, rules.Level)
}

func (c *Chooser) island() (island journey.Island, place int) {
	return c.islands[(c.stop-1)/journey.StopsPerIsland], (c.stop - 1) % journey.StopsPerIsland
}

func (c *Chooser) showing() screen.Showing {
	showing := screen.Showing{Rules: c.HouseRules(), Halves: c.halves}
	if c.stop > 0 {
		island, place := c.island()
		showing.Stop = island.Stops[place].Number
	}
	return showing
}

// Bookmark implements screen.Bookmarker.
func (c *Chooser) Bookmark() screen.Bookmark { return bookmarkOf(ChooserKind, c.showing()) }

func (c *Chooser) start() {
	if err := c.HouseRules().Validate(); err != nil && c.stop == 0 {
		c.Shell.Refuse("start")
		c.Shell.Tell(talk.Trouble(err))
		return
	}
	c.Shell.Open.Front(c.showing())
}

// View implements screen.Scene.
func (c *Chooser) View(f *ui.Frame) {
	rules := c.HouseRules()
	g := games.Of(rules.Game)
	layout := screen.Layout{Background: g.Background, Title: lang.T("front.title"), Actions: []ui.Button{c.Shell.BackAction()}, Width: 1100}
	start := ui.Button{ID: "start", Label: lang.T("front.start"), Command: input.Confirm, Do: c.start}
	c.Shell.Page(f, layout, []ui.Button{start}, func(column *ui.Column) {
		about := column
		if f.Roomy() {
			about = column.Split(0.6)
			defer column.Join(about)
		}
		row := func(id input.ID, label, value lang.Text, adjust func(by int)) {
			f.Stepper(column.Next(f.RowHeight()), ui.Stepper{ID: id, Label: label, Value: value, Adjust: adjust})
		}
		if c.stop > 0 {
			row("game", lang.T("sheet.which-game"), lang.T("stopview.title"), c.changeGame)
			c.stopRows(row)
			c.describeStop(f, about)
			return
		}
		row("game", lang.T("sheet.which-game"), g.Title, c.changeGame)
		c.gameRows(g, rules, row)
		f.Choice(column.Next(f.RowHeight()), ui.Button{
			ID: "numbers", Label: lang.T("front.numbers"), Do: func() { c.Shell.Push(c.numbers) },
		}, lang.Text{})
		c.drawPoster(f, about, g.Opponent(rules, rules.Level), func(r geom.Rect) { f.FromLeft(r, func() { g.Poster(f, r, rules) }) })
		f.Note(about, g.Voice(rules).Goal(), lang.T("front.how"))
	})
}

// A stepperRow adds a row to the page.
type stepperRow func(id input.ID, label, value lang.Text, adjust func(by int))

// changeGame goes through the games, and then the Journey.
func (c *Chooser) changeGame(by int) {
	all := games.All()
	at := slices.IndexFunc(all, func(g game.Game) bool { return g.Kind == c.HouseRules().Game })
	if c.stop > 0 {
		at = len(all)
	}
	at = screen.Cycle(at, by, len(all))
	if at == len(all) {
		c.stop = 1
	} else {
		c.stop, c.numbers = 0, c.Numbers(usualRules(all[at].Kind))
	}
}

func (c *Chooser) stopRows(row stepperRow) {
	island, place := c.island()
	move := func(stops int) func(int) {
		return func(by int) { c.stop = screen.Cycle(c.stop-1, by*stops, journey.StopCount-1) + 1 }
	}
	row("island", lang.T("front.island"), island.Name, move(journey.StopsPerIsland))
	row("stop", lang.T("front.stop"), lang.Number(place+1), move(1))
	row("opponent", lang.T("rule.level"), c.opponentName(robots.Of(island.Host)), func(int) { c.halves = !c.halves })
}

func (c *Chooser) opponentName(robot robots.Robot) lang.Text {
	if c.halves {
		return lang.T("front.halves")
	}
	return robot.Name()
}

func (c *Chooser) gameRows(g game.Game, rules engine.Rules, row stepperRow) {
	twists, name := g.Form.Twists, lang.T("sheet.own-rules")
	twist := slices.IndexFunc(twists, func(t game.Twist) bool { return t.Holds(rules) })
	if twist >= 0 {
		name = twists[twist].Name
	}
	row("twist", lang.T("rule.twist"), name, func(by int) {
		twists[screen.Cycle(twist, by, len(twists)-1)].Apply(&rules)
		c.numbers = c.Numbers(rules)
	})

	robot := g.Opponent(rules, rules.Level)
	row("opponent", lang.T("rule.level"), c.opponentName(robot), func(by int) {
		levels := slices.DeleteFunc(slices.Clone(g.Form.Levels), func(level engine.Level) bool { return level == engine.Human })
		at := slices.Index(levels, rules.Level)
		if c.halves {
			at = len(levels)
		}
		at = screen.Cycle(at, by, len(levels))
		c.halves = at == len(levels)
		if !c.halves {
			c.numbers = c.Numbers(g.Front.Seated(rules, levels[at]))
		}
	})

	if p, exists := opener(rules.Game); exists {
		first := engine.Seat(p.Get(rules))
		name := sideName(first, c.halves)
		if first != engine.You && !c.halves {
			name = robot.Name()
		}
		row("first", lang.T("rule.first"), name, func(int) { c.numbers = c.Numbers(withOpener(rules, 1-first)) })
	}
}

func (c *Chooser) describeStop(f *ui.Frame, column *ui.Column) {
	island, place := c.island()
	c.drawPoster(f, column, robots.Of(island.Host), func(r geom.Rect) { places.Place(island.Word).Postcard(f, r) })
	f.TextPanel(column, island.Caption(place), lang.T("front.how"))
}

// drawPoster shows what was chosen beside who plays it, where there is a column or the height for that.
func (c *Chooser) drawPoster(f *ui.Frame, column *ui.Column, robot robots.Robot, draw func(geom.Rect)) {
	const tallEnough = 720
	if !f.Roomy() && column.View.H < tallEnough {
		return
	}
	r := column.Next(200)
	f.Panel(r)
	r = r.Inset(14, 14)
	if !c.halves {
		robot.Draw(f, r.CutRight(r.W*0.38, 8), robots.Pose{Age: robots.GestureTime})
	}
	draw(r)
}
