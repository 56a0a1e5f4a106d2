package turns

import (
	"io"
	"os"

	"lastone/engine"
)

// Open opens a command-line argument: a file's name, a code or a link.
func Open(source string) (Link, error) {
	file, err := os.Open(source)
	if err != nil && IsIn(source) {
		return Find(source)
	} else if err != nil {
		return Link{}, err
	}
	defer func() { _ = file.Close() }()
	data, err := io.ReadAll(io.LimitReader(file, engine.MaxRecordSize))
	if err != nil {
		return Link{}, err
	}
	return Find(string(data))
}
