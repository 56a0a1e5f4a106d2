package teachers

import (
	"lastone/internal/lang"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
	"lastone/scenes/internal/screen"
)

// A browser is a host that can open a page in another tab, and knows of lastone.html.
type browser interface {
	Browse(address string) (opened bool)
	DownloadSingle()
	SaveLicences()
}

func (services Services) pagesAddress() string { return services.Shell.Site().Beside("teach/") }

// openPages opens the teacher's pages in another tab, or else shows their address.
func (services Services) openPages() {
	b, inBrowser := services.Device.(browser)
	opened := inBrowser && services.Shell.Site() != "" && b.Browse(services.pagesAddress())
	if !opened {
		services.Shell.Push(&pages{services: services})
	}
}

type pages struct {
	screen.Static
	services Services
}

func (p *pages) View(f *ui.Frame) {
	services := p.services
	services.Shell.Page(f, services.layout(lang.T("teachers.pages")), nil, func(column *ui.Column) {
		if services.Shell.Site() == "" {
			f.Note(column, lang.T("teachers.pages-unknown"))
			f.ButtonRows(column, []ui.Button{services.siteButton()})
			return
		}
		address := services.pagesAddress()
		f.TextPanel(column, lang.T("teachers.pages-open"), lang.Raw(address))
		f.ButtonRows(column, []ui.Button{{
			ID: "copy", Label: lang.T("share.copy-link"), Command: input.Share, Copies: true,
			Do: func() { services.Device.CopyText(address) },
		}})
		f.QR(column.Next(min(column.View.H*0.55, 300)), address)
	})
}
