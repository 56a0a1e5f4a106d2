package main

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"slices"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/tracing"
	"github.com/chromedp/chromedp"
)

// A traceEvent is a task or a mark in Chromium's trace. Times are in microseconds.
type traceEvent struct {
	Name          string
	Pid, Tid      int
	Ts, Dur, Tdur float64
}

// A task is one turn of the page's main thread, in milliseconds.
type task struct{ length, processor float64 }

// stepMark is the mark that freezes.js makes before the first step and after each.
const stepMark = "step"

// traceTasks gives the main thread's tasks in each step that work makes. A page's own observer of long tasks would
// miss those that WebAssembly's compiler begins, such as the start of the game.
func (b *bench) traceTasks(tab context.Context, work func()) [][]task {
	listening, stopListening := context.WithCancel(tab)
	defer stopListening()
	parts, completions := chromedp.Events(listening, tracing.DataCollected), chromedp.Events(tab, tracing.TracingComplete)
	_, err := chromedp.Call(tab, tracing.Start, tracing.StartParams{TraceConfig: &tracing.TraceConfig{
		IncludedCategories: []string{"disabled-by-default-devtools.timeline", "blink.user_timing"},
		ExcludedCategories: []string{"*"},
	}})
	b.check(err)
	work()
	_, err = chromedp.Call(tab, tracing.End, cdp.Empty{})
	b.check(err)
	var events []traceEvent
	read := make(chan error, 1)
	go func() {
		var faults error
		for part, ended := range parts {
			if ended != nil {
				break
			}
			for _, text := range part.Value {
				var event traceEvent
				faults = errors.Join(faults, json.Unmarshal(text, &event))
				events = append(events, event)
			}
		}
		read <- faults
	}()
	for _, err := range completions {
		b.check(err)
		break
	}
	time.Sleep(time.Second) // the parts came first, and are read meanwhile
	stopListening()
	b.check(<-read)
	return tasksBySteps(events)
}

func tasksBySteps(events []traceEvent) (steps [][]task) {
	slices.SortFunc(events, func(a, b traceEvent) int { return cmp.Compare(a.Ts, b.Ts) })
	var mark traceEvent
	var tasks []task
	for _, event := range events {
		switch {
		case event.Name == stepMark:
			if mark.Name != "" {
				steps = append(steps, tasks)
			}
			mark, tasks = event, nil
		case event.Name == "RunTask" && event.Pid == mark.Pid && event.Tid == mark.Tid:
			tasks = append(tasks, task{event.Dur / 1000, event.Tdur / 1000})
		}
	}
	return steps
}
