// Package share opens games in the forms that people pass around: a file in
// any editor's encoding, a code, or a link.
package share

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"

	"lastone/engine"
	"lastone/internal/usertext"
)

// Parse opens the contents of a file, which hold a record, a code or a link.
func Parse(data string) (*engine.Match, error) {
	if len(data) > engine.MaxRecordSize {
		return engine.ParseRecord(data)
	}
	text := usertext.Text(data)
	if !isRecord(text) {
		if match, err := ParseShared(text); err == nil || looksShared(text) {
			return match, err
		}
	}
	match, err := engine.ParseRecord(text)
	if err != nil {
		return nil, err
	}
	return checkNames(match, text)
}

// isRecord knows a record, even a damaged one, by its version line, or else by its game and its end.
// A code in its title, comments or seed is then never taken for the game.
func isRecord(text string) bool {
	var hasGame bool
	for line := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == '\n' || r == '\r' }) {
		word, value := strings.ToLower(strings.TrimSpace(line)), ""
		if end := strings.IndexFunc(word, isMark); end >= 0 {
			word, value = word[:end], trimMarks(word[end:])
		}
		if word == "lastone" && value != "" && strings.Trim(value, "0123456789") == "" ||
			hasGame && word == "end" && value == "" {
			return true
		}
		hasGame = hasGame || word == "game"
	}
	return false
}

// checkNames adds the one rule that the engine, with the standard library alone, cannot count.
func checkNames(match *engine.Match, text string) (*engine.Match, error) {
	for _, name := range match.Rules().Names {
		cleaned, err := usertext.Name(name, nil)
		if err == nil && usertext.Clean(name) != name {
			err = &HiddenCharactersError{Name: cleaned}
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
	if err != nil {
		if match, codeErr := ParseShared(source); codeErr == nil || looksShared(source) {
			return match, codeErr
		}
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
