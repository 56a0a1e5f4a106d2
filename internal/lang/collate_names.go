package lang

import (
	"cmp"
	"strings"
	"sync"
)

// A nameOrder is a language's collation, which is made when it is first needed.
type nameOrder struct {
	once    sync.Once
	compare func(a, b string) int
}

// CompareNames orders two names as the language's dictionaries do, with 2 before 10. Only equal names give 0.
func (l *Language) CompareNames(a, b string) int {
	l.names.once.Do(func() { l.names.compare = collation(l.Tag) })
	return cmp.Or(l.names.compare(a, b), strings.Compare(a, b))
}
