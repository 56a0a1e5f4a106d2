//go:build linux && amd64

package e2e

import (
	"context"
	"path/filepath"
	"strings"

	"lastone/internal/dev/build"
	"lastone/internal/dev/must"
)

func (b *winePrefix) passesTheClipboardsTests() {
	t := b.t
	tests := filepath.Join(b.folder, "clipboard.exe")
	must.Get(build.Target{OS: "windows", Arch: "amd64"}.Go("test", "-c", "-trimpath", "-o", tests, "lastone/internal/platform/clipboard"))(t)
	ctx, cancel := context.WithTimeout(t.Context(), 3*waitLimit)
	defer cancel()
	out, err := b.command(ctx, "wine", tests, "-test.v").Output()
	if !strings.Contains(string(out), "--- PASS: TestALongTextIsReadWhole") {
		t.Errorf("%v:\n%s", err, out)
	}
}
