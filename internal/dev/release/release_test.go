package release

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"debug/pe"
	"errors"
	"image"
	"image/png"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/jackmordaunt/icns/v3"
	"github.com/tc-hib/winres"
	details "github.com/tc-hib/winres/version"
	"howett.net/plist"

	"lastone/internal/dev/build"
	"lastone/internal/dev/must"
	"lastone/internal/dev/prerequisite"
)

// standIn takes the place of the game, which is slow to compile.
const standIn = "#!/bin/sh\necho played\n"

// packed returns the archive for a program, which must have the given name.
func packed(t *testing.T, target build.Target, program []byte, want string) []byte {
	t.Helper()
	const version = "v1.2.3-rc1"
	name, data, err := archive(target, version, must.Get(desktopFiles(target, version, program))(t))
	must.Succeed(t, err)
	if name != "lastone-"+version+"-"+want {
		t.Errorf("the archive is named %s", name)
	}
	return data
}

// entry is what an archive says of a file.
type entry struct {
	mode fs.FileMode
	data []byte
}

// untar reads the files of an archive's one folder, and follows its links.
func untar(t *testing.T, data []byte) map[string]entry {
	entries := map[string]entry{}
	reader := tar.NewReader(must.Get(gzip.NewReader(bytes.NewReader(data)))(t))
	for {
		header, err := reader.Next()
		if errors.Is(err, io.EOF) {
			return entries
		}
		must.Succeed(t, err)
		_, name, _ := strings.Cut(header.Name, "/")
		_, linked, _ := strings.Cut(header.Linkname, "/")
		switch mode := fs.FileMode(header.Mode); header.Typeflag {
		case tar.TypeDir:
			if mode != 0o755 {
				t.Errorf("the folder %s has the mode %v", header.Name, mode)
			}
		case tar.TypeLink:
			entries[name] = entry{mode, entries[linked].data}
		default:
			entries[name] = entry{mode, must.Get(io.ReadAll(reader))(t)}
		}
	}
}

func checkModes(t *testing.T, entries map[string]entry, want map[string]fs.FileMode) {
	t.Helper()
	for name, mode := range want {
		if entries[name].mode != mode {
			t.Errorf("%s has the mode %v, not %v", name, entries[name].mode, mode)
		}
	}
	if len(entries) != len(want) {
		t.Errorf("there are %d files, not %d", len(entries), len(want))
	}
}

func checkHas(t *testing.T, text []byte, phrases ...string) {
	t.Helper()
	for _, phrase := range phrases {
		if !bytes.Contains(text, []byte(phrase)) {
			t.Errorf("%q is not in:\n%s", phrase, text)
		}
	}
}

// checkIcon looks for a gold coin and a clear corner.
func checkIcon(t *testing.T, picture image.Image) {
	t.Helper()
	size := picture.Bounds().Dx()
	red, _, blue, solid := picture.At(size/2, size/2).RGBA()
	if _, _, _, corner := picture.At(0, 0).RGBA(); solid != 0xffff || red <= blue || corner > 0x4000 {
		t.Errorf("the picture of %d pixels is not the icon", size)
	}
}

func TestVersionNumbers(t *testing.T) {
	for version, want := range map[string][3]uint16{
		"v1.2.3": {1, 2, 3}, "1.20": {1, 20}, "v2": {2}, "v1.0.7-4-g895aca2-dirty": {1, 0, 7},
		"2026.12.1": {2026, 12, 1}, "895aca2": {}, "1234567": {}, "dev": {},
	} {
		if got := versionNumbers(version); got != want {
			t.Errorf("%s gives %v", version, got)
		}
	}
}

func TestCopyrightIsTheLicences(t *testing.T) {
	checkHas(t, must.Get(os.ReadFile("../../../LICENSE"))(t), strings.Replace(copyright, "©", "(c)", 1))
}

func TestLinuxArchiveHasALauncher(t *testing.T) {
	entries := untar(t, packed(t, build.Target{OS: "linux", Arch: "arm64"}, []byte(standIn), "linux-arm64.tar.gz"))
	checkModes(t, entries,
		map[string]fs.FileMode{"lastone": 0o755, "lastone.desktop": 0o644, "lastone.png": 0o644, "README.txt": 0o644})
	checkIcon(t, must.Get(png.Decode(bytes.NewReader(entries["lastone.png"].data)))(t))
	checkHas(t, entries["lastone.desktop"].data, "\nComment=Three small games.", "\nComment[zh]=")
	checkHas(t, entries["README.txt"].data, "Last One v1.2.3-rc1\n", "applications/lastone.desktop")
}

// unpack extracts a tar's one folder with the system's own program.
func unpack(t *testing.T, data []byte) (folder string) {
	folder = t.TempDir()
	command := exec.CommandContext(t.Context(), "tar", "-xzf", "-", "--strip-components=1", "-C", folder)
	command.Stdin = bytes.NewReader(data)
	must.Succeed(t, command.Run())
	return folder
}

func TestLinuxLauncherStartsTheGameAfterTheStepsInTheReadme(t *testing.T) {
	prerequisite.Programs(t, "tar", "sh", "desktop-file-validate", "gio")
	folder := unpack(t, packed(t, build.Target{OS: "linux", Arch: "amd64"}, []byte(standIn), "linux-amd64.tar.gz"))
	var script string
	for line := range strings.Lines(string(must.Get(os.ReadFile(filepath.Join(folder, "README.txt")))(t))) {
		if strings.HasPrefix(line, "    ") {
			script += line
		}
	}
	command := exec.CommandContext(t.Context(), "sh", "-ec", script+
		"cd ~/.local/share/applications; desktop-file-validate lastone.desktop; gio launch lastone.desktop")
	command.Dir = folder
	command.Env = []string{"PATH=" + os.Getenv("PATH"), "HOME=" + filepath.Join(t.TempDir(), "a home")}
	if out, err := command.CombinedOutput(); err != nil || string(out) != "played\n" {
		t.Errorf("%v: %s", err, out)
	}
}

func TestMacArchiveHasAnAppAndACommand(t *testing.T) {
	const contents = "Last One.app/Contents/"
	for arch, apples := range map[string]string{"amd64": "x86_64", "arm64": "arm64"} {
		entries := untar(t, packed(t, build.Target{OS: "darwin", Arch: arch}, []byte(standIn), "macos-"+arch+".tar.gz"))
		var info struct {
			CFBundleExecutable, CFBundleIconFile, CFBundlePackageType, CFBundleShortVersionString string
			LSArchitecturePriority                                                                []string
		}
		must.Get(plist.Unmarshal(entries[contents+"Info.plist"].data, &info))(t)
		if info.CFBundlePackageType != "APPL" || info.CFBundleShortVersionString != "1.2.3" ||
			!slices.Equal(info.LSArchitecturePriority, []string{apples}) {
			t.Errorf("the app says %+v", info)
		}
		iconFile := contents + "Resources/" + info.CFBundleIconFile
		checkModes(t, entries, map[string]fs.FileMode{
			"lastone": 0o755, "README.txt": 0o644, contents + "Info.plist": 0o644, iconFile: 0o644,
			contents + "MacOS/" + info.CFBundleExecutable: 0o755, contents + "MacOS/lastone": 0o755,
		})
		var sizes []int
		for _, picture := range must.Get(icns.DecodeAll(bytes.NewReader(entries[iconFile].data)))(t) {
			checkIcon(t, picture)
			sizes = append(sizes, picture.Bounds().Dx())
		}
		if !slices.Equal(slices.Compact(sizes), []int{1024, 512, 256, 128, 64, 32}) {
			t.Errorf("the icon's sizes are %v", sizes)
		}
		checkHas(t, entries["lastone"].data, standIn)
		checkHas(t, entries["README.txt"].data, "Privacy & Security", "Open Anyway")
	}
}

func TestMacAppAndCommandRunWhenMovedApart(t *testing.T) {
	prerequisite.Programs(t, "tar", "sh")
	out := unpack(t, packed(t, build.Target{OS: "darwin", Arch: "arm64"}, []byte(standIn), "macos-arm64.tar.gz"))
	applications := filepath.Join(t.TempDir(), "Last One.app")
	must.Succeed(t, os.Rename(filepath.Join(out, "Last One.app"), applications))
	for _, program := range []string{filepath.Join(out, "lastone"), applications + "/Contents/MacOS/launch"} {
		checkHas(t, must.Get(exec.CommandContext(t.Context(), program).Output())(t), "played")
	}
}

func TestWindowsProgramHasItsResources(t *testing.T) {
	prerequisite.Programs(t, "go")
	source, program := filepath.Join(t.TempDir(), "main.go"), filepath.Join(t.TempDir(), "main.exe")
	must.Succeed(t, os.WriteFile(source, []byte("package main\nfunc main() {}\n"), 0o600))
	for arch, machine := range map[string]uint16{
		"amd64": pe.IMAGE_FILE_MACHINE_AMD64, "arm64": pe.IMAGE_FILE_MACHINE_ARM64,
	} {
		target := build.Target{OS: "windows", Arch: arch}
		must.Get(target.Go("build", "-trimpath", "-ldflags=-s -w", "-o", program, source))(t)
		data := packed(t, target, must.Get(os.ReadFile(program))(t), "windows-"+arch+".zip")
		files := must.Get(zip.NewReader(bytes.NewReader(data), int64(len(data))))(t)
		folder := "lastone-v1.2.3-rc1-windows-" + arch
		checkHas(t, must.Get(fs.ReadFile(files, folder+"/README.txt"))(t), "More info", "Run anyway")
		exe := bytes.NewReader(must.Get(fs.ReadFile(files, folder+"/lastone.exe"))(t))
		headers := must.Get(pe.NewFile(exe))(t)
		// Only a console program is waited for by a terminal, and can read from it.
		if optional, ok := headers.OptionalHeader.(*pe.OptionalHeader64); !ok || headers.Machine != machine ||
			optional.Subsystem != pe.IMAGE_SUBSYSTEM_WINDOWS_CUI {
			t.Errorf("%s has the headers %+v and %+v", arch, headers.FileHeader, headers.OptionalHeader)
		}
		checkResources(t, must.Get(winres.LoadFromEXE(exe))(t))
	}
}

func checkResources(t *testing.T, resources *winres.ResourceSet) {
	info := must.Get(details.FromBytes(resources.Get(winres.RT_VERSION, winres.ID(1), details.LangDefault)))(t)
	if words := info.Table().GetMainTranslation(); info.FileVersion != [4]uint16{1, 2, 3} ||
		words[details.ProductName] != "Last One" || words[details.ProductVersion] != "v1.2.3-rc1" {
		t.Errorf("the version is %v, with %v", info.FileVersion, words)
	}
	checkHas(t, resources.Get(winres.RT_MANIFEST, winres.ID(1), winres.LCIDDefault), "asInvoker", "permonitorv2")
	must.Get(resources.GetIcon(winres.ID(1)))(t)
	var sizes []int
	resources.WalkType(winres.RT_ICON, func(_ winres.Identifier, _ uint16, data []byte) bool {
		picture := must.Get(png.Decode(bytes.NewReader(data)))(t)
		checkIcon(t, picture)
		sizes = append(sizes, picture.Bounds().Dx())
		return true
	})
	slices.Sort(sizes)
	if !slices.Equal(sizes, []int{16, 20, 24, 32, 40, 48, 64, 256}) {
		t.Errorf("the icon's sizes are %v", sizes)
	}
}
