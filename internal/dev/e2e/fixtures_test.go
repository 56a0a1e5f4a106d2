//go:build linux

package e2e

import (
	"context"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"sync"
	"testing"

	"github.com/chromedp/chromedp"

	"lastone/internal/dev/build"
	"lastone/internal/dev/chromium"
	"lastone/internal/dev/must"
	"lastone/internal/dev/site"
)

// fixtures are what is slow to make. Each is made for the first test that asks, and no test changes it.
type fixtures struct {
	desktop func() (path string, err error)
	wasm    func() (site.Game, error)
	site    func() (site.Site, error)
	axe     func() (script []byte, err error)
	browser func() (firstTab context.Context, err error)
	remove  func()
}

func newFixtures(folder string) *fixtures {
	firstTab, stopBrowser := chromium.Start(context.Background(), sharedBrowserOptions()...)
	sources := sync.OnceValue(dependOnSources)
	f := &fixtures{}
	f.desktop = sync.OnceValues(func() (string, error) {
		path := filepath.Join(folder, "lastone")
		return path, errors.Join(sources(), build.Target{}.Game(path, "test"))
	})
	f.wasm = sync.OnceValues(func() (site.Game, error) {
		packed, err := site.Compile(site.Tightest())
		return packed, errors.Join(sources(), err)
	})
	f.site = sync.OnceValues(func() (site.Site, error) {
		packed, err := f.wasm()
		if err != nil {
			return nil, err
		}
		return site.New(packed)
	})
	f.axe = sync.OnceValues(func() ([]byte, error) {
		return build.FromNPM(os.DirFS("testdata/axe"), "axe-core/axe.min.js")
	})
	f.browser = sync.OnceValues(func() (context.Context, error) { return firstTab, chromedp.Do(firstTab) })
	f.remove = func() {
		stopBrowser()
		_ = os.RemoveAll(folder) // it is in the temporary folder anyway
	}
	return f
}

// dependOnSources looks at every file of the project. Go's test cache cannot see
// what a build in another process reads, and would report an old pass.
func dependOnSources() error {
	root, err := build.Root()
	if err != nil {
		return err
	}
	return filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Name() == ".git" && entry.IsDir() {
			return fs.SkipDir
		}
		_, statErr := os.Lstat(path)
		return errors.Join(err, statErr)
	})
}

// newSite gives a copy of the site, to which a test may add files and from which it may delete them.
func newSite(t *testing.T) site.Site { return maps.Clone(must.Get(shared.site())(t)) }
