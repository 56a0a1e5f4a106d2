package share

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
)

// FileName names a text file of some kind after a title or a name, in letters that every system allows.
// The number keeps two of one name apart in a shared folder.
func FileName(kind, label string, number uint32) string {
	words := strings.FieldsFunc(label, func(r rune) bool { return isMark(r) && !unicode.IsMark(r) })
	return fmt.Sprintf("%s-%08x.txt", strings.Join(slices.Concat([]string{"lastone", kind}, words), "-"), number)
}
