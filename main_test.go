//go:build !js

package main

import (
	"runtime"
	"strings"
	"testing"
)

func TestNoDisplayPointsToText(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("only X11 can lack a display")
	}
	t.Setenv("DISPLAY", "")
	var errOut strings.Builder
	status := run([]string{"coins"}, &errOut)
	const want = "lastone: there is no display to open a window on; add -text to play in the terminal\n"
	if status != 1 || errOut.String() != want {
		t.Errorf("exit %d with %q", status, errOut.String())
	}
}
