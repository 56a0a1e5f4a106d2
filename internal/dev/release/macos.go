package release

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/draw"

	"github.com/jackmordaunt/icns/v3"
	"howett.net/plist"
)

const macSteps = `1. Drag Last One to Applications, or leave it here, and double-click it.
2. The game is not signed, so macOS will not open it the first time.
   Choose Done (or OK, or Cancel), not Move to Trash.
3. Open System Settings, then Privacy & Security, and scroll down to Security.
   Beside the line about Last One, choose Open Anyway, and confirm.
   (On macOS 12: System Preferences, Security & Privacy, General.)

After that it opens like any other app. If there is no Open Anyway, run this
in Terminal, in the folder that holds the app:

    xattr -dr com.apple.quarantine "Last One.app"

A Mac that a school manages may allow neither. Play the game in a browser there.

In a terminal, "./lastone help" lists what else it can do.
`

// macLauncher stands as the app's executable. Go signs a program for arm64 by itself, not as part of an app, and macOS
// calls an app with such an executable damaged. One that is simply unsigned is offered Open Anyway.
const macLauncher = `#!/bin/sh
exec "$(dirname "$0")/lastone"
`

// appInfo is an Info.plist.
type appInfo struct {
	Identifier     string   `plist:"CFBundleIdentifier"`
	Name           string   `plist:"CFBundleName"`
	PackageType    string   `plist:"CFBundlePackageType"`
	Format         string   `plist:"CFBundleInfoDictionaryVersion"`
	Executable     string   `plist:"CFBundleExecutable"`
	Icon           string   `plist:"CFBundleIconFile"`
	Version        string   `plist:"CFBundleShortVersionString"`
	Build          string   `plist:"CFBundleVersion"`
	Copyright      string   `plist:"NSHumanReadableCopyright"`
	Category       string   `plist:"LSApplicationCategoryType"`
	OldestSystem   string   `plist:"LSMinimumSystemVersion"`
	Architectures  []string `plist:"LSArchitecturePriority"` // without it, a script asks for Rosetta
	HighResolution bool     `plist:"NSHighResolutionCapable"`
}

func macFiles(arch, version string, program []byte) ([]file, error) {
	const contents = title + ".app/Contents/"
	if arch == "amd64" {
		arch = "x86_64"
	}
	numbers := versionNumbers(version)
	dotted := fmt.Sprintf("%d.%d.%d", numbers[0], numbers[1], numbers[2])
	info := appInfo{
		Identifier: "games.lastone.LastOne", Name: title, PackageType: "APPL", Format: "6.0", Executable: "launch",
		Icon: "lastone.icns", Version: dotted, Build: dotted, Copyright: copyright,
		Category: "public.app-category.educational-games", OldestSystem: "12.0", Architectures: []string{arch},
		HighResolution: true,
	}
	listing, err := plist.MarshalIndent(info, plist.XMLFormat, "\t")
	var icons bytes.Buffer
	err = errors.Join(err, icns.Encode(&icons, macIcon()))
	return []file{
		{name: contents + "Info.plist", data: listing},
		{name: contents + "Resources/" + info.Icon, data: icons.Bytes()},
		{name: contents + "MacOS/" + info.Executable, data: []byte(macLauncher), runnable: true},
		{name: contents + "MacOS/lastone", data: program, runnable: true},
		// A hard link, so that the command and the app can each be moved without the other.
		{name: "lastone", sameAs: contents + "MacOS/lastone"},
	}, err
}

// macIcon has the margin of Apple's grid, without which it would look larger than its neighbours.
func macIcon() image.Image {
	const size, margin = 1024, 100
	canvas := image.NewRGBA(image.Rect(0, 0, size, size))
	draw.Draw(canvas, canvas.Rect.Inset(margin), icon(size-2*margin), image.Point{}, draw.Src)
	return canvas
}
