package xvfb

import (
	"bytes"
	"context"
	"fmt"
	"os/exec"
	"sync"
	"time"
)

// A Program is running with a window on a display.
type Program struct {
	Window
	Command     *exec.Cmd
	Out, ErrOut Output
	Launch      time.Duration // from its start to its first picture
}

// Output collects what a program prints, and can be read meanwhile.
type Output struct {
	mu   sync.Mutex
	text bytes.Buffer
}

func (o *Output) Write(p []byte) (int, error) {
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.text.Write(p)
}

func (o *Output) String() string {
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.text.String()
}

// Until asks every millisecond or so, and reports whether the answer became yes in time.
func Until(limit time.Duration, done func() bool) bool {
	for end := time.Now().Add(limit); !done(); time.Sleep(time.Millisecond) {
		if time.Now().After(end) {
			return false
		}
	}
	return true
}

// Run starts a program with its data in a folder, waits for its first picture, and gives it the keyboard.
func (s *Server) Run(c *Client, home, path string, args ...string) (*Program, error) {
	const launchLimit = 60 * time.Second
	old, _ := c.Window()
	p := &Program{Command: s.Command(context.Background(), path, args...)}
	p.Command.Env = append(p.Command.Env, "LASTONE_HOME="+home)
	p.Command.Dir, p.Command.Stdout, p.Command.Stderr = home, &p.Out, &p.ErrOut
	started := time.Now()
	if err := p.Command.Start(); err != nil {
		return nil, err
	}
	shown := Until(launchLimit, func() bool {
		var found bool
		p.Window, found = c.Window()
		if !found || p.ID == old.ID {
			return false
		}
		glance, _ := c.Glance(p.Window)
		return !Blank(glance)
	})
	p.Launch = time.Since(started)
	if !shown {
		p.Kill(c)
		return nil, fmt.Errorf("%s showed nothing: %s", path, p.ErrOut.String())
	}
	return p, c.Focus(p.Window)
}

// Kill ends the program with no warning, and waits until its window has gone.
func (p *Program) Kill(c *Client) {
	if p.Command.ProcessState != nil {
		return
	}
	_ = p.Command.Process.Kill()
	_ = p.Command.Wait()
	Until(5*time.Second, func() bool {
		top, _ := c.Window()
		return top.ID != p.ID
	})
}
