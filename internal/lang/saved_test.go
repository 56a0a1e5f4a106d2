package lang

import "testing"

// Translators' tools save a message that has one form and no note as a bare string, in the source too.
func TestAMessageMayBeABareString(t *testing.T) {
	const saved = `{"a": "uno", "b": {"description": "Two", "other": "dos"}}`
	parsed, err := Parse(Supported()[1], saved)
	if err != nil {
		t.Fatal(err)
	}
	english := &Language{Plural: parsed.Plural}
	english.readSource(saved)
	for _, words := range []*Language{parsed, english} {
		if a, b := words.Say(T("a")), words.Say(T("b")); a != "uno" || b != "dos" {
			t.Errorf("it reads %q and %q", a, b)
		}
	}
}

func TestNoughtIsPluralInPortugueseAndSingularInFrench(t *testing.T) {
	for tag, want := range map[Tag]string{"pt": "0 other, 1 one, 2 other", "fr": "0 one, 1 one, 2 other"} {
		info, _ := Match(tag)
		words, err := Parse(info, `{"a": {"one": "{n} one", "other": "{n} other"}, "format.comma": "{a}, {b}"}`)
		if err != nil {
			t.Fatal(err)
		}
		if got := words.Say(Series(T("a").N(0), T("a").N(1), T("a").N(2))); got != want {
			t.Errorf("%s says %q", tag, got)
		}
	}
}
