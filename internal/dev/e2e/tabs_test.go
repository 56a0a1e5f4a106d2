//go:build linux

package e2e

import (
	"context"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"lastone/internal/dev/chromium"
	"lastone/internal/dev/must"
	"lastone/internal/dev/prerequisite"
)

// tabLifetime ends a tab whose test hangs.
const tabLifetime = 5 * time.Minute

// fewFrames gives a page about 15 frames a second. Painting in software would otherwise take all of the processor.
const fewFrames = `{
	const request = requestAnimationFrame.bind(window);
	window.requestAnimationFrame = (paint) => setTimeout(request, 55, paint);
}`

// browserOptions leave out Chromium's optimising compiler, its own interface and its compositing by OpenGL,
// which take most of the time of a short visit. An exhaustive run has the browser as players have it.
func browserOptions() []chromedp.ExecAllocatorOption {
	if prerequisite.Exhaustive {
		return nil
	}
	return []chromedp.ExecAllocatorOption{
		chromedp.Flag("js-flags", "--no-wasm-tier-up --no-wasm-dynamic-tiering --wasm-lazy-validation"),
		chromedp.Flag("disable-features", "Translate,BlinkGenPropertyTrees,SpareRendererForSitePerProcess,"+
			"WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI,WebUIReloadButton"),
		chromedp.Flag("disable-gpu-compositing", true),
	}
}

// sharedBrowserOptions also paint a desktop's layout in a quarter of the pixels.
func sharedBrowserOptions() []chromedp.ExecAllocatorOption {
	if prerequisite.Exhaustive {
		return nil
	}
	return append(browserOptions(), chromedp.Flag("force-device-scale-factor", "0.5"))
}

// newTab opens a tab that shares no storage, cache or service worker with another. It is a private window of the
// shared browser or, if there are options, in a browser of its own at full resolution.
func newTab(t *testing.T, options []chromedp.ExecAllocatorOption) (tab context.Context, closeTab func()) {
	if len(options) > 0 {
		limited, cancel := context.WithTimeout(context.Background(), tabLifetime)
		t.Cleanup(cancel)
		return chromium.Start(limited, append(browserOptions(), options...)...)
	}
	limited, cancel := context.WithTimeout(must.Get(shared.browser())(t), tabLifetime)
	t.Cleanup(cancel)
	return chromedp.NewContext(limited, chromedp.WithNewBrowserContext())
}
