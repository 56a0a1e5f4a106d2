//go:build linux

package e2e

import (
	"flag"
	"fmt"
	"os"
	"runtime"
	"strconv"
	"strings"
	"testing"
	"time"

	"lastone/internal/dev/prerequisite"
	"lastone/internal/dev/xvfb"
)

// shared is set once, before any test runs.
var shared *fixtures

func TestMain(m *testing.M) {
	// The tests mostly wait, so more of them can run than there are cores. -parallel still overrides this.
	if !prerequisite.Exhaustive {
		_ = flag.Set("test.parallel", strconv.Itoa(2*runtime.GOMAXPROCS(0))) // any number is valid
	}
	folder, err := os.MkdirTemp("", "lastone-e2e-")
	if err != nil {
		fmt.Println(err)
		os.Exit(1)
	}
	shared = newFixtures(folder)
	defer shared.remove()
	m.Run()
}

// waitLimit is how long anything may take. It is a limit on hanging, not a measure of speed.
const waitLimit = 60 * time.Second

// awaitText waits until some text has been seen a number of times.
func awaitText(t *testing.T, read func() string, text string, times int) {
	t.Helper()
	if !xvfb.Until(waitLimit, func() bool {
		time.Sleep(40 * time.Millisecond)
		return strings.Count(read(), text) >= times
	}) {
		t.Fatalf("never saw %q, but:\n%s", text, read())
	}
}
