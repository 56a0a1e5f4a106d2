package classroom_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"lastone/internal/classroom"
	"lastone/internal/codes"
	"lastone/internal/dev/pupils"
	"lastone/internal/lang"
)

// tablet is the work of four on one device, of which the second is a pair's.
func tablet() (bundle classroom.Bundle) {
	for _, work := range pupils.Class(coinsTask(), 4) {
		bundle = append(bundle, work.HandIn)
	}
	bundle[1].Partner = "Zoë"
	return bundle
}

// arrivals lists the codes that come whole out of a text, and counts the others.
func arrivals(t testing.TB, text string) (whole []string, damaged int) {
	t.Helper()
	found, err := classroom.Find(text)
	if err != nil {
		t.Fatal(err)
	}
	for _, f := range found {
		if f.Err == nil {
			whole = append(whole, f.HandIn.Code())
		} else {
			damaged++
		}
	}
	return whole, damaged
}

func codesOf(bundle classroom.Bundle) (all []string) {
	for _, h := range bundle {
		all = append(all, h.Code())
	}
	return all
}

func TestABundleSurvivesChatsAndMail(t *testing.T) {
	bundle := tablet()
	for name, text := range treatments(codes.HandInKey, bundle.Code()) {
		if whole, damaged := arrivals(t, text); !slices.Equal(whole, codesOf(bundle)) || damaged > 0 {
			t.Errorf("%s: %d are whole, and %d damaged", name, len(whole), damaged)
		}
	}
}

func TestABundleCutAnywhereSaysSoAndKeepsTheWholeOnes(t *testing.T) {
	bundle := tablet()
	code, all := bundle.Code(), codesOf(bundle)
	for length := range len(code) {
		cut := code[:length]
		want := slices.DeleteFunc(slices.Clone(all), func(one string) bool { return !strings.Contains(cut, one) })
		whole, damaged := arrivals(t, site+codes.HandInKey+cut)
		if !slices.Equal(whole, want) || damaged == 0 || len(want) > 0 && damaged < len(all)-len(want) {
			t.Fatalf("cut at %d of %d: %d are whole, and %d damaged", length, len(code), len(whole), damaged)
		}
	}
}

func TestTheWholeBundlePutsRightACutOne(t *testing.T) {
	bundle := tablet()
	code := bundle.Code()
	start, _, _ := strings.Cut(code, bundle[1].Code())
	cut, _ := classroom.Find(start)
	whole, _ := classroom.Find(code)
	if report := classroom.NewReport(coinsTask(), cut, lang.English()); len(report.Pupils) != 1 || len(report.Remarks) != 3 {
		t.Errorf("the cut one gives %q", summary(report))
	}
	report := classroom.NewReport(coinsTask(), append(cut, whole...), lang.English())
	if len(report.Pupils) != 4 || len(report.Remarks) > 0 {
		t.Errorf("both give %q", summary(report))
	}
}

func TestEachPartOfABundleStandsAlone(t *testing.T) {
	bundle := tablet()
	for letters := 0; letters < 2000; letters += 37 {
		next := 0
		for _, part := range bundle.Parts(letters) {
			whole, damaged := arrivals(t, part.Code)
			if part.From != next || !slices.Equal(whole, codesOf(bundle[part.From:part.To])) || damaged > 0 ||
				len(part.Code) > letters && len(whole) > 1 {
				t.Fatalf("in %d letters: %+v", letters, part)
			}
			next = part.To
		}
		if next != len(bundle) {
			t.Fatalf("in %d letters only %d are held", letters, next)
		}
	}
	if parts := bundle.Parts(2000); len(parts) != 1 {
		t.Errorf("%d parts, where one has room", len(parts))
	}
}

func TestAPairAndABundleOfFormat3StayReadable(t *testing.T) {
	pair, err := classroom.ParseHandIn(fixture(t, "v3/pair.txt"))
	if err != nil || pair.Label() != "Badger + Zoë" || !pair.IsByPair("zoë", "Badger") || pair.IsByPair("Zoë", "") {
		t.Errorf("the pair is %q: %v", pair.Label(), err)
	}
	text := fixture(t, "v3/bundle.txt")
	report := reportsOn(t, text)[0]
	if got := strings.Join(summary(report), "\n") + "\n"; got != fixture(t, "v3/bundle-read.txt") {
		t.Errorf("the bundle reads\n%s", got)
	}
	if table := report.CSV(lang.English(), ','); !strings.Contains(table, ",Badger + Zoë,") {
		t.Errorf("the table is\n%s", table)
	}
	label, _, _ := strings.Cut(strings.Fields(text)[1], "-")
	if _, err := classroom.ParseHandIn(label); !errors.Is(err, classroom.ErrDamaged) {
		t.Errorf("a label alone gives %v", err)
	}
}

// FuzzBundle seals each body, so that it gets past the checksum to the readers of pairs and labels.
func FuzzBundle(f *testing.F) {
	for _, seen := range codes.FindSealed(tablet().Code()) {
		f.Add(seen.Body)
	}
	f.Fuzz(func(t *testing.T, body []byte) {
		h, err := classroom.ParseHandIn(codes.Seal(codes.HandInSign, 3, body))
		if err != nil {
			return
		}
		bundle := classroom.Bundle{h, h}
		if whole, _ := arrivals(t, bundle.Code()); len(codes.FindSealed(h.Code())) == 1 && len(whole) != 2 {
			t.Errorf("%d of two came out of the bundle of %+v", len(whole), h)
		}
	})
}

func TestACutBundleNamesEachWhoIsLostOnce(t *testing.T) {
	bundle := tablet()
	bundle[1].Name = bundle[0].Name // who has also worked alone
	code := bundle.Code()
	start, _, _ := strings.Cut(code, bundle[1].Code())
	for _, more := range []int{0, 100} {
		lines := summary(reportOn(t, coinsTask(), code[:len(start)+more]))
		if len(lines) != 4 || !strings.Contains(lines[1], "Otter") || !strings.Contains(lines[2], "Puffin") {
			t.Errorf("the report is %q", lines)
		}
	}
}
