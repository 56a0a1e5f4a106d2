package platform

// IsSingle implements Host.
func (b *Browser) IsSingle() bool { return b.page.Call("runsSingle").Bool() }

// DownloadSingle saves the site's lastone.html, and tells how that went with a Notice event.
func (b *Browser) DownloadSingle() { b.page.Call("downloadSingle") }

// SaveLicences saves the licences that lastone.html carries.
func (b *Browser) SaveLicences() { b.page.Call("saveLicences") }
