package journey

import (
	"slices"
	"strings"

	"lastone/internal/lang"
)

// Those who play in an activity have English names in its rules, so that its moves and -echo are the same everywhere.

func runners() []string { return []string{"Fox", "Owl", "Elk"} }

func sparring() []string { return []string{"Rival", "Pupil"} }

// CastName translates a seat's name if the names are an activity's cast, and is otherwise empty.
func CastName(names []string, seat int) lang.Text {
	switch word := strings.ToLower(names[seat]); {
	case slices.Equal(names, runners()), slices.Equal(names, runners()[:2]):
		return lang.T("stop." + lang.Key(word))
	case slices.Equal(names, sparring()):
		return lang.T("activity." + lang.Key(word))
	default:
		return lang.Text{}
	}
}
