package site

import (
	"bytes"
	"crypto/sha256"
	"encoding/base64"
	"errors"
	"regexp"
	"text/template"

	"lastone/internal/dev/build"
)

// SingleFile is the whole game as one page, which runs from a disk and fetches nothing.
const SingleFile = "lastone.html"

// singleParts are what SingleFile carries. The game and the catalogues' files are gzipped.
type singleParts struct {
	script    string
	game      []byte
	languages pageLanguages
}

// singleFields are what web/single.html may name.
type singleFields struct {
	fields
	ScriptText, ScriptHash, IconData, Licences string
	Carried                                    map[string]string // base64, by the element's id
}

// addSingle fills index.html with the blocks of single.html. It needs the site's icon, licences and catalogues.
func (s Site) addSingle(sources map[string]string, page fields, parts singleParts) error {
	if regexp.MustCompile(`(?i)</script|<!--`).MatchString(parts.script) {
		return errors.New("a script holds </script or <!--, which would break " + SingleFile)
	}
	encode := base64.StdEncoding.EncodeToString
	// A browser hashes a script after it has made the line ends plain, whatever the checkout has.
	script := regexp.MustCompile(`\r\n?`).ReplaceAllString(parts.script, "\n")
	// The script comes first, to say if the rest is cut off, but runs last: Chromium may keep nothing that a file
	// stores, if the file touches localStorage in its first moment.
	script = `addEventListener("DOMContentLoaded", () => {` + "\n" + script + "});\n"
	hash := sha256.Sum256([]byte(script))
	f := singleFields{
		fields: page, ScriptText: script, ScriptHash: "sha256-" + encode(hash[:]), IconData: encode(s[page.Icon]),
		Licences: string(s[build.OwnLicence]) + "\n" + string(s[build.OtherLicences]),
		Carried:  map[string]string{"carried-game": encode(parts.game)},
	}
	f.Words.Stalled = f.Words.Advice["cut"] // a copy that is cut within its script runs none of it
	for _, language := range parts.languages {
		if language.File != "" {
			f.Carried[language.File] = encode(s[language.File])
		}
	}
	parsed, err := template.New(SingleFile).Funcs(template.FuncMap{"json": toJSON[string]}).Parse(sources["index.html"])
	if err == nil {
		parsed, err = parsed.Parse(sources["single.html"])
	}
	if err != nil {
		return err
	}
	var filled bytes.Buffer
	err = parsed.Execute(&filled, f)
	s[SingleFile] = filled.Bytes()
	return err
}
