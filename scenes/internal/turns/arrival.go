package turns

import (
	"errors"

	"lastone/internal/codes"
	"lastone/internal/lang"
	"lastone/internal/turns"
	"lastone/scenes/internal/screen"
)

// Trouble says why a text opened no game.
func Trouble(err error) lang.Text {
	if format, newer := errors.AsType[codes.NewerFormat](err); newer {
		return lang.Sentences(lang.T("turns.bad-link"), lang.T("trouble.newer").Int("value", int(format)))
	}
	if errors.Is(err, turns.ErrSeveral) {
		return lang.T("turns.several")
	}
	return lang.Sentences(lang.T("turns.bad-link"), lang.T("trouble.damaged-code"))
}

// Open shows what a link is to the player. Only the friend's next move or rematch is kept without asking.
func (s Services) Open(link turns.Link) {
	arrival := turns.Receive(s.Library.StoredLinkGames(s.Library.Player().ID), link)
	held := arrival.Held
	switch arrival.News {
	case turns.Unknown, turns.OthersGame:
		s.Shell.FromMenu(s.seatingFor(arrival))
	case turns.Next:
		s.accept(arrival.Offered, lang.Text{})
	case turns.Rematch:
		s.accept(arrival.Offered, about(lang.T("turns.rematch-offered"), arrival.Offered))
	case turns.EarlyRematch:
		s.accept(arrival.Offered, about(lang.T("turns.rematch-early"), arrival.Offered))
	case turns.Ahead:
		text := s.Shell.LinkOrCode(lang.T("turns.ahead"), lang.T("turns.ahead-code"))
		s.ask(arrival, screen.Question{
			Title: lang.T("turns.ahead-title"), Text: text, Verb: lang.T("turns.yes"), Refusal: lang.T("turns.no"),
		})
	case turns.AnotherAnswer:
		text := about(lang.T("turns.another"), held).Raw("other", link.Name(turns.Guest))
		s.ask(arrival, screen.Question{
			Title: lang.T("turns.another-title"), Text: text, Verb: lang.T("turns.yes"), Refusal: lang.T("turns.no"),
		})
	default:
		s.show(held, held.Len(), s.unchanged(arrival))
	}
}

// unchanged says why a link has left its game as it was.
func (s Services) unchanged(arrival turns.Arrival) lang.Text {
	if arrival.News == turns.Own && len(s.Library.Players()) > 1 {
		return s.Shell.LinkOrCode(lang.T("turns.own-shared"), lang.T("turns.own-shared-code"))
	}
	return map[turns.News]lang.Text{
		turns.SameRematch: lang.T("turns.same-rematch"),
		turns.Twice:       s.Shell.LinkOrCode(lang.T("turns.twice"), lang.T("turns.twice-code")),
		turns.Answered:    s.Shell.LinkOrCode(lang.T("turns.answered"), lang.T("turns.answered-code")),
		turns.Older:       s.Shell.LinkOrCode(lang.T("turns.older"), lang.T("turns.older-code")),
		turns.Own:         s.Shell.LinkOrCode(lang.T("turns.own"), lang.T("turns.own-code")),
		turns.Changed:     s.Shell.LinkOrCode(lang.T("turns.changed"), lang.T("turns.changed-code")),
	}[arrival.News]
}

// ask shows the game as it is kept, under a question that can take the link's instead.
func (s Services) ask(arrival turns.Arrival, question screen.Question) {
	s.show(arrival.Held, arrival.Held.Len(), lang.Text{})
	question.Shell, question.Agreed = s.Shell, func() { s.accept(arrival.Offered, lang.Text{}) }
	s.Shell.Push(&question)
}

// accept keeps a game, and plays its last move.
func (s Services) accept(game turns.Game, news lang.Text) {
	kept := s.Library.AddLinkGame(game)
	s.show(kept, max(kept.Len()-1, 0), news)
}

func (s Services) show(game turns.Game, shown int, news lang.Text) {
	t := s.table(game, shown)
	t.news = news
	s.Shell.FromMenu(t)
	s.Shell.Speak(t.note())
}

// about fills in the friend's name.
func about(text lang.Text, game turns.Game) lang.Text { return text.With("name", friendOf(game)) }

func friendOf(game turns.Game) lang.Text {
	return lang.Raw(game.Name(game.Friend())).Or(lang.T("turns.friend"))
}
