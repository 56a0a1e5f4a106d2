//go:build !js && !windows

package main

import "os"

func main() { os.Exit(run(os.Args[1:], os.Stderr)) }
