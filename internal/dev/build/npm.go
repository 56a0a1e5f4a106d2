package build

import (
	"context"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"time"
)

// FromNPM installs what a project's package-lock.json pins, in a scratch folder and with none of its scripts run,
// and returns one file from node_modules.
func FromNPM(project fs.FS, file string) ([]byte, error) {
	scratch, err := os.MkdirTemp("", "lastone-npm-")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	err = os.CopyFS(scratch, project)
	if err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(context.Background(), 3*time.Minute)
	defer cancel()
	install := exec.CommandContext(ctx, "npm", "ci", "--prefer-offline", "--ignore-scripts", "--no-audit",
		"--no-fund", "--no-update-notifier", "--include=dev")
	install.Dir = scratch
	out, err := install.CombinedOutput()
	if err != nil {
		return nil, fmt.Errorf("npm cannot fetch %s: %w\n%s", file, err, out)
	}
	return os.ReadFile(filepath.Join(scratch, "node_modules", file))
}
