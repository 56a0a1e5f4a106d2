package classroom

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"lastone/internal/codes"
	"lastone/internal/usertext"
)

// remains are what the start of a damaged hand-in says. Any of it may be wrong.
type remains struct {
	name    string
	seed    uint32
	hasSeed bool
	length  int // of the whole code, or 0
}

// salvage reads the task and the name at the start of a damaged code. The name is believed if the code was only cut
// short, or if it also stands nearby.
func (f *Found) salvage(seen codes.Sighting, nearby string) {
	const mostDropped = 2 // so few letters are as likely to have been lost from the middle
	r := codes.NewReader(seen.Remains())
	f.remains.length = seen.Claimed
	task := readTask(r)
	if r.Failed() {
		return
	}
	f.Task = task
	name := r.Text()
	if clean, err := usertext.Name(name, nil); r.Failed() || err != nil || clean != name {
		return
	}
	f.remains.name, f.remains.seed = name, r.Word()
	f.remains.hasSeed = !r.Failed()
	if len(seen.Letters)+mostDropped < seen.Claimed || mentions(nearby, name) {
		f.Sender, f.Context = name, name
	}
}

// mentions reports whether a name stands in a text, and not only as part of a longer one.
func mentions(text, name string) bool {
	pieces := strings.Split(strings.ToLower(text), strings.ToLower(name))
	for i := 1; i < len(pieces); i++ {
		before, _ := utf8.DecodeLastRuneInString(pieces[i-1])
		after, _ := utf8.DecodeRuneInString(pieces[i])
		if !unicode.IsLower(before) && !unicode.IsLower(after) && !unicode.IsDigit(after) {
			return true
		}
	}
	return false
}
