package lang

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

// This also runs under js/wasm, where the order is the browser's.
func TestNamesSortAsTheirLanguageSortsThem(t *testing.T) {
	for tag, names := range map[Tag]string{
		"en": "3,20,ann,Ann,Émile,Eve,Pupil,Pupil 0,Pupil 02,Pupil 2,Pupil 2b,Pupil 9,Pupil 10,Pupil 100,Sam,Sam (2),Sam (10)",
		"es": "Álvaro,Nuria,Ñandú,Óscar",
		"fr": "Éloïse,Émile,Eva,Zoé",
		"de": "Ärne,Ben,Özlem,Paul",
		"pt": "Ângela,Bia,Érica,Zé",
		"uk": "Ганна,Григорій,Ґалаґан,Євген,Жанна,Іван,Їжак,Йосип,Яна",
		"ar": "أحمد,بدر,تلميذ ٢,تلميذ ١٠,يوسف",
		"zh": "陈静,李明,王芳,张伟",
	} {
		words, want := &Language{Info: Info{Tag: tag}}, strings.Split(names, ",")
		for i, a := range want {
			for j, b := range want {
				if got := words.CompareNames(a, b); got < 0 != (i < j) || got > 0 != (i > j) {
					t.Errorf("%s: %q against %q gives %d", tag, a, b, got)
				}
			}
		}
	}
}

func BenchmarkSorting3000Names(b *testing.B) {
	words, names := English(), make([]string, 3000)
	for i := range names {
		names[i] = fmt.Sprint([]string{"Émile ", "Іван ", "Pupil "}[i%3], i*7919%3000)
	}
	for b.Loop() {
		slices.SortFunc(slices.Clone(names), words.CompareNames)
	}
}
