package build

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// tree makes a folder of files, each of which holds its own name.
func tree(t *testing.T, names ...string) string {
	t.Helper()
	root := t.TempDir()
	for _, name := range names {
		file := filepath.Join(root, name)
		_ = os.MkdirAll(filepath.Dir(file), 0o700) // if not, the file cannot be written
		err := os.WriteFile(file, []byte("<"+name+">"), 0o600)
		if err != nil {
			t.Fatal(err)
		}
	}
	return root
}

func checkNotices(t *testing.T, goRoot string, packages []compiledPackage, want ...string) {
	t.Helper()
	text, err := notices(goRoot, packages)
	var got []string
	for _, found := range regexp.MustCompile(`<(.*)>`).FindAllStringSubmatch(string(text), -1) {
		got = append(got, found[1])
	}
	if err != nil || !slices.Equal(got, want) {
		t.Errorf("got %q, want %q: %v", got, want, err)
	}
}

func TestEveryNoticeOnTheWayToACompiledPackageIsGathered(t *testing.T) {
	root := tree(t, "License.md", "README", "a/COPYING", "a/b/MIT-LICENSE", "a/b/NOTICE.txt", "a/b/notice.go",
		"a/b/data/OFL.txt", "a/b/unused/LICENSE", "unused/LICENSE")
	owner := &module{Path: "example.com/m", Dir: root}
	checkNotices(t, "", []compiledPackage{
		{Dir: filepath.Join(root, "a"), Module: owner},
		{Dir: filepath.Join(root, "a", "b"), Module: owner, EmbedFiles: []string{"data/font.ttf"}},
	}, "License.md", "a/COPYING", "a/b/MIT-LICENSE", "a/b/NOTICE.txt", "a/b/data/OFL.txt")
}

func TestAModuleWithNoLicenceIsRefused(t *testing.T) {
	root := tree(t, "main.go")
	_, err := notices("", []compiledPackage{{Dir: root, Module: &module{Path: "example.com/m", Dir: root}}})
	if err == nil || !strings.Contains(err.Error(), "example.com/m") {
		t.Errorf("got %v", err)
	}
}

func TestGosLicenceIsFoundWhereverItsPackagerPutIt(t *testing.T) {
	root := tree(t, "go/LICENSE", "brew/LICENSE", "brew/libexec/VERSION", "lib/LICENSE", "lib/go/VERSION",
		"image/LICENSE", "image/"+fontsLicence)
	image := &module{Path: imageModule, Dir: filepath.Join(root, "image")}
	for goRoot, want := range map[string]string{"go": "go/LICENSE", "brew/libexec": "brew/LICENSE", "lib/go": "image/LICENSE"} {
		goRoot = filepath.Join(root, goRoot)
		checkNotices(t, goRoot, []compiledPackage{{Dir: filepath.Join(goRoot, "src", "fmt")}, {Dir: image.Dir, Module: image}},
			want, "image/LICENSE", "image/"+fontsLicence)
	}
}

func TestADownloadHasTheNoticesOfWhatIsInIt(t *testing.T) {
	files, err := Target{OS: "linux", Arch: "amd64"}.Licences()
	if err != nil {
		t.Fatal(err)
	}
	for _, heading := range []string{
		"Go: LICENSE", "github.com/go-text/typesetting: harfbuzz/LICENSE", "github.com/hajimehoshi/ebiten/v2: NOTICE.md",
		imageModule + ": " + fontsLicence,
	} {
		if !strings.Contains(string(files[OtherLicences]), "==== "+heading+"\n") {
			t.Errorf("there is no %s", heading)
		}
	}
}
