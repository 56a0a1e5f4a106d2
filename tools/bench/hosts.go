package main

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os/exec"
	"path/filepath"
	"slices"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"

	"lastone/internal/dev/build"
	"lastone/internal/dev/chromium"
	"lastone/internal/dev/site"
)

// A school's network. The host plays it, since the browser's own throttle slows down when the processor is busy,
// and leaves out a service worker's requests.
const (
	bytesASecond = 10e6 / 8
	roundTrip    = 40 * time.Millisecond
	packet       = 16 << 10
)

// A pacedWriter shares one line with all the other responses.
type pacedWriter struct {
	http.ResponseWriter
	line *rate.Limiter
}

func (p pacedWriter) Write(data []byte) (int, error) {
	for part := range slices.Chunk(data, packet) {
		time.Sleep(p.line.ReserveN(time.Now(), len(part)).Delay())
		if _, err := p.ResponseWriter.Write(part); err != nil {
			return 0, err
		}
	}
	return len(data), nil
}

// A plainHost serves a folder on the loopback, compresses nothing, and counts what it sends.
type plainHost struct {
	*httptest.Server
	sent atomic.Int64
}

func hostFolder(folder string) *plainHost {
	h := &plainHost{}
	files, line := site.Counting(&h.sent, http.FileServer(http.Dir(folder))), rate.NewLimiter(bytesASecond, packet)
	h.Server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		time.Sleep(roundTrip)
		files.ServeHTTP(pacedWriter{w, line}, r)
	}))
	return h
}

// withSites serves this checkout's site and a commit's while measure looks at them, if there is a browser to do so.
func (b *bench) withSites(commit string, measure func(todays, earlier *plainHost)) {
	_, err := exec.LookPath(chromium.Program())
	if err != nil {
		b.printf("\nThe browser was not measured: %v\n", err)
		return
	}
	todays, err := hostTodaysSite(b.scratch)
	b.check(err)
	if b.err != nil {
		return
	}
	defer todays.Close()
	earlier, err := hostEarlierSite(b.scratch, commit)
	b.check(err)
	if b.err != nil {
		return
	}
	defer earlier.Close()
	measure(todays, earlier)
}

func hostTodaysSite(scratch string) (*plainHost, error) {
	folder := filepath.Join(scratch, "site")
	built, err := site.Build(site.Tight)
	if err == nil {
		err = built.Write(folder)
	}
	if err != nil {
		return nil, err
	}
	return hostFolder(folder), nil
}

// hostEarlierSite has a commit build its site with its own tools.
func hostEarlierSite(scratch, commit string) (*plainHost, error) {
	root, err := build.Root()
	if err != nil {
		return nil, err
	}
	checkout, folder := filepath.Join(scratch, "earlier"), filepath.Join(scratch, "earlier-site")
	for _, line := range [][]string{
		{"git", "clone", "--quiet", "--no-checkout", root, checkout},
		{"git", "-C", checkout, "checkout", "--quiet", "--detach", commit},
		{"go", "-C", checkout, "run", "./tools/web", "-out", folder},
	} {
		if out, err := exec.CommandContext(context.Background(), line[0], line[1:]...).CombinedOutput(); err != nil {
			return nil, fmt.Errorf("cannot build the site of %s: %w\n%s", commit, err, out)
		}
	}
	return hostFolder(folder), nil
}
