package site

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path"
	"strings"
	"text/template"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/renderer/html"
	"github.com/yuin/goldmark/text"

	"lastone/internal/dev/build"
)

const (
	teachFolder = "teach/"
	teachIndex  = "teaching.md"
)

// teachSources are the teacher's pages under docs/, in the order of their menu.
func teachSources() []string {
	return []string{
		teachIndex, "teach/trick.md", "teach/bomb.md", "teach/new-tricks.md", "teach/two-piles.md", "teach/chance.md",
		"teach/invent.md", "teach/tasks.md", "teach/classes.md",
	}
}

type teachPage struct{ File, Title, Body string }

// teachFields are what web/teach.html may name.
type teachFields struct {
	Name, Icon string
	Page       teachPage
	Pages      []teachPage
}

func (s Site) addTeachersPages(layout string, f teachFields) error {
	root, err := build.Root()
	if err != nil {
		return err
	}
	parsed, err := template.New(teachFolder).Parse(layout)
	if err != nil {
		return err
	}
	for _, source := range teachSources() {
		page, err := s.convert(os.DirFS(root), path.Join("docs", source))
		if err != nil {
			return err
		}
		f.Pages = append(f.Pages, page)
	}
	for _, f.Page = range f.Pages {
		var filled bytes.Buffer
		if err := parsed.Execute(&filled, f); err != nil {
			return err
		}
		s[teachFolder+f.Page.File] = filled.Bytes()
	}
	return nil
}

// convert makes a page of a Markdown file, and adds its pictures to the site.
func (s Site) convert(files fs.FS, name string) (teachPage, error) {
	source, err := fs.ReadFile(files, name)
	if err != nil {
		return teachPage{}, err
	}
	// The pages fold their answers away with HTML, which Markdown has no sign for.
	markdown := goldmark.New(goldmark.WithExtensions(extension.Table), goldmark.WithRendererOptions(html.WithUnsafe()),
		goldmark.WithParserOptions(parser.WithAutoHeadingID()))
	document := markdown.Parser().Parse(text.NewReader(source))
	err = ast.Walk(document, func(node ast.Node, entering bool) (status ast.WalkStatus, err error) {
		if link, ok := node.(*ast.Link); ok && entering {
			link.Destination, link.Title = []byte(onSite(string(link.Destination), string(link.Title))), nil
		} else if image, ok := node.(*ast.Image); ok && entering {
			file := path.Join(path.Dir(name), string(image.Destination))
			image.Destination = []byte(path.Base(file))
			s[teachFolder+path.Base(file)], err = fs.ReadFile(files, file)
		}
		return ast.WalkContinue, err
	})
	var body strings.Builder
	err = errors.Join(err, markdown.Renderer().Render(&body, source, document))
	title := document.FirstChild().Lines().Value(source)
	return teachPage{File: onSite(name, ""), Title: string(title), Body: body.String()}, err
}

// onSite is where a link leads on the site. The repository has no game to open, so there a link to the game leads to
// the manual, and holds its query as its title.
func onSite(destination, title string) string {
	switch name := path.Base(destination); {
	case strings.HasPrefix(title, "?"):
		return "../" + strings.TrimSuffix(title, "?")
	case strings.HasPrefix(name, teachIndex):
		return "index.html" + name[len(teachIndex):]
	default:
		return strings.Replace(name, ".md", ".html", 1)
	}
}
