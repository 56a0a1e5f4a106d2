package teachers

import (
	"errors"

	"lastone/fonts"
	"lastone/internal/lang"
	"lastone/internal/settings"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
	"lastone/scenes/internal/screen"
)

// siteForm asks the user of a desktop copy or of lastone.html where the browser's game is hosted.
type siteForm struct {
	screen.Static
	services Services
	address  ui.Editor
	trouble  lang.Text
}

// AskSite asks for the address to which links lead.
func (services Services) AskSite() {
	form := &siteForm{services: services}
	form.address.Set(string(services.Shell.Site()))
	services.Shell.Push(form)
}

func (services Services) siteButton() ui.Button { return services.Shell.SiteButton(services.AskSite) }

func (s *siteForm) submit() {
	shell := s.services.Shell
	site, err := settings.ParseSite(s.address.Text())
	if forgets := s.address.Text() == "" && shell.Site() != ""; err != nil && !forgets {
		s.trouble = siteTrouble(err)
		shell.State().FocusOn("address")
		shell.Refuse("address")
		shell.Speak(s.trouble)
		return
	}
	shell.ChangeSettings(func(s *settings.Settings) { s.Site = site })
	shell.Back()
}

func siteTrouble(err error) lang.Text {
	switch {
	case errors.Is(err, settings.ErrNotOnTheWeb):
		return lang.T("teachers.site-not-web")
	case errors.Is(err, settings.ErrLongAddress):
		return lang.T("teachers.site-long").N(settings.LongestSite)
	default:
		return lang.T("teachers.site-wrong")
	}
}

func (s *siteForm) View(f *ui.Frame) {
	accept := ui.Button{ID: "accept", Label: lang.T("action.ok"), Command: input.Confirm, Do: s.submit}
	title := lang.T("teachers.address")
	s.services.Shell.Page(f, s.services.layout(title), nil, func(column *ui.Column) {
		say := func(text lang.Text, style ui.Type) {
			f.Paragraph(column.Next(f.Height(text, style, column.View.W)+f.Pick(32, 12, 2)), text, style)
		}
		say(lang.T("teachers.site-question"), ui.Type{Size: f.Pick(30, 22, 16), Weight: fonts.Bold, Colour: f.Theme.Accent})
		f.Field(column.Next(f.RowHeight()+f.Pick(14, 4, 0)), 0, ui.Field{
			ID: "address", Label: title, Placeholder: lang.T("teachers.site-example"),
			Editor: &s.address, Do: s.submit,
		})
		if !s.trouble.Empty() {
			screen.WarningRow(f, column, s.trouble)
		}
		say(lang.T("teachers.site-why"), ui.Type{Size: f.Pick(24, 18, 15)})
		f.ButtonRows(column, []ui.Button{accept})
	})
}
