// Package prerequisite lets a test ask for programs that a machine may lack, and how thorough to be.
package prerequisite

import (
	"os"
	"os/exec"
	"testing"
)

// Programs skips the test unless all are installed. With CI=true it fails instead.
func Programs(t testing.TB, names ...string) {
	t.Helper()
	if testing.Short() {
		t.Skip("it runs other programs, which -short leaves out")
	}
	for _, name := range names {
		if _, err := exec.LookPath(name); err != nil {
			Lacks(t, name+" is not installed")
		}
	}
}

// Lacks skips the test for a reason. With CI=true it fails instead.
func Lacks(t testing.TB, reason string) {
	t.Helper()
	if os.Getenv("CI") == "true" {
		t.Fatal(reason)
	}
	t.Skip(reason)
}
