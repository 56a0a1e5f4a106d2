package teachers

import (
	"lastone/internal/lang"
	"lastone/internal/ui"
	"lastone/scenes/internal/screen"
)

// singleOffer offers lastone.html, and says where that keeps its saves.
type singleOffer struct {
	screen.Static
	services Services
}

func (services Services) openSingle() { services.Shell.Push(&singleOffer{services: services}) }

// inBrowser makes the action of a button that only a browser shows.
func (s *singleOffer) inBrowser(do func(browser)) func() {
	return func() {
		if b, ok := s.services.Device.(browser); ok {
			do(b)
		}
	}
}

func (s *singleOffer) download(b browser) {
	s.services.Shell.Tell(lang.T("page.loading"))
	b.DownloadSingle()
}

func (s *singleOffer) View(f *ui.Frame) {
	const name = "lastone.html"
	shell := s.services.Shell
	shell.Page(f, s.services.layout(lang.T("single.title")), nil, func(column *ui.Column) {
		f.TextPanel(column, lang.Raw(name), lang.T("single.about"), lang.T("single.use"))
		if shell.PageAddress != "" && !shell.Single {
			f.ButtonRows(column, []ui.Button{
				{ID: "download", Label: lang.T("single.download"), Default: true, Do: s.inBrowser(s.download)},
			})
		}
		f.TextPanel(column, lang.T("single.saves"), lang.T("single.saves-where"), lang.T("single.saves-browsers"))
		switch site := shell.Site(); {
		case shell.Single:
			f.ButtonRows(column, []ui.Button{
				{ID: "licences", Label: lang.T("single.licences"), Do: s.inBrowser(browser.SaveLicences)},
			})
		case site == "":
			f.Note(column, lang.T("single.source"))
		default:
			f.Note(column, lang.Raw(site.Beside(name)))
		}
	})
}
