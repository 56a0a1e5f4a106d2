// Package chromium starts a headless browser for tests and tools.
package chromium

import (
	"cmp"
	"context"
	"os"
	"slices"

	"github.com/chromedp/chromedp"
)

// Program is the browser to run: $CHROMIUM, or else chromium on the PATH.
func Program() string { return cmp.Or(os.Getenv("CHROMIUM"), "chromium") }

// Start returns a tab in a new browser with an empty profile, which has WebGL 2 without a graphics card.
// The browser ends when stop is called or parent is done.
func Start(parent context.Context, extra ...chromedp.ExecAllocatorOption) (tab context.Context, stop func()) {
	options := append(slices.Clone(chromedp.DefaultExecAllocatorOptions[:]),
		chromedp.ExecPath(Program()), chromedp.WindowSize(1280, 720),
		chromedp.Flag("enable-unsafe-swiftshader", true), chromedp.Flag("use-angle", "swiftshader"),
		chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true),
		chromedp.Flag("accept-lang", "en"),
		// Nothing but this machine can be looked up.
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"))
	if os.Geteuid() == 0 { // it will not start as root otherwise
		options = append(options, chromedp.NoSandbox)
	}
	browser, stopBrowser := chromedp.NewExecAllocator(parent, append(options, extra...)...)
	tab, closeTab := chromedp.NewContext(browser)
	return tab, func() {
		closeTab()
		stopBrowser()
	}
}
