package unpack_test

import (
	"archive/zip"
	"encoding/base64"
	"errors"
	"io"
	"slices"
	"strings"
	"testing"

	"lastone/internal/unpack"
)

// zipOf takes names and contents in turn.
func zipOf(t testing.TB, files ...string) string {
	t.Helper()
	var packed strings.Builder
	archive := zip.NewWriter(&packed)
	for pair := range slices.Chunk(files, 2) {
		file, err := archive.Create(pair[0])
		if err == nil {
			_, err = io.WriteString(file, pair[1])
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	}
	return packed.String()
}

func mailOf(kind, encoding, body string) string {
	return "From: =?utf-8?q?Zo=C3=AB?= <z@school.example>\r\nContent-Type: " + kind +
		"\r\nContent-Transfer-Encoding: " + encoding + "\r\n\r\n" + body
}

func inBase64(text string) string { return base64.StdEncoding.EncodeToString([]byte(text)) }

// samples each hold the words "Ann ABC=1".
func samples(t testing.TB) map[string]string {
	t.Helper()
	book := zipOf(t, "xl/worksheets/sheet1.xml", `<w><row><c t="s"><v>1</v></c><c t="s"><v>0</v></c></row></w>`,
		"xl/sharedStrings.xml", `<s><si><r><t>AB</t></r><r><t>C=1</t></r></si><si><t>Ann</t><rPh><t>an</t></rPh></si></s>`)
	attached := mailOf("multipart/mixed; boundary=b", "7bit",
		"--b\r\n\r\nHello\r\n--b\r\n"+mailOf("application/octet-stream", "base64", inBase64(book))+"\r\n--b--\r\n")
	return map[string]string{
		"chat": "Bob: hello\nFrom: Ann ABC=1\n\nBye", "shared texts": book, "attachment": attached,
		"zip":       zipOf(t, "photo.jpg", "\xff\xd8\x00", "chat.txt", "Ann ABC=1"),
		"zip twice": zipOf(t, "a.zip", zipOf(t, "form.csv", "\xff\xfeA\x00n\x00n\x00 \x00A\x00B\x00C\x00=\x001\x00")),
		"printable": mailOf("text/plain", "Quoted-Printable", "Ann=20A=\r\nBC=3D1"),
		"base64":    mailOf("text/plain", "BASE64", "QW5u \r\nIEFCQz0x\r\n"),
		"uuencode":  mailOf("text/plain", "x-uuencode", "begin 644 a\r\n)06YN($%\"0STQ\r\n`\r\nend\r\n"),
		"html":      mailOf("text/html", "8bit", `<style>p{}</style><p>Ann <a href="ABC&#61;1">my <b>work</b></a>`),
		"copied":    strings.ReplaceAll("From a\n"+mailOf("text/plain", "base64", inBase64("Ann ABC=1")), " ", "\u00a0"),
		"forwarded": mailOf("message/rfc822", "7bit", attached),
		"mailbox": "From a\n" + mailOf("text/plain", "7bit", "Hi\nFrom me\n") + "\nFrom b\n" +
			mailOf("text/plain", "base64", inBase64("Ann ABC=1")),
	}
}

func TestEachKindOfFileGivesItsText(t *testing.T) {
	for name, data := range samples(t) {
		text, err := unpack.Text(data)
		if err != nil || !strings.Contains(strings.Join(strings.Fields(text), " "), "Ann ABC=1") {
			t.Errorf("%s gives %q, %v", name, text, err)
		}
	}
}

func TestAMailKeepsItsSender(t *testing.T) {
	text, _ := unpack.Text(samples(t)["mailbox"])
	if mail, _ := unpack.MailAt(text, strings.Index(text, "ABC")); mail.Sender != "Zoë" || mail.Start == 0 {
		t.Errorf("%+v in %q", mail, text)
	}
}

func TestARefusalGivesItsCause(t *testing.T) {
	all, half := samples(t), zipOf(t, "a.txt", strings.Repeat(" ", unpack.MaxUnpacked/2+1))
	locked := []byte(all["zip"])
	locked[strings.Index(all["zip"], "PK\x01\x02")+8] |= 1
	repeated := zipOf(t, "xl/sharedStrings.xml", "<si><t>"+strings.Repeat("a", 1<<20)+"</t></si>",
		"xl/worksheets/a.xml", strings.Repeat(`<c t="s"><v>0</v></c>`, 33))
	for data, want := range map[string]error{
		strings.Repeat(" ", unpack.MaxSize+1):  unpack.ErrTooLarge,
		zipOf(t, "a.zip", half, "b.zip", half): unpack.ErrUnpacksTooMuch,
		repeated:                               unpack.ErrUnpacksTooMuch,
		string(locked):                         unpack.ErrLocked,
		all["zip"][:60]:                        unpack.ErrDamaged,
		all["attachment"][:400]:                unpack.ErrDamaged,
	} {
		if _, err := unpack.Text(data); !errors.Is(err, want) {
			t.Errorf("%.40q gives %v, want %v", data, err, want)
		}
	}
}

func FuzzText(f *testing.F) {
	for _, data := range samples(f) {
		f.Add(data)
	}
	f.Fuzz(func(t *testing.T, data string) {
		for _, file := range []string{data, mailOf("text/html", "8bit", data), mailOf("text/plain", "uue", data)} {
			text, err := unpack.Text(file)
			if _, refused := errors.AsType[unpack.Refusal](err); err != nil && (!refused || text != "") {
				t.Fatalf("it gives %q, %v", text, err)
			}
			unpack.MailAt(text, len(text)/2)
		}
	})
}
