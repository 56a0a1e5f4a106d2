// Package tablecontrol puts a table on a screen. It draws the layout round it, takes a person's moves, and gives the
// coach's hints.
package tablecontrol

import (
	"slices"

	"lastone/engine"
	"lastone/internal/games"
	"lastone/internal/games/game"
	"lastone/internal/gfx/geom"
	"lastone/internal/lang"
	"lastone/internal/robots"
	"lastone/internal/table"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
	"lastone/internal/ui/sound"
	"lastone/scenes/internal/screen"
)

// A Controller is one match on show.
type Controller struct {
	*table.Table
	Game  game.Game
	Coach game.Coach // nil if the game has none. At a party it is for the match as it was opened, or last hinted
	// Changed, if not nil, is called when a move or a hint has changed the match.
	Changed func()

	shell     *screen.Shell
	hint      int // the step that is shown, from 1; 0 for none
	said      lang.Text
	moreHints bool
	auto      autoPlay
	marks     marks
	instead   func(engine.Move) // if not nil, takes a legal move in place of the match
}

// New shows a match as it stood after some of its moves.
func New(shell *screen.Shell, match *engine.Match, shown int) *Controller {
	s := &Controller{Game: games.Of(match.Rules().Game), shell: shell}
	s.Table = s.Game.Table(match, shown, shell)
	s.RobotLines = &shell.RobotLines
	if shell.RobotLines == (robots.LineRotation{}) {
		shell.RobotLines.Start = int(shell.Now * 10) // so that each visit begins elsewhere
	}
	if before := controllerOf(shell.Top()); before != nil {
		s.inheritMarks(before)
	}
	s.Coach = s.Game.CoachOf(match)
	return s
}

// controllerOf finds the Controller in a screen that embeds one, or gives nil.
func controllerOf(scene screen.Scene) *Controller {
	if holder, ok := scene.(interface{ controller() *Controller }); ok {
		return holder.controller()
	}
	return nil
}

func (s *Controller) controller() *Controller { return s }

// HouseRules implements screen.RulesHolder.
func (s *Controller) HouseRules() engine.Rules { return s.Rules() }

func (s *Controller) changed() {
	if s.Changed != nil {
		s.Changed()
	}
}

// Reply has the computers move until it is a person's turn, and reports whether any did.
func (s *Controller) Reply() (moved bool) {
	for {
		_, err := s.Match.Reply()
		if err != nil {
			return moved
		}
		moved = true
	}
}

// Offer implements table.Controller. A move that is refused is explained, and costs no turn.
func (s *Controller) Offer(move engine.Move) {
	if s.Busy(s.Match.Len()) {
		s.Finish(s.skipGoal())
		return
	}
	if s.instead != nil && s.Rules().Check(s.Match.State(), move) == nil {
		s.instead(move)
		return
	}
	_, err := s.Match.Play(move)
	if err != nil {
		s.refuse(move, err)
		return
	}
	s.shell.State().Focus, s.hint, s.marks.first = s.Board.Aim(move), 0, 0
	s.Reply()
	s.changed()
	s.Advance(0, s.Match.Len())
}

func (s *Controller) refuse(move engine.Move, err error) {
	s.shell.Refuse(s.Board.Aim(move))
	line, headline := s.Voice.Refusal(s.Match.State(), move, err)
	if !headline.Empty() {
		s.shell.Tell(headline)
	}
	s.Say(line)
}

// Focus implements table.Controller.
func (s *Controller) Focus(id input.ID) {
	s.shell.State().FocusOn(id)
	s.shell.Play(sound.Focus)
}

// Decline implements table.Controller.
func (s *Controller) Decline(why lang.Text) {
	s.shell.Play(sound.Refusal)
	s.shell.Tell(why)
}

// Press gives a key to the board, and reports whether that used it.
func (s *Controller) Press(event input.Event, command input.Command) bool {
	used := s.PressStrip(event, command)
	if used {
		return true
	}
	switchedOff := command == input.None && !s.shell.Settings().Shortcuts
	press := table.KeyPress{Key: event.Key, Command: command, Focus: s.shell.State().Focus}
	return !s.State().Over() && !switchedOff && !s.OnlyRobotsIn() && s.Board.Press(s.Snapshot(), press, s)
}

// Rewind shows the match where undo or redo has left it.
func (s *Controller) Rewind() {
	s.SetAuto(false)
	s.hint = 0
	s.Jump(s.Match.Len())
	s.Announce()
	s.Reply() // an edited record may stop on the computer's turn
}

// OfferMoves adds the controls with which a person moves, and the hint that is shown.
func (s *Controller) OfferMoves(f *ui.Frame, around *table.ViewOptions) {
	snapshot := s.Snapshot()
	snapshot.Auto = s.auto.on
	around.InOrder, around.Controller = true, s
	switch party, isParty := s.Board.(table.PartyBoard); {
	case !isParty:
		around.Buttons = s.Board.Controls(f, snapshot, s)
	case s.OnlyRobotsIn():
		s.offerSkip(f, around)
	default:
		around.Answers = party.Answers(f, snapshot, s)
	}
	if s.hint > 0 {
		around.Note = s.said
	} else if s.Game.Aside != nil {
		around.Note = s.Game.Aside(s.State()).Or(around.Note)
	}
}

// OddsWanted reports whether the game has odds and the player wants them.
func (s *Controller) OddsWanted() bool { return s.Game.HasOdds && s.shell.Settings().Odds }

// Draw shows the table in a layout, whose title is the game's own if it has none.
func (s *Controller) Draw(f *ui.Frame, c screen.Layout, around table.ViewOptions) {
	own := c.Title.Empty()
	c.Background = s.Game.Background
	if own {
		c.Title, c.Subtitle = s.Game.Title, s.Heading()
	}
	if seat, ok := s.Match.Notes.HintsFor.Seat(); ok && s.HintsOffered() {
		around.Helped = []engine.Seat{seat}
	}
	c.Aloud = lang.Sentences(s.Speech(), around.Note.Or(around.Goal).Or(around.RuleButton.Label).Or(c.Subtitle))
	marking := slices.ContainsFunc(c.Actions, func(b ui.Button) bool { return b.Command == input.Marks })
	if !marking && around.Controller != nil {
		marking, c.Actions = true, append(slices.Clip(c.Actions), s.MarksAction())
	}
	s.shell.DrawLayout(f, c, func(area geom.Rect) {
		if marking {
			defer s.CutStrip(f, &area)()
		}
		goal := f.Words.Written(c.Subtitle)
		if own && !slices.ContainsFunc(f.Texts, func(box ui.TextBox) bool { return box.Text == goal }) {
			around.Goal = c.Subtitle
		}
		s.View(f, area, around)
	})
}

// UndoAction offers to take back a person's last move.
func (s *Controller) UndoAction(undo func()) ui.Button {
	return ui.Button{
		ID: "undo", Label: lang.T("play.undo"), Command: input.Undo, Eager: true, Disabled: !s.Match.CanUndo(), Do: undo,
	}
}
