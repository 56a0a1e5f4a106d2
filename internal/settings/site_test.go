package settings

import (
	"errors"
	"strings"
	"testing"
)

func TestSitesAreReadAsPeopleTypeThem(t *testing.T) {
	for typed, want := range map[string]Site{
		"school.example":                               "https://school.example/",
		"  WWW.School.example/Year4 ":                  "https://www.school.example/Year4/",
		"<https://school.example/a/index.html>.":       "https://school.example/a/",
		"“school.example/a/game.html”":                 "https://school.example/a/game.html",
		"HTTP://school.example/a/?game=bomb#replay=12": "http://school.example/a/",
		"school.example/year 4":                        "https://school.example/year%204/",
		"school.example/myindex.html":                  "https://school.example/myindex.html",
		"192.0.2.7:8080":                               "http://192.0.2.7:8080/",
		"localhost:8080":                               "http://localhost:8080/",
		"http://intranet/maths":                        "http://intranet/maths/",
	} {
		site, err := ParseSite(typed)
		if site != want || err != nil {
			t.Errorf("%q is %q, want %q: %v", typed, site, want, err)
		}
		s := Default()
		s.Site = want
		if read, err := Parse(s.Text()); read.Site != want || err != nil {
			t.Errorf("%q is read back as %q: %v", want, read.Site, err)
		}
	}
}

func TestAWrongSiteSaysWhy(t *testing.T) {
	for typed, want := range map[string]SiteError{
		"": ErrNoAddress, "lastone": ErrNoAddress, "our school": ErrNoAddress, "ann@school.example": ErrNoAddress,
		"https://": ErrNoAddress, "school..example": ErrNoAddress, "https:/school.example": ErrNoAddress,
		"school,example/a": ErrNoAddress, "file:///site/index.html": ErrNotOnTheWeb, `C:\site`: ErrNotOnTheWeb,
		"/home/ann/site": ErrNotOnTheWeb, "school.example/" + strings.Repeat("a", LongestSite): ErrLongAddress,
	} {
		if site, err := ParseSite(typed); !errors.Is(err, want) {
			t.Errorf("%q is %q and %v, want %v", typed, site, err, want)
		}
	}
}

func TestSitesThatOnlyThisMachineReaches(t *testing.T) {
	for site, want := range map[Site]bool{
		"http://localhost:8080/": true, "http://127.0.0.1/": true, "http://[::1]:80/": true, "http://0.0.0.0/": true,
		"http://192.0.2.7/": false, "https://localhost.example/": false, "": false,
	} {
		if site.OnThisMachine() != want {
			t.Errorf("%q: want %v", site, want)
		}
	}
}
