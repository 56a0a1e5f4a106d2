//go:build !js

package lang

import "encoding/json"

func (l *Language) read(text string) error { return json.Unmarshal([]byte(text), &l.Catalogue) }

// readSource comes before the first picture. Plain maps take half the time, but cannot hold a bare string.
func (l *Language) readSource(text string) {
	var messages map[Key]map[Form]string
	err := json.Unmarshal([]byte(text), &messages)
	if err != nil {
		_ = l.read(text) // it is compiled in, and the tests read it
		return
	}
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
