//go:build linux

package e2e

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"lastone/internal/dev/must"
	"lastone/internal/dev/site"
)

const subPath = "/school/year-4/"

// A host is a plain static one: it serves a folder from a sub-path, and neither compresses nor sets caching.
// Its content policy allows only what docs/web.md asks for.
type host struct {
	*httptest.Server
	folder atomic.Pointer[string]
	sent   atomic.Int64
	asked  sync.Map    // the paths of all requests
	labels atomic.Bool // it tells the browser that the game is gzipped
	down   atomic.Bool // it drops every connection
}

func newHost(t *testing.T, s site.Site) *host {
	h := &host{}
	h.publish(t, s)
	h.Server = httptest.NewServer(http.StripPrefix(subPath, http.HandlerFunc(
		func(w http.ResponseWriter, r *http.Request) {
			if h.down.Load() {
				panic(http.ErrAbortHandler)
			}
			h.asked.Store(r.URL.Path, true)
			r.Header.Del("If-Modified-Since") // two releases may be written within one second
			w.Header().Set("Content-Security-Policy", "script-src 'self' 'wasm-unsafe-eval'; style-src 'unsafe-inline'")
			if h.labels.Load() && strings.HasSuffix(r.URL.Path, ".bin") {
				w.Header().Set("Content-Encoding", "gzip")
			}
			site.Counting(&h.sent, http.FileServer(http.Dir(*h.folder.Load()))).ServeHTTP(w, r)
		})))
	t.Cleanup(h.Close)
	return h
}

func (h *host) publish(t *testing.T, s site.Site) {
	folder := t.TempDir()
	must.Succeed(t, s.Write(folder))
	h.folder.Store(&folder)
}
