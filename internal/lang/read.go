//go:build !js

package lang

import "encoding/json"

func (l *Language) read(text string) error { return json.Unmarshal([]byte(text), &l.Catalogue) }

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
