package teachers

import (
	"lastone/internal/lang"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
	"lastone/scenes/internal/screen"
)

// A browser is a host that can open a page in another tab.
type browser interface {
	Browse(address string) (opened bool)
}

func (d Desk) pagesAddress() string { return d.Shell.Site().Beside("teach/") }

// openPages gives the address of the teacher's pages wherever they cannot be opened.
func (d Desk) openPages() {
	if b, ok := d.Outlet.(browser); !ok || !b.Browse(d.pagesAddress()) {
		d.Shell.Push(&pages{desk: d})
	}
}

type pages struct {
	screen.Still
	desk Desk
}

func (p *pages) View(f *ui.Frame) {
	d := p.desk
	d.Shell.Page(f, d.chrome(lang.T("teachers.pages")), nil, func(column *ui.Column) {
		if d.Shell.Site() == "" {
			f.Note(column, lang.T("teachers.pages-unknown"))
			f.ButtonRows(column, []ui.Button{d.siteButton()})
			return
		}
		address := d.pagesAddress()
		f.TextPanel(column, lang.T("teachers.pages-open"), lang.Raw(address))
		f.ButtonRows(column, []ui.Button{{
			ID: "copy", Label: lang.T("share.copy-link"), Command: input.Share, Copies: true,
			Do: func() { d.Outlet.CopyText(address) },
		}})
		f.QR(column.Next(min(column.View.H*0.55, 300)), address)
	})
}
