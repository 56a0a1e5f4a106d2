package classroom

// SealHandIn and SealTask give any body a good checksum, so that tests reach what lies behind it.
func SealHandIn(version int, body []byte) string { return seal(handInSign, version, body) }

func SealTask(version int, body []byte) string { return seal(taskSign, version, body) }

// Body is the inverse of both.
func Body(code string) []byte {
	body, _ := unseal(code)
	return body
}
