package codes

import "strings"

// TurnKey comes between a page's address and the code of a turn.
const TurnKey = "#turn="

// FindTurns lists the codes in a text that begin with TurnSign, whole or not, however they are broken up. It sets only
// their Sign, Whole, Format and Body. FindSealed does not know this sign, since a released hand-in may hold its letters.
func FindTurns(text string) []Sighting {
	const longest, most = 8 << 10, 1000 // so that a text of endless signs is soon read
	var all []Sighting
	for letters := Letters(text); len(all) < most; {
		start := strings.Index(letters, string(TurnSign))
		if start < 0 {
			break
		}
		letters = letters[start:]
		seen, length := Sighting{Sign: TurnSign}, claimedLength(letters)
		if length > 0 && length <= min(len(letters), longest) {
			seen.Format, seen.Body, seen.Whole = unseal(letters[:length])
		}
		if !seen.Whole {
			length = signLength
		}
		all, letters = append(all, seen), letters[length:]
	}
	return all
}
