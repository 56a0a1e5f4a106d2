package main

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os/exec"
	"path/filepath"
	"sync/atomic"

	"lastone/internal/dev/build"
	"lastone/internal/dev/site"
)

// A plainHost serves a folder on the loopback, compresses nothing, and counts what it sends.
type plainHost struct {
	*httptest.Server
	sent atomic.Int64
}

func hostFolder(folder string) *plainHost {
	h := &plainHost{}
	h.Server = httptest.NewServer(site.Counting(&h.sent, http.FileServer(http.Dir(folder))))
	return h
}

func hostTodaysSite(scratch string) (*plainHost, error) {
	folder := filepath.Join(scratch, "site")
	built, err := site.Build(site.Tightest())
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
