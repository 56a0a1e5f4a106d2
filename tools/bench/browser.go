package main

import (
	"context"
	"errors"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/performance"
	"github.com/chromedp/chromedp"

	"lastone/internal/dev/chromium"
)

// visits are the samples from one site.
type visits struct{ first, again, fetched, resting []float64 }

// browser measures visits to the menu, in turns with those to an earlier commit's site.
func (b *bench) browser(todays, earlier *plainHost, commit string) {
	var now, then visits
	for range b.runs {
		b.visit(todays, &now)
		b.visit(earlier, &then)
	}
	b.printf("\nBrowser\tLast One\t%s\tRatio\tTarget\n", commit)
	row := func(name string, ours, theirs []float64, limit float64) {
		ratio := median(ours) / median(theirs)
		b.printf("%s\t%.0f\t%.0f\t%.2f\tat most %g: %s\n", name, median(ours), median(theirs), ratio, limit,
			verdict(ratio <= limit))
	}
	row("First visit, ms", now.first, then.first, 0.9)
	row("Return visit, ms", now.again, then.again, 1)
	b.printf("Fetched, MB\t%.2f\t%.2f\t%.2f\t\n", median(now.fetched), median(then.fetched),
		median(now.fetched)/median(then.fetched))
	b.printf("Resting, %% of the main thread\t%.1f\t%.1f\t\t\n", median(now.resting), median(then.resting))
}

// visit opens a site in a new browser, waits until it is kept for offline use, and comes back to it.
func (b *bench) visit(site *plainHost, into *visits) {
	limited, cancel := context.WithTimeout(context.Background(), 3*time.Minute)
	defer cancel()
	tab, stop := chromium.Start(limited)
	defer stop()
	b.check(chromedp.Do(tab, chromedp.Navigate("about:blank")))
	time.Sleep(time.Second) // the browser's own start is no part of a visit
	// The inspector would keep a copy of every response.
	_, err := chromedp.Call(tab, network.Disable, cdp.Empty{})
	b.check(err)
	site.sent.Store(0)
	into.first = append(into.first, b.firstPicture(tab, site.URL))
	_, err = chromedp.Run(tab, chromedp.Poll[bool](`navigator.serviceWorker.controller !== null`))
	into.resting = append(into.resting, b.mainThreadLoad(tab))
	into.fetched = append(into.fetched, float64(site.sent.Load())/1e6)
	b.check(errors.Join(err, chromedp.Do(tab, chromedp.Navigate("about:blank"))))
	time.Sleep(time.Second)
	into.again = append(into.again, b.firstPicture(tab, site.URL))
}

func (b *bench) firstPicture(tab context.Context, address string) (ms float64) {
	b.check(chromedp.Do(tab, chromedp.Navigate(address)))
	// Polling would keep the page busy, and so slow what it measures.
	const shownAt = `new Promise((resolve) => new PerformanceObserver((marks) => {
		for (const mark of marks.getEntriesByName("first-picture")) resolve(mark.startTime);
	}).observe({ type: "mark", buffered: true }))`
	ms, err := chromedp.Run(tab, chromedp.Evaluate[float64](shownAt, chromedp.EvalAwaitPromise))
	b.check(err)
	return ms
}

func (b *bench) mainThreadLoad(tab context.Context) float64 {
	const watched = 2 * time.Second
	_, err := chromedp.Call(tab, performance.Enable, performance.EnableParams{})
	b.check(err)
	busy := func() float64 {
		time.Sleep(watched)
		result, err := chromedp.Call(tab, performance.GetMetrics, cdp.Empty{})
		b.check(err)
		for _, metric := range result.Metrics {
			if metric.Name == "TaskDuration" {
				return metric.Value
			}
		}
		return 0
	}
	before := busy()
	return 100 * (busy() - before) / watched.Seconds()
}
