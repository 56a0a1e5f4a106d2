package unpack

import (
	"archive/zip"
	"encoding/xml"
	"errors"
	"io"
	"path"
	"slices"
	"strconv"
	"strings"
)

func isSheet(file *zip.File) bool {
	return path.Dir(file.Name) == "xl/worksheets" && path.Ext(file.Name) == ".xml"
}

// spreadsheet writes the rows of each sheet of an .xlsx file, and then where its links lead.
func (u *unpacker) spreadsheet(files []*zip.File) error {
	book := workbook{out: u}
	for _, wanted := range []func(*zip.File) bool{
		func(file *zip.File) bool { return strings.EqualFold(file.Name, "xl/sharedStrings.xml") },
		isSheet,
		func(file *zip.File) bool { return path.Dir(file.Name) == "xl/worksheets/_rels" },
	} {
		for _, file := range files {
			if !wanted(file) {
				continue
			}
			if err := book.read(file); err != nil {
				return err
			}
		}
	}
	return nil
}

// A workbook follows the XML of a spreadsheet's parts.
type workbook struct {
	out      *unpacker
	shared   []string // the texts that cells give by number
	cell     strings.Builder
	isShared bool // the cell holds such a number
	inText   bool
	inSound  bool // a guide to pronunciation, which is no part of the text
}

func (w *workbook) read(file *zip.File) error {
	data, err := inflate(file)
	decoder := xml.NewDecoder(strings.NewReader(data))
	for err == nil {
		var token xml.Token
		token, err = decoder.Token()
		switch token := token.(type) {
		case xml.StartElement:
			err = w.start(token)
		case xml.EndElement:
			err = w.end(token.Name.Local)
		case xml.CharData:
			if w.inText && !w.inSound {
				w.cell.Write(token)
			}
		}
	}
	if errors.Is(err, io.EOF) {
		return nil
	}
	return err
}

func attribute(element xml.StartElement, name string) string {
	if i := slices.IndexFunc(element.Attr, func(a xml.Attr) bool { return a.Name.Local == name }); i >= 0 {
		return element.Attr[i].Value
	}
	return ""
}

func (w *workbook) start(element xml.StartElement) error {
	switch element.Name.Local {
	case "c", "si":
		w.cell.Reset()
		w.isShared = attribute(element, "t") == "s"
	case "t", "v", "f":
		w.inText = true
	case "rPh":
		w.inSound = true
	case "hyperlink": // Excel keeps what follows a link's # apart from the rest
		return w.out.write("#" + attribute(element, "location") + "\n")
	case "Relationship":
		return w.out.write(attribute(element, "Target") + "\n")
	}
	return nil
}

func (w *workbook) end(name string) error {
	w.inText = false
	switch name {
	case "f":
		w.cell.WriteByte(' ')
	case "rPh":
		w.inSound = false
	case "si":
		w.shared = append(w.shared, w.cellText())
	case "row":
		return w.out.write("\n")
	case "c":
		text := w.cellText()
		if w.isShared && text != "" {
			number, err := strconv.Atoi(text)
			if err != nil || number < 0 || number >= len(w.shared) {
				return ErrDamaged
			}
			text = w.shared[number]
		}
		return w.out.write(text + "\t")
	}
	return nil
}

// cellText is one line, so that a row is too.
func (w *workbook) cellText() string {
	return strings.Join(strings.Fields(strings.ReplaceAll(w.cell.String(), "_x000D_", " ")), " ")
}
