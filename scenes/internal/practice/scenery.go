package practice

import (
	"lastone/engine"
	"lastone/internal/games"
	"lastone/internal/games/game"
	"lastone/internal/gfx/geom"
	"lastone/internal/lang"
	"lastone/internal/places"
	"lastone/internal/practice"
	"lastone/internal/robots"
	"lastone/internal/table"
	"lastone/internal/trick"
	"lastone/internal/ui"
)

// scenery is a position's table, in the place and with the host of the island that teaches its rule.
type scenery struct {
	match   *engine.Match
	game    game.Game
	voice   table.Voice
	coach   game.Coach
	picture game.Picture
	props   game.Props

	island lang.Text
	place  places.Place
	host   robots.Robot
	boast  lang.Text // the host's take, if the rule goes by it
}

func sceneryOf(position practice.Position) scenery {
	rules, island := position.Rules, position.Island()
	g, place, host := games.Of(rules.Game), places.Place(island.Word), robots.Of(island.Host)
	s := scenery{
		match: position.Begin(), game: g, voice: g.Voice(rules), coach: g.Coach(rules),
		picture: g.Picture(trick.For(rules), rules), island: island.Name, place: place, host: host,
	}
	s.props.Piece = place.PieceIn(position.HasPiles(), position.LastLoses())
	s.props.Face = func(f *ui.Frame, box geom.Rect, seat engine.Seat) {
		if seat == engine.You {
			table.DrawToken(f, seat, box.Centre(), min(box.W, box.H)*0.85, 0)
		} else {
			host.DrawHead(f, box, robots.Pose{})
		}
	}
	if s.props.Piece != nil && g.ForOtherPieces != nil {
		s.voice, s.coach = g.ForOtherPieces(rules)
	}
	if board, ok := g.Board(rules).(table.QuizBoard); ok && s.match.Len() > 0 {
		s.boast = board.Boast(s.match.Step(0))
	}
	return s
}

// view is the position as it is asked.
func (s *scenery) view() game.View {
	return game.View{History: s.match, Shown: s.match.Len(), Props: s.props}
}

func (s *Screen) wording() lang.Text {
	if s.question.PicksDie() {
		return lang.Sentences(lang.T("practice.points").Int("points", s.question.Distance()), lang.T("practice.ask-die"))
	}
	return lang.Sentences(s.boast, lang.T("practice.ask-take"))
}
