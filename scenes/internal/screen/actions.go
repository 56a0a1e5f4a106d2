package screen

import (
	"lastone/engine"
	"lastone/internal/gfx/canvas"
	"lastone/internal/lang"
	"lastone/internal/library"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
)

// BackAction closes the screen.
func (s *Shell) BackAction() ui.Button { return s.LeaveAction(lang.T("action.back")) }

// MenuAction closes a screen that lies on the menu.
func (s *Shell) MenuAction() ui.Button { return s.LeaveAction(lang.T("action.menu")) }

// LeaveAction closes the screen under another label.
func (s *Shell) LeaveAction(label lang.Text) ui.Button {
	return ui.Button{ID: "back", Label: label, Command: input.Back, Do: s.Back}
}

// RulesAction opens the help.
func (s *Shell) RulesAction() ui.Button {
	return ui.Button{ID: "help", Label: lang.T("action.rules"), Command: input.Help, Do: s.Open.Help}
}

// SettingsAction opens the settings, which must know if the game in hand withholds hints.
func (s *Shell) SettingsAction(hintsOff bool) ui.Button {
	return ui.Button{
		ID: "settings", Label: lang.T("action.settings"), Command: input.Settings, Do: func() { s.Open.Settings(hintsOff) },
	}
}

// LanguageAction offers the languages. It shows a globe, for someone who cannot read the present one.
func (s *Shell) LanguageAction() ui.Button {
	return ui.Button{
		ID: "language", Label: lang.Labelled(lang.T("language.title"), lang.Raw(s.Words.Name)), Symbol: canvas.Globe,
		Command: input.Language, Do: s.Open.Languages,
	}
}

// ShareAction copies a game's link, and offers more.
func (s *Shell) ShareAction(match *engine.Match) ui.Button {
	return ui.Button{
		ID: "share", Label: lang.T("action.share"), Command: input.Share, Copies: true, Do: func() { s.Open.Share(match) },
	}
}

// ReplayAction shows a game from its start.
func (s *Shell) ReplayAction(match *engine.Match, origin library.Origin) ui.Button {
	return ui.Button{
		ID: "replay", Label: lang.T("action.replay"), Command: input.Replay, Do: func() {
			s.Open.Replay(match, origin, FromTheDeal)
		},
	}
}

// FromTheDeal asks for a whole replay, where a move's number asks for that move alone.
const FromTheDeal = -1

// ReviewAction goes through a finished game.
func (s *Shell) ReviewAction(match *engine.Match, origin library.Origin) ui.Button {
	return ui.Button{
		ID: "review", Label: lang.T("action.review"), Command: input.Review, Do: func() { s.Open.Review(match, origin) },
	}
}
