package site

import (
	"bytes"
	"net/http"
	"path"
	"strings"
	"time"
)

// ServeHTTP serves the site with the types and caching that a host should give it.
func (s Site) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	name := strings.TrimPrefix(r.URL.Path, "/")
	if name == "" || strings.HasSuffix(name, "/") {
		name += "index.html"
	} else if name+"/" == teachFolder { // its pages' links start from the folder
		http.Redirect(w, r, teachFolder, http.StatusMovedPermanently)
		return
	}
	data, found := s[name]
	if !found {
		http.NotFound(w, r)
		return
	}
	w.Header().Set("Content-Type", map[string]string{
		".html": "text/html; charset=utf-8", ".js": "text/javascript; charset=utf-8", ".png": "image/png",
		".webmanifest": "application/manifest+json", ".bin": "application/octet-stream", ".jpg": "image/jpeg",
		".txt": "text/plain; charset=utf-8",
	}[path.Ext(name)])
	w.Header().Set("X-Content-Type-Options", "nosniff")
	w.Header().Set("ETag", `"`+digest(data)+`"`)
	w.Header().Set("Cache-Control", "no-cache")
	if isHashed(name) {
		w.Header().Set("Cache-Control", "public, max-age=31536000, immutable")
	}
	http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(data))
}
