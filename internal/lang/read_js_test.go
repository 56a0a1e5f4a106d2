package lang

import "testing"

func TestTheBrowserReadsMessagesAsTheyAreAskedFor(t *testing.T) {
	english := English()
	one, two := english.Say(T("coins.left").N(1)), english.Say(T("coins.left").N(2))
	if one != "1 coin left" || two != "2 coins left" {
		t.Errorf("it says %q and %q", one, two)
	}
	if len(english.Catalogue) != 1 || english.Has("no.such-key") || english.Has("constructor") {
		t.Errorf("it has read %v", english.Catalogue)
	}
	if _, err := Parse(Supported()[1], `{"cut": {"other": "off`); err == nil {
		t.Error("half a catalogue is accepted")
	}
}
