package main

import (
	"context"
	"net/http/httptest"
	"os/exec"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/performance"
	"github.com/chromedp/chromedp"

	"lastone/internal/dev/chromium"
	"lastone/internal/dev/site"
)

// browser measures first visits to the menu, over the loopback.
func (b *bench) browser() {
	if _, err := exec.LookPath(chromium.Program()); err != nil {
		b.printf("\nThe browser was not measured: %v\n", err)
		return
	}
	built, err := site.Build(site.Tightest())
	if b.check(err); b.err != nil {
		return
	}
	server := httptest.NewServer(built)
	defer server.Close()
	var firstPicture, resting []float64
	for range (b.runs + 2) / 3 {
		tab, stop := chromium.Start(context.Background())
		b.check(chromedp.Do(tab, chromedp.Navigate(server.URL)))
		const shownAt = `performance.getEntriesByName("first-picture")[0]?.startTime`
		ms, err := chromedp.Run(tab, chromedp.Poll[float64](shownAt))
		b.check(err)
		firstPicture, resting = append(firstPicture, ms), append(resting, b.mainThreadLoad(tab))
		stop()
	}
	b.printf("\nBrowser\t\nFirst picture, ms\t%.0f\nResting, %% of the main thread\t%.1f\nWhole site, MB\t%.2f\n",
		median(firstPicture), median(resting), float64(built.FirstVisitSize())/1e6)
}

func (b *bench) mainThreadLoad(tab context.Context) float64 {
	const watched = 3 * time.Second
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
