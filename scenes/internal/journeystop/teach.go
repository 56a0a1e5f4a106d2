package journeystop

import (
	"lastone/engine"
	"lastone/fonts"
	"lastone/internal/gfx/geom"
	"lastone/internal/journey"
	"lastone/internal/lang"
	"lastone/internal/robots"
	"lastone/internal/table"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
)

func (s *Screen) pupil() robots.Robot {
	if s.host == robots.Pip {
		return robots.Jinx
	}
	return robots.Pip
}

// betweenRobots is a pupil's game under the names of the robots who play it.
func (s *Screen) betweenRobots(game *engine.Match) *engine.Match {
	rules := game.Rules()
	rules.Names = []string{s.shell.Words.Say(s.host.Name()), s.shell.Words.Say(s.pupil().Name())}
	named, err := engine.NewMatch(rules, game.Seed())
	if err != nil { // a translation has given a name that no seat may have
		return game.Fork(game.Len())
	}
	for i := range game.Len() {
		_, _ = named.Play(game.Step(i).Move()) // no move depends on a name
	}
	return named
}

func ruleRow(take, reply int) lang.Text {
	return lang.T("activity.rule-row").Int("take", take).N(reply)
}

func (s *Screen) nextBlank() lang.Text {
	if takes, filled := s.Activity().Takes(), len(s.Run.Attempt.Chosen); filled < len(takes) {
		return lang.T("activity.rule-blank").N(takes[filled])
	}
	return lang.T("activity.rule-ready")
}

// offerTest adds the ways to change a rule and, once it is whole, to test it.
func (s *Screen) offerTest(f *ui.Frame, around *table.ViewOptions) {
	change := ui.Button{
		ID: "undo", Label: lang.T("activity.change"), Command: input.Undo, Do: s.undo,
	}
	if len(around.Buttons) > 0 {
		f.Shortcut(change)
		return
	}
	around.Buttons = []ui.Button{{
		ID: "prove", Label: lang.T("activity.test"), Command: input.Confirm, Default: true, Do: func() {
			s.give(journey.Answer{Kind: journey.Prove})
			s.Caption(lang.T("activity.testing"))
			s.follow()
		},
	}, change}
}

// ruleStrip shows the rule as a table, with their takes over the replies.
func (s *Screen) ruleStrip(f *ui.Frame) func(geom.Rect) {
	return func(r geom.Rect) {
		takes, replies := s.Activity().Takes(), s.Run.Attempt.Chosen
		label := ui.Type{Size: f.Pick(18, 16, 14), Weight: fonts.Medium}
		figure := ui.Type{Size: f.Pick(22, 19, 16), Weight: fonts.Bold, Align: ui.Centre}
		theirs, mine := lang.T("activity.they-take"), lang.T("activity.mine")
		labelWidth := max(f.Width(theirs, label), f.Width(mine, label)) + 4
		r = r.Within(labelWidth+24+float64(len(takes))*64, r.H)
		f.Panel(r)
		room := r.Inset(10, 3)
		heads := room.CutLeft(labelWidth, 4)
		f.Text(heads.Cell(0, 1, 2, 0), theirs, label)
		f.Text(heads.Cell(1, 1, 2, 0), mine, label)
		for i, take := range takes {
			cell, reply, style := room.Cell(i, len(takes), 1, 0), lang.Raw("?"), figure
			style.Colour = f.Theme.Quiet
			if i < len(replies) {
				reply, style.Colour = lang.Number(replies[i]), f.Theme.Accent
				f.Speak(ui.RoleText, cell, ruleRow(take, replies[i]))
			} else if i == len(replies) {
				f.Outline(cell, 8, 2, f.Theme.Text)
			}
			f.Text(cell.Cell(0, 1, 2, 0), lang.Number(take), figure)
			f.Text(cell.Cell(1, 1, 2, 0), reply, style)
		}
	}
}
