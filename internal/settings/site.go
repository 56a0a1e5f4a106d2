package settings

import (
	"net/netip"
	"net/url"
	"path"
	"strings"
	"unicode"
)

// A Site is the address at which the browser's game is hosted, with no query or fragment. It is empty if unknown.
type Site string

// LongestSite leaves room in a QR code for what follows the address.
const LongestSite = 200

// A SiteError says why a text is not a site's address.
type SiteError uint8

// The reasons for refusing an address.
const (
	ErrNoAddress SiteError = iota + 1
	ErrNotOnTheWeb
	ErrLongAddress
)

func (e SiteError) Error() string {
	return [...]string{
		ErrNoAddress: "not a web address", ErrNotOnTheWeb: "not an http or https address",
		ErrLongAddress: "the address is too long",
	}[e]
}

// ParseSite reads an address as people type or paste it: in quotes, without https://, or as a link to a game.
func ParseSite(text string) (Site, error) {
	text = strings.Trim(strings.TrimSpace(text), `<>"'“”‘’().,;`)
	if end := strings.IndexAny(text, "?#"); end >= 0 {
		text = text[:end]
	}
	if strings.HasPrefix(text, "/") || strings.Contains(text, `\`) {
		return "", ErrNotOnTheWeb
	}
	hasScheme := strings.Contains(text, "://")
	if !hasScheme {
		text = "https://" + text
	}
	address, err := url.Parse(text)
	switch {
	case err != nil || address.User != nil:
		return "", ErrNoAddress
	case address.Scheme != "http" && address.Scheme != "https":
		return "", ErrNotOnTheWeb
	}
	address.Host = strings.ToLower(address.Host)
	host := address.Hostname()
	_, err = netip.ParseAddr(host)
	numbered := err == nil
	// One word is more likely a slip than a school's own server, unless it is given in full.
	nearby := numbered || host == "localhost" || strings.HasSuffix(host, ".local")
	if !numbered && !isHostName(host) || strings.HasSuffix(address.Host, ":") ||
		!strings.Contains(host, ".") && !nearby && !hasScheme && address.Port() == "" {
		return "", ErrNoAddress
	}
	if !hasScheme && (nearby || !strings.Contains(host, ".")) { // such a server has no certificate
		address.Scheme = "http"
	}
	site := address.String()
	if !isPage(address.Path) || path.Base(address.Path) == "index.html" {
		site = strings.TrimRight(strings.TrimSuffix(site, "/index.html"), "/") + "/"
	}
	if len(site) > LongestSite {
		return "", ErrLongAddress
	}
	return Site(site), nil
}

func isPage(name string) bool { return path.Ext(name) == ".html" || path.Ext(name) == ".htm" }

func isHostName(host string) bool {
	foreign := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '-' && r != '_' }
	for label := range strings.SplitSeq(host, ".") {
		if label == "" || strings.ContainsFunc(label, foreign) {
			return false
		}
	}
	return true
}

// Beside is the address of something else in the site's folder.
func (s Site) Beside(name string) string {
	return string(s[:strings.LastIndex(string(s), "/")+1]) + name
}

// OnThisMachine reports whether the address leads any other device to itself, and so not to the game.
func (s Site) OnThisMachine() bool {
	address, err := url.Parse(string(s))
	if err != nil {
		return false
	}
	host := address.Hostname()
	if number, err := netip.ParseAddr(host); err == nil {
		return number.IsLoopback() || number.IsUnspecified()
	}
	return address.Scheme == "file" || host == "localhost" || strings.HasSuffix(host, ".localhost")
}
