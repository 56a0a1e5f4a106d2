package screen

import (
	"cmp"

	"lastone/internal/lang"
	"lastone/internal/settings"
)

// Site is where links lead: to this page, or from the desktop or a file to the site that was named, if any.
func (s *Shell) Site() settings.Site { return cmp.Or(s.PageAddress, s.Settings().Site) }

// Link is a whole link to a code, or the bare code if no site is known.
func (s *Shell) Link(key, code string) string {
	if site := s.Site(); site != "" {
		return string(site) + key + code
	}
	return code
}

// CodesOnly reports whether the game runs from a file and knows of no site, and so should not promise a link.
func (s *Shell) CodesOnly() bool { return s.Single && s.Site() == "" }

// LinkOrCode chooses the words for what [Shell.Link] gives.
func (s *Shell) LinkOrCode(link, code lang.Text) lang.Text {
	if s.Site() == "" {
		return code
	}
	return link
}
