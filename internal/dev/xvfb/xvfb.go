// Package xvfb gives tests and tools an X display of their own.
package xvfb

import (
	"bufio"
	"context"
	"fmt"
	"os"
	"os/exec"
	"strings"
)

// A Server is a running Xvfb.
type Server struct {
	Display string // the value for $DISPLAY
	command *exec.Cmd
}

// Start runs Xvfb on a free display, reachable from this machine only.
func Start(width, height int) (*Server, error) {
	command := exec.CommandContext(context.Background(), "Xvfb",
		"-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", fmt.Sprintf("%dx%dx24", width, height))
	out, err := command.StdoutPipe()
	if err == nil {
		err = command.Start()
	}
	if err != nil {
		return nil, fmt.Errorf("cannot start Xvfb (Debian's xvfb): %w", err)
	}
	server := &Server{command: command}
	number, err := bufio.NewReader(out).ReadString('\n')
	if err != nil {
		server.Stop()
		return nil, fmt.Errorf("no display came from Xvfb: %w", err)
	}
	server.Display = ":" + strings.TrimSpace(number)
	return server, nil
}

// Command prepares a program to run on this display.
func (s *Server) Command(ctx context.Context, name string, args ...string) *exec.Cmd {
	command := exec.CommandContext(ctx, name, args...)
	command.Env = append(os.Environ(), "DISPLAY="+s.Display)
	return command
}

// Stop ends the server.
func (s *Server) Stop() {
	_ = s.command.Process.Signal(os.Interrupt)
	_ = s.command.Wait()
}
