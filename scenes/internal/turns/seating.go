package turns

import (
	"errors"
	"slices"

	"lastone/engine"
	"lastone/internal/games"
	"lastone/internal/gfx/geom"
	"lastone/internal/lang"
	"lastone/internal/table"
	"lastone/internal/turns"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
	"lastone/internal/usertext"
	"lastone/scenes/internal/screen"
)

// Seating asks for the name to send, or which of a link's two players has opened it. Nothing is kept until it is answered.
type Seating struct {
	screen.Static
	services Services
	rules    engine.Rules
	arrival  *turns.Arrival // nil for the one who invites
	keeper   string         // another player of this device, for whose game the link is
	hasGames bool
	goal     lang.Text
	name     ui.Editor
	trouble  lang.Text
}

// Invite asks for the name under which to begin a game.
func (s Services) Invite(rules engine.Rules) { s.Shell.Push(s.seating(rules)) }

func (s Services) seating(rules engine.Rules) *Seating {
	kept := s.Library.LinkGames().All()
	page := &Seating{services: s, rules: rules, hasGames: len(kept) > 0, name: ui.Editor{Limit: usertext.NameLength}}
	page.name.Set(s.Library.Player().Name)
	if page.hasGames {
		latest := kept[len(kept)-1]
		page.name.Set(latest.Name(latest.Seat))
	}
	return page
}

func (s Services) seatingFor(arrival turns.Arrival) *Seating {
	offered := arrival.Offered
	page := s.seating(offered.Rules())
	page.arrival = &arrival
	page.goal = games.Of(page.rules.Game).Table(offered.Match(), 0, s.Shell).Voice.Goal()
	for _, player := range s.Library.Players() {
		theirs := s.Library.StoredLinkGames(player.ID)
		if i := turns.Index(theirs, offered.ID()); i >= 0 && theirs[i].Seat == offered.Seat {
			page.keeper = player.Name
		}
	}
	return page
}

// ReopenSeating opens the screen of a bookmark, unless its link has been answered since.
func (s Services) ReopenSeating(b screen.Bookmark) bool {
	page := s.seating(b.Rules())
	if b.Values.Has("code") {
		link, err := turns.Find(b.Values.Get("code"))
		if err != nil {
			return false
		}
		arrival := turns.Receive(s.Library.LinkGames().All(), link)
		if arrival.News != turns.Unknown && arrival.News != turns.OthersGame {
			return false
		}
		page = s.seatingFor(arrival)
	}
	page.name.Set(b.Values.Get("name"))
	s.Shell.Push(page)
	return true
}

// Bookmark implements screen.Bookmarker.
func (s *Seating) Bookmark() screen.Bookmark {
	b := SeatingKind.Bookmark().With("name", s.name.Text())
	if s.arrival != nil {
		return b.With("code", s.arrival.Offered.Code())
	}
	return b.WithRules(s.rules)
}

// HouseRules implements screen.RulesHolder.
func (s *Seating) HouseRules() engine.Rules { return s.rules }

func (s *Seating) seat(name string) (turns.Game, error) {
	if s.arrival != nil {
		return s.arrival.Offered.Join(name)
	}
	if err := turns.CheckName(name, ""); err != nil {
		return turns.Game{}, err
	}
	kept, number := s.services.Library.LinkGames().All(), s.services.Device.Luck()
	for slices.ContainsFunc(kept, func(g turns.Game) bool { return g.ID().Number == number }) {
		number = s.services.Device.Luck()
	}
	return turns.Invite(number, s.rules, name)
}

func (s *Seating) submit() {
	name := usertext.Clean(usertext.Tidy(s.name.Text()))
	game, err := s.seat(name)
	switch {
	case err == nil:
		s.services.accept(game, lang.Text{})
		return
	case errors.Is(err, turns.ErrNameTaken):
		s.trouble = lang.T("players.name-taken").Raw("name", name)
	case errors.Is(err, turns.ErrNoName):
		s.trouble = lang.T("players.name-empty")
	default:
		s.trouble = s.services.Shell.LinkOrCode(lang.T("turns.not-for-two"), lang.T("turns.not-for-two-code"))
	}
	s.services.Shell.Refuse("name")
	s.services.Shell.Speak(s.trouble)
}

// View implements screen.Scene.
func (s *Seating) View(f *ui.Frame) {
	shell, game := s.services.Shell, games.Of(s.rules.Game)
	c := screen.Layout{Background: game.Background, Title: game.Title, Actions: []ui.Button{shell.BackAction()}}
	if s.hasGames {
		c.Actions = append(c.Actions, s.services.listAction())
	}
	asksName := s.arrival == nil || s.arrival.Offered.Name(turns.Guest) == ""
	var buttons []ui.Button
	if asksName {
		buttons = []ui.Button{{ID: "start", Label: lang.T("menu.play"), Command: input.Confirm, Do: s.submit}}
	}
	shell.Page(f, c, buttons, func(column *ui.Column) {
		if f.Seen.H >= 640 {
			s.drawPicture(f, column.Next(f.Pick(150, 170, 120)).Within(480, 170))
		}
		if s.keeper != "" {
			screen.WarningRow(f, column, lang.T("turns.sibling").Raw("name", s.keeper))
			f.Choice(column.Next(f.RowHeight()), ui.Button{
				ID: "change-player", Label: lang.T("players.title"), Default: true,
				Do: func() { s.services.AskWhoIsPlaying(s.arrival.Offered.Link) },
			}, lang.Text{})
		}
		if asksName {
			s.askName(f, column)
		} else {
			s.askSeat(f, column)
		}
	})
}

// drawPicture shows the game's pieces between the two players' tokens.
func (s *Seating) drawPicture(f *ui.Frame, r geom.Rect) {
	side := r.W * 0.22
	table.DrawToken(f, turns.Host, r.CutLeft(side, 0).Centre(), side*0.7, 0)
	table.DrawToken(f, turns.Guest, r.CutRight(side, 0).Centre(), side*0.7, 0)
	f.FromLeft(r, func() { games.Of(s.rules.Game).Poster(f, r, engine.Rules{}) })
}

func (s *Seating) askName(f *ui.Frame, column *ui.Column) {
	if s.arrival == nil {
		title := s.services.Shell.LinkOrCode(lang.T("turns.begin"), lang.T("turns.begin-code"))
		f.LeadPanel(column, title, s.services.Shell.LinkOrCode(lang.T("turns.how"), lang.T("turns.how-code")))
	} else {
		f.LeadPanel(column, about(lang.T("turns.invites"), s.arrival.Offered), s.goal)
	}
	screen.HeadingRow(f, column, lang.T("task.name"))
	f.Field(column.Next(f.RowHeight()), 0, ui.Field{
		ID: "name", Label: lang.T("task.name"), Placeholder: lang.T("players.name"), Editor: &s.name, Do: s.submit,
	})
	if !s.trouble.Empty() {
		screen.WarningRow(f, column, s.trouble)
	}
	f.Note(column, s.services.Shell.LinkOrCode(lang.T("turns.name-use"), lang.T("turns.name-use-code")))
}

// askSeat keeps someone who opens their own link on another device from making their friend's move.
func (s *Seating) askSeat(f *ui.Frame, column *ui.Column) {
	offered, why := s.arrival.Offered, s.services.Shell.LinkOrCode(lang.T("turns.new-here"), lang.T("turns.new-here-code"))
	if s.arrival.News == turns.OthersGame {
		why = s.services.Shell.LinkOrCode(lang.T("turns.others-game"), lang.T("turns.others-game-code"))
	}
	f.LeadPanel(column, lang.T("turns.who"), why)
	sender := turns.Game{Link: offered.Link, Seat: offered.Friend(), Sent: true}
	for i, game := range []turns.Game{offered, sender} {
		f.Choice(column.Next(f.RowHeight()+f.Pick(0, 14, 20)), ui.Button{
			ID: []input.ID{"receiver", "sender"}[i], Label: lang.T("turns.i-am").Raw("name", game.Name(game.Seat)),
			Default: i == 0 && s.keeper == "", Do: func() { s.services.accept(game, lang.Text{}) },
		}, lang.Text{})
	}
}
