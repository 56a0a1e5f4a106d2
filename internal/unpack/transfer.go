package unpack

import (
	"encoding/base64"
	"io"
	"mime/quotedprintable"
	"strings"
)

// decodeBody undoes a mail's transfer encoding.
func decodeBody(encoding, body string) (string, error) {
	encoding = strings.ToLower(encoding)
	switch {
	case encoding == "base64":
		letters, _, _ := strings.Cut(body, "=") // a mailing list may put a footer after the padding
		data, err := base64.RawStdEncoding.DecodeString(strings.Join(strings.Fields(letters), ""))
		return string(data), err
	case encoding == "quoted-printable":
		return decodePrintable(body), nil
	case strings.Contains(encoding, "uue"):
		return decodeUU(body)
	}
	return body, nil
}

// decodePrintable reads even what the standard reader refuses, such as long lines, since that is still legible.
func decodePrintable(body string) string {
	data, err := io.ReadAll(quotedprintable.NewReader(strings.NewReader(body)))
	if err != nil {
		return strings.NewReplacer("=\r\n", "", "=\n", "", "=3D", "=", "=20", " ").Replace(body)
	}
	return string(data)
}

// decodeUU reads lines that each give their length, and then base 64 in an alphabet that begins at the space.
func decodeUU(body string) (string, error) {
	_, body, begun := strings.Cut(body, "begin ")
	_, body, _ = strings.Cut(body, "\n")
	var data []byte
	for line := range strings.Lines(body) {
		line = strings.TrimRight(line, "\r\n")
		if line == "end" && begun {
			return string(data), nil
		}
		sixBits := func(i int) byte {
			if i >= len(line) { // spaces at a line's end may have been dropped
				return 0
			}
			return (line[i] - ' ') & 63
		}
		for i := range int(sixBits(0)) {
			at, shift := 1+i/3*4+i%3, 2*(i%3+1)
			data = append(data, sixBits(at)<<shift|sixBits(at+1)>>(6-shift))
		}
		if len(data) > MaxUnpacked {
			return "", ErrUnpacksTooMuch
		}
	}
	return "", ErrDamaged
}
