package screen

import (
	"lastone/internal/lang"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
)

// exportKey works while the player has given it no other meaning.
const exportKey input.Key = "E"

func (s *Shell) exportsByKey() bool {
	settings := s.Settings()
	return settings.Shortcuts && settings.Keys.Command(exportKey) == input.None
}

// ExportAction saves a spreadsheet. Its key has no command, so its screen intercepts what IsExportKey knows.
func (s *Shell) ExportAction(disabled bool, export func()) ui.Button {
	action := ui.Button{ID: "export", Label: lang.T("report.export"), Disabled: disabled, Do: export}
	if s.exportsByKey() {
		action.Cap = exportKey.Cap()
	}
	return action
}

// IsExportKey reports whether an event presses the key of ExportAction.
func (s *Shell) IsExportKey(event input.Event) bool {
	return event.Kind == input.Press && event.Key == exportKey && s.exportsByKey()
}
