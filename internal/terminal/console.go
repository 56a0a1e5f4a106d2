package terminal

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"strings"

	"lastone/internal/usertext"
)

const longestAnswer = 4096

// errEnded reports that the input ran out before the game did.
const errEnded constError = "the input ended before the game did"

type constError string

func (e constError) Error() string { return string(e) }

// A Console asks questions and prints lines.
type Console struct {
	in   *bufio.Reader
	out  *bufio.Writer
	echo bool

	outputFailed bool
	// Answers that are piped in still make a game worth saving after the output has closed.
	unseenQuestions int
}

// NewConsole returns a console. With echo, each answer is printed after its
// prompt, as a terminal would have shown it.
func NewConsole(in io.Reader, out io.Writer, echo bool) *Console {
	// The buffer holds the longest answer and its CRLF.
	return &Console{in: bufio.NewReaderSize(usertext.Reader(in), longestAnswer+2), out: bufio.NewWriter(out),
		echo: echo}
}

// print leaves any error for Flush to report.
func (c *Console) print(text string) {
	_, err := c.out.WriteString(text)
	c.outputFailed = err != nil
}

func (c *Console) say(lines ...string) {
	for _, line := range lines {
		c.print(line + "\n")
	}
}

func (c *Console) sayf(format string, args ...any) { c.say(fmt.Sprintf(format, args...)) }

// finish flushes the output and returns the first thing that went wrong.
func (c *Console) finish(err error) error {
	if flushErr := c.out.Flush(); err == nil && flushErr != nil {
		return fmt.Errorf("cannot write the output: %w", flushErr)
	}
	return err
}

// ask returns the next answer as it was typed. An overlong line is skipped, and comes back as
// text that is neither a number nor a name.
func (c *Console) ask(prompt string) (string, error) {
	c.print(prompt)
	if err := c.finish(nil); err != nil {
		if c.unseenQuestions == 0 {
			return "", err
		}
		c.unseenQuestions--
	}
	line, err := c.in.ReadSlice('\n')
	answer := string(line)
	overlong := len(strings.TrimRight(answer, "\r\n")) > longestAnswer
	for errors.Is(err, bufio.ErrBufferFull) {
		overlong = true
		_, err = c.in.ReadSlice('\n')
	}
	if overlong {
		answer = "(a line of more than 4096 bytes)"
	}
	switch {
	case errors.Is(err, io.EOF) && len(line) == 0:
		c.say("")
		return "", errEnded
	case err != nil && !errors.Is(err, io.EOF):
		c.say("")
		return "", fmt.Errorf("cannot read the input: %w", err)
	case c.echo:
		c.say(usertext.Clean(answer))
	}
	return answer, nil
}

// askNumber asks until it gets a number from low to high.
func (c *Console) askNumber(prompt string, low, high int) (int, error) {
	for {
		answer, err := c.ask(prompt)
		if err != nil {
			return 0, err
		}
		if n, ok := usertext.Number(answer); ok && n >= low && n <= high {
			return n, nil
		}
		c.sayf("Please enter a whole number from %d to %d.", low, high)
	}
}
