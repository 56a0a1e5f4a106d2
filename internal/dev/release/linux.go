package release

import (
	"bytes"
	"fmt"
	"image/png"

	"lastone/internal/lang"
)

const linuxSteps = `Run lastone to play. It needs no installing.

To find it among your applications, run these in this folder:

    install -D lastone ~/.local/bin/lastone
    install -D -m 644 lastone.png ~/.local/share/icons/hicolor/256x256/apps/lastone.png
    install -D -m 644 lastone.desktop ~/.local/share/applications/lastone.desktop

To take it away again, delete those three files.

In a terminal, "./lastone help" lists what else it can do.
`

// desktopEntry looks in ~/.local/bin by itself, since a desktop may not have it on its path until the next log-in.
// The class is the window's, by which a dock gives it this icon.
const desktopEntry = `[Desktop Entry]
Type=Application
Name=` + title + `
Exec=sh -c "PATH=\\"\\$HOME/.local/bin:\\$PATH\\" exec lastone"
Icon=lastone
Terminal=false
Categories=Game;LogicGame;KidsGame;
StartupWMClass=Last One
`

func linuxFiles(program []byte) ([]file, error) {
	entry := []byte(desktopEntry)
	for _, info := range lang.Supported() {
		words, err := lang.Load(info)
		if err != nil {
			return nil, err
		}
		key := "Comment"
		if info.Tag != lang.Source {
			key += "[" + string(info.Tag) + "]"
		}
		entry = fmt.Appendf(entry, "%s=%s\n", key, words.Say(lang.T("menu.motto")))
	}
	var picture bytes.Buffer
	err := png.Encode(&picture, icon(256))
	return []file{
		{name: "lastone", data: program, runnable: true},
		{name: "lastone.desktop", data: entry},
		{name: "lastone.png", data: picture.Bytes()},
	}, err
}
