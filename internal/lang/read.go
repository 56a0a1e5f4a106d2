//go:build !js

package lang

import "encoding/json"

func (l *Language) read(text string) error { return json.Unmarshal([]byte(text), &l.Catalogue) }

// readSource comes before the first picture. The source has no bare strings, and plain maps take half the time.
func (l *Language) readSource() {
	var messages map[Key]map[Form]string
	_ = json.Unmarshal([]byte(source), &messages) // it is compiled in, and the tests read it
	l.Catalogue = make(Catalogue, len(messages))
	for key, forms := range messages {
		l.Catalogue[key] = forms
	}
}

// UnmarshalJSON also reads a bare string, as translators' tools save a message that has one form.
func (f *Forms) UnmarshalJSON(data []byte) error {
	if data[0] != '"' {
		return json.Unmarshal(data, (*map[Form]string)(f))
	}
	var only string
	err := json.Unmarshal(data, &only)
	*f = Forms{Other: only}
	return err
}
