package unpack

import (
	"archive/zip"
	"io"
	"slices"
	"strings"
)

func (u *unpacker) zip(data string) error {
	archive, err := zip.NewReader(strings.NewReader(data), int64(len(data)))
	if err != nil {
		return err
	}
	// The sizes are added up before anything is inflated. The reader refuses a file that is larger than it says.
	for _, file := range archive.File {
		const encrypted = 1
		u.inflated += min(file.UncompressedSize64, MaxUnpacked+1)
		if u.inflated > MaxUnpacked {
			return ErrUnpacksTooMuch
		}
		if file.Flags&encrypted != 0 {
			return ErrLocked
		}
	}
	if slices.ContainsFunc(archive.File, isSheet) {
		return u.spreadsheet(archive.File)
	}
	for _, file := range archive.File {
		if err := u.zipped(file); err != nil {
			return err
		}
	}
	return nil
}

func (u *unpacker) zipped(file *zip.File) error {
	data, err := inflate(file)
	if err != nil {
		return err
	}
	if err := u.write(documentBreak); err != nil {
		return err
	}
	return u.file(data)
}

func inflate(file *zip.File) (string, error) {
	contents, err := file.Open()
	if err != nil {
		return "", err
	}
	defer func() { _ = contents.Close() }() // it only reads memory
	data, err := io.ReadAll(contents)
	return string(data), err
}
