package build

import (
	"encoding/json"
	"errors"
	"os"
	"path/filepath"

	"lastone/internal/lang"
)

// writeWebOverlay saves, in a folder, the compiler's overlay that leaves the translators' notes out of the
// English catalogue, and returns the overlay's path.
func writeWebOverlay(folder string) (string, error) {
	root, err := Root()
	if err != nil {
		return "", err
	}
	catalogue := lang.English().Catalogue
	for _, forms := range catalogue {
		delete(forms, lang.Note)
	}
	original := filepath.Join(root, "internal", "lang", "catalogues", "en.json")
	bare, overlay := filepath.Join(folder, "en.json"), filepath.Join(folder, "overlay.json")
	messages, messagesErr := json.Marshal(catalogue)
	listing, listingErr := json.Marshal(struct{ Replace map[string]string }{map[string]string{original: bare}})
	return overlay, errors.Join(messagesErr, listingErr,
		os.WriteFile(bare, messages, 0o600), os.WriteFile(overlay, listing, 0o600))
}
