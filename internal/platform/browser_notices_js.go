package platform

import (
	"lastone/internal/lang"
	"lastone/internal/ui/input"
)

// pageNotice names something that the page's scripts have to tell. tools/jscheck/page.d.ts lists the same names.
type pageNotice string

// event puts the news into words. The file is the name of one that the browser was given, which a page
// never learns the fate of.
func (news pageNotice) event(file string, copiedText bool) (event input.Event, ok bool) {
	copied, notCopied := lang.T("host.link-copied"), lang.T("host.link-not-copied")
	if copiedText {
		copied, notCopied = lang.T("host.text-copied"), lang.T("host.text-not-copied")
	}
	warning := func(words lang.Text) input.Event { return input.Event{Kind: input.Warning, Words: words} }
	event, ok = map[pageNotice]input.Event{
		"copied":         notice(copied),
		"not-copied":     notice(notCopied),
		"saved":          savedNotice(file, lang.T("host.downloaded").Raw("file", file)),
		"saved-to-print": notice(lang.T("host.downloaded-to-print").Raw("file", file)),
		"unreadable":     unreadable(file),
		"no-single":      notice(lang.T("host.no-single")),
		"no-downloads":   notice(lang.T("host.no-downloads")),
		"no-picker":      notice(lang.T("host.no-picker")),
		"no-full-screen": notice(lang.T("host.no-full-screen")),
		"frame-forgets":  warning(lang.T("host.frame-forgets")),
		"file-forgets":   warning(lang.T("host.file-forgets")),
		"tab-forgets":    warning(lang.T("host.tab-forgets")),
	}[news]
	return event, ok
}
