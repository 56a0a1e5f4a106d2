package release

import (
	"bytes"
	"image"

	"github.com/tc-hib/winres"
	details "github.com/tc-hib/winres/version"
)

const windowsSteps = `1. If this is still inside the zip file, right-click the zip file and choose
   Extract All.
2. Double-click lastone.exe to play. It needs no installing.
3. The game is not signed, so Windows may say "Windows protected your PC".
   Choose More info, then Run anyway.

A computer with Smart App Control, or one that a school manages, may offer no
Run anyway. Play the game in a browser there.

In a terminal, ".\lastone.exe help" lists what else it can do.
`

// windowsFiles writes the resources into the linked program, so that no generated file lies among the sources.
func windowsFiles(version string, program []byte) ([]file, error) {
	var pictures []image.Image
	for _, size := range []int{16, 20, 24, 32, 40, 48, 64, 256} {
		pictures = append(pictures, icon(size))
	}
	group, err := winres.NewIconFromImages(pictures)
	if err != nil {
		return nil, err
	}
	var resources winres.ResourceSet
	if err := resources.SetIcon(winres.ID(1), group); err != nil {
		return nil, err
	}
	info, err := versionDetails(version)
	if err != nil {
		return nil, err
	}
	resources.SetVersionInfo(info)
	// Ebitengine asks for the same scaling, but only after the box for a wrong flag would be shown.
	resources.SetManifest(winres.AppManifest{
		Compatibility: winres.Win10AndAbove, DPIAwareness: winres.DPIPerMonitorV2, UseCommonControlsV6: true,
	})
	var dressed bytes.Buffer
	err = resources.WriteToEXE(&dressed, bytes.NewReader(program))
	return []file{{name: "lastone.exe", data: dressed.Bytes(), runnable: true}}, err
}

func versionDetails(version string) (info details.Info, err error) {
	numbers := versionNumbers(version)
	copy(info.FileVersion[:], numbers[:])
	info.ProductVersion = info.FileVersion
	for key, value := range map[string]string{
		details.ProductName: title, details.FileDescription: title, details.LegalCopyright: copyright,
		details.ProductVersion: version, details.FileVersion: version,
		details.InternalName: "lastone", details.OriginalFilename: "lastone.exe",
	} {
		if err := info.Set(details.LangDefault, key, value); err != nil {
			return info, err
		}
	}
	return info, nil
}
