// Package record opens games in the forms that people pass around: a file in
// any editor's encoding, a code, or a link.
package record

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/url"
	"os"
	"strings"

	"lastone/engine"
	"lastone/internal/typed"
)

// LinkKey comes between a page's address and a code.
const LinkKey = "#replay="

// Parse opens the contents of a file, which hold a record, a code or a link.
func Parse(data string) (*engine.Match, error) {
	if len(data) > engine.MaxRecordSize {
		return engine.ParseRecord(data)
	}
	text := typed.Text(data)
	match, err := engine.ParseRecord(text)
	if err == nil {
		return checkNames(match, text)
	}
	if looksShared(text) {
		return ParseShared(text)
	}
	return nil, err
}

// looksShared tells a code or link, even a damaged one, from a record or a
// file name. Until format 8, every code begins with a zero.
func looksShared(text string) bool {
	text = strings.TrimLeft(squeeze(text), `"'(<>“‘*_`+"`")
	return strings.Contains(text, "replay=") || len(text) > 8 && strings.ContainsAny(text[:1], "0Oo") && !strings.ContainsAny(text, `/\`)
}

// squeeze undoes what chat programs do to a long word: breaks and escapes.
func squeeze(text string) string {
	text = strings.Join(strings.Fields(strings.ReplaceAll(text, "\n>", "")), "")
	if unescaped, err := url.PathUnescape(text); err == nil {
		return unescaped
	}
	return text
}

// ParseShared opens a code or a link.
func ParseShared(text string) (*engine.Match, error) {
	text = squeeze(text)
	// Mail programs repeat a link in brackets, and chat programs add tracking parameters.
	if start := strings.LastIndex(text, "replay="); start >= 0 {
		text = text[start+len("replay="):]
	}
	if end := strings.IndexAny(text, "&?"); end >= 0 {
		text = text[:end]
	}
	match, err := engine.ParseCode(text)
	if err != nil {
		return nil, err
	}
	return checkNames(match, "")
}

// checkNames adds the one rule that the engine, with the standard library alone, cannot count.
func checkNames(match *engine.Match, text string) (*engine.Match, error) {
	for _, name := range match.Rules().Names {
		cleaned, err := typed.Name(name, nil)
		if err == nil && typed.Clean(name) != name {
			err = fmt.Errorf("the name %q has hidden characters in it", cleaned)
		}
		if err != nil {
			refusal := &engine.RecordError{Cause: err}
			if before, _, found := strings.Cut(text, name); found {
				refusal.Line = strings.Count(before, "\n") + 1
			}
			return nil, refusal
		}
	}
	return match, nil
}

// Read opens a game from a file without reading more than a game can need.
func Read(file io.Reader) (*engine.Match, error) {
	data, err := io.ReadAll(io.LimitReader(file, engine.MaxRecordSize+1))
	if err != nil {
		return nil, err
	}
	return Parse(string(data))
}

// Open opens a command-line argument: a file's name, a code or a link.
func Open(source string) (*engine.Match, error) {
	file, err := os.Open(source)
	if err != nil && looksShared(source) && !strings.HasSuffix(source, ".txt") {
		return ParseShared(source)
	}
	var match *engine.Match
	if err == nil {
		defer func() { _ = file.Close() }()
		match, err = Read(file)
	}
	if err != nil {
		if failed, ok := errors.AsType[*fs.PathError](err); ok {
			err = failed.Err
		}
		return nil, fmt.Errorf("cannot open %.200q: %w", source, err)
	}
	return match, nil
}
