package main

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"github.com/jezek/xgb/damage"
	"github.com/jezek/xgb/xproto"

	"lastone/internal/dev/xvfb"
)

func milliseconds(d time.Duration) float64 { return d.Seconds() * 1000 }

// press plays a script of keys and pauses, such as "1 Enter 2s".
func (b *bench) press(script string) {
	for word := range strings.FieldsSeq(script) {
		if pause, err := time.ParseDuration(word); err == nil {
			time.Sleep(pause)
			continue
		}
		b.check(errors.Join(b.client.Key(word, true), b.client.Key(word, false)))
		time.Sleep(60 * time.Millisecond)
	}
}

// latency presses keys in turn, each after a pause, and gives the median time until pixels change.
// A peer's key may be a move that changes nothing, which is not counted.
func (b *bench) latency(p *xvfb.Program, pause time.Duration, keys ...string) (ms float64, lost int) {
	var samples []float64
	for i := range 2 * b.runs {
		time.Sleep(pause + rand.N(17*time.Millisecond)) // at any phase of a frame
		before, err := b.client.Glance(p.Window)
		b.check(err)
		pressed := time.Now()
		b.check(b.client.Key(keys[i%len(keys)], true))
		if xvfb.Until(400*time.Millisecond, func() bool {
			now, _ := b.client.Glance(p.Window)
			return now != before
		}) {
			samples = append(samples, milliseconds(time.Since(pressed)))
		}
		b.check(b.client.Key(keys[i%len(keys)], false))
	}
	return median(samples), 2*b.runs - len(samples)
}

// processor gives the share of one core, in percent, that a program's threads use over two seconds.
func (b *bench) processor(p *xvfb.Program) float64 {
	used := func() (nanoseconds float64) {
		threads, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/schedstat", p.Command.Process.Pid))
		for _, path := range threads {
			var one float64
			if data, err := os.ReadFile(path); err == nil {
				_, _ = fmt.Sscan(string(data), &one)
			}
			nanoseconds += one
		}
		if nanoseconds == 0 {
			b.check(errors.New("the kernel does not tell processor time in /proc/PID/task/*/schedstat"))
		}
		return nanoseconds
	}
	before, started := used(), time.Now()
	time.Sleep(2 * time.Second)
	return 100 * (used() - before) / float64(time.Since(started))
}

// megabytes reads VmHWM, the peak of resident memory, or VmRSS, its present size.
func (b *bench) megabytes(p *xvfb.Program, field string) float64 {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", p.Command.Process.Pid))
	_, rest, _ := strings.Cut(string(status), field+":")
	number, _, _ := strings.Cut(strings.TrimSpace(rest), " ")
	kilobytes, parseErr := strconv.ParseFloat(number, 64)
	b.check(errors.Join(err, parseErr))
	return kilobytes / 1024
}

// frameRate counts how often the X server is given a new picture of the window.
func (b *bench) frameRate(p *xvfb.Program, length time.Duration) float64 {
	watcher, err := b.server.Connect()
	b.check(err)
	if err != nil {
		return 0
	}
	defer watcher.Close()
	b.check(damage.Init(watcher.Conn))
	_, versionErr := damage.QueryVersion(watcher.Conn, 1, 1).Reply()
	id, err := damage.NewDamageId(watcher.Conn)
	b.check(errors.Join(versionErr, err))
	if b.err != nil {
		return 0
	}
	b.check(damage.CreateChecked(watcher.Conn, id, xproto.Drawable(p.ID), damage.ReportLevelRawRectangles).Check())
	started := time.Now()
	time.Sleep(length)
	b.check(damage.DestroyChecked(watcher.Conn, id).Check())
	length = time.Since(started)
	frames := -1 // watching begins with one report of the whole window
	for event, _ := watcher.PollForEvent(); event != nil; event, _ = watcher.PollForEvent() {
		// A picture may arrive in strips, of which one touches the top.
		if report, ok := event.(damage.NotifyEvent); ok && report.Area.Y == 0 {
			frames++
		}
	}
	return float64(frames) / length.Seconds()
}
