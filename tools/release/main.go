// Command release builds the downloads for Linux, Windows and macOS, and the web site.
package main

import (
	"context"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"strings"

	"lastone/internal/dev/release"
)

func main() {
	folder := flag.String("out", "", "the `folder` for the archives and their checksums")
	version := flag.String("version", describe(), "the `name` of this release")
	flag.Parse()
	if *folder == "" || flag.NArg() > 0 || !regexp.MustCompile(`^[\w.+-]+$`).MatchString(*version) {
		fmt.Fprintln(os.Stderr,
			"release: use -out FOLDER, and optionally -version with letters, digits, dots and dashes")
		os.Exit(2)
	}
	if err := release.Write(*folder, *version, release.Targets(), func(name string) { fmt.Println(name) }); err != nil {
		fmt.Fprintln(os.Stderr, "release:", err)
		os.Exit(1)
	}
}

// describe names the checkout by its nearest tag or its commit.
func describe() string {
	out, err := exec.CommandContext(context.Background(), "git", "describe", "--tags", "--always", "--dirty").Output()
	if err != nil {
		return "dev"
	}
	return strings.TrimSpace(string(out))
}
