package site

import (
	"net/http/httptest"
	"strings"
	"testing"

	"lastone/internal/dev/build"
)

func TestTheSiteShipsAndLinksItsLicences(t *testing.T) {
	built := withoutGame(t)
	size := built.FirstVisitSize()
	for name, want := range map[string]string{build.OwnLicence: "MIT", build.OtherLicences: "Apache License"} {
		response := httptest.NewRecorder()
		built.ServeHTTP(response, httptest.NewRequestWithContext(t.Context(), "GET", "/"+name, nil))
		if !strings.Contains(response.Body.String(), want) || response.Header().Get("Content-Type") != "text/plain; charset=utf-8" {
			t.Errorf("%s lacks %q, or is served as %v", name, want, response.Header())
		}
		if !strings.Contains(string(built[teachFolder+"index.html"]), `href="../`+name+`"`) {
			t.Errorf("nothing links to %s", name)
		}
		delete(built, name)
	}
	if built.FirstVisitSize() != size {
		t.Error("the licences are counted in the game's download")
	}
}
