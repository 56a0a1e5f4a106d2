package unpack

import (
	"bufio"
	"cmp"
	"errors"
	"io"
	"mime"
	"net/textproto"
	"strings"

	"lastone/internal/usertext"
)

// mailStart is followed by the sender's name, on a line of its own.
const mailStart = documentBreak + "From: "

// A Mail is the place of one mail in what Text returned.
type Mail struct {
	Sender     string
	Start, End int
}

// MailAt returns the mail in which a byte of a text stands, unless that is far from the mail's start.
func MailAt(text string, at int) (mail Mail, found bool) {
	const reach = 4000
	from, to := max(at-reach, 0), min(at+reach, len(text))
	start := strings.LastIndex(text[from:at], documentBreak)
	if start < 0 || !strings.HasPrefix(text[from+start:], mailStart) {
		return Mail{}, false
	}
	sender, _, _ := strings.Cut(text[from+start+len(mailStart):], "\n")
	rest, _, _ := strings.Cut(text[at:to], documentBreak)
	return Mail{Sender: sender, Start: from + start, End: at + len(rest)}, true
}

// A part is a mail, or one of its bodies or attachments.
type part struct {
	header textproto.MIMEHeader
	body   string
}

// splitMailbox returns the mails of an .mbox or .eml file, or nil for any other text.
func splitMailbox(text string) (mails []part) {
	text = withoutColours(text)
	if !strings.Contains(text, "\n") {
		text = strings.ReplaceAll(text, "\r", "\n")
	}
	text = strings.TrimLeft(strings.ReplaceAll(text, "From\u00a0", "From "), " \t\r\n")
	if !strings.HasPrefix(text, "From ") {
		if mail, ok := parseMail(text); ok {
			return []part{mail}
		}
		return nil
	}
	// A body's line may begin with From too. It belongs to the mail before it.
	var bodies [][]string
	for piece := range strings.SplitSeq(text, "\nFrom ") {
		_, rest, _ := strings.Cut(piece, "\n")
		mail, ok := parseMail(rest)
		switch {
		case ok:
			mails, bodies = append(mails, mail), append(bodies, []string{mail.body})
		case mails == nil:
			return nil
		default:
			bodies[len(bodies)-1] = append(bodies[len(bodies)-1], piece)
		}
	}
	for i := range mails {
		mails[i].body = strings.Join(bodies[i], "\nFrom ")
	}
	return mails
}

// withoutColours drops the control sequences that a terminal leaves in what is copied from it.
func withoutColours(text string) string {
	pieces := strings.Split(text, "\x1b[")
	for i, piece := range pieces[1:] {
		if rest := strings.TrimLeft(piece, "0123456789;:?"); rest != "" && rest[0] >= '@' && rest[0] <= '~' {
			pieces[i+1] = rest[1:]
		}
	}
	return strings.Join(pieces, "")
}

// parseMail asks for a mail's own fields, since the lines of a chat look like a header too.
func parseMail(text string) (mail part, ok bool) {
	mail, ok = parsePart(text)
	has := func(field string) bool { return mail.header.Get(field) != "" }
	return mail, ok && (has("Content-Type") || has("Content-Transfer-Encoding") || has("From") && has("Message-Id"))
}

// parsePart allows the odd spaces that copying leaves in a header and on the empty line after it.
func parsePart(text string) (p part, ok bool) {
	size := 0
	for line := range strings.Lines(text) {
		if strings.TrimSpace(line) == "" {
			head := strings.NewReader(strings.ReplaceAll(text[:size], "\u00a0", " ") + "\n")
			header, err := textproto.NewReader(bufio.NewReader(head)).ReadMIMEHeader()
			return part{header, text[size+len(line):]}, err == nil
		}
		size += len(line)
	}
	return part{}, false
}

func (u *unpacker) mails(mails []part) error {
	for _, mail := range mails {
		from := decodeField(mail.header.Get("From"))
		name, _, _ := strings.Cut(from, "<")
		head := mailStart + cmp.Or(strings.Trim(name, `" `), from) + "\n" + decodeField(mail.header.Get("Subject")) + "\n"
		if err := u.write(head); err != nil {
			return err
		}
		if err := u.part(mail); err != nil {
			return err
		}
	}
	return nil
}

// decodeField keeps the ASCII of a character set that it does not know.
func decodeField(field string) string {
	decoder := mime.WordDecoder{CharsetReader: func(_ string, r io.Reader) (io.Reader, error) { return r, nil }}
	decoded, _ := decoder.DecodeHeader(field) // only the CharsetReader could fail
	return strings.ToValidUTF8(decoded, "")
}

func (u *unpacker) part(p part) error {
	kind, parameters, _ := mime.ParseMediaType(p.header.Get("Content-Type")) // without one, the contents decide
	body, err := decodeBody(p.header.Get("Content-Transfer-Encoding"), p.body)
	if err != nil {
		return err
	}
	if strings.HasPrefix(strings.ToLower(parameters["charset"]), "utf-16") && !strings.HasPrefix(body, "\xff\xfe") &&
		!strings.HasPrefix(body, "\xfe\xff") {
		body = map[bool]string{true: "\xfe\xff", false: "\xff\xfe"}[strings.HasPrefix(body, "\x00")] + body
	}
	switch {
	case strings.HasPrefix(kind, "multipart/"):
		return u.inside(func() error { return u.parts(body, parameters["boundary"]) })
	case kind == "text/html":
		err = u.write(withoutMarkup(usertext.Text(body)))
	default:
		err = u.file(body)
	}
	return errors.Join(err, u.write("\n\n"))
}

// parts does without mime/multipart, which would bring the cryptography of its writer into the game's download.
func (u *unpacker) parts(body, boundary string) error {
	var current strings.Builder
	begun := false
	for line := range strings.Lines(body) {
		rest, marked := strings.CutPrefix(strings.TrimSpace(line), "--"+boundary)
		if !marked || rest != "" && rest != "--" {
			current.WriteString(line)
			continue
		}
		if begun {
			next, ok := parsePart(current.String())
			if !ok {
				next = part{body: current.String()}
			}
			if err := u.part(next); err != nil {
				return err
			}
		}
		if rest == "--" {
			return nil
		}
		begun = true
		current.Reset()
	}
	return ErrDamaged
}
