package xvfb

import (
	"errors"
	"fmt"
	"image"
	"io"
	"slices"
	"strings"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"
	"github.com/jezek/xgb/xtest"
)

// A Client looks at a display from outside the programs on it.
type Client struct {
	*xgb.Conn
	root xproto.Window
}

// Connect opens a connection, which the caller closes.
func (s *Server) Connect() (*Client, error) {
	xgb.Logger.SetOutput(io.Discard) // it complains of the password that Xvfb does not need
	conn, err := xgb.NewConnDisplay(s.Display)
	if err != nil {
		return nil, err
	}
	return &Client{conn, xproto.Setup(conn).DefaultScreen(conn).Root}, xtest.Init(conn)
}

// A Window is a program's window, and its place on the screen when it was found.
type Window struct {
	ID     xproto.Window
	Bounds image.Rectangle
}

// Window returns the topmost window that is shown, if there is one.
func (c *Client) Window() (Window, bool) {
	tree, err := xproto.QueryTree(c.Conn, c.root).Reply()
	if err != nil {
		return Window{}, false
	}
	for _, id := range slices.Backward(tree.Children) {
		attributes, err := xproto.GetWindowAttributes(c.Conn, id).Reply()
		size, sizeErr := xproto.GetGeometry(c.Conn, xproto.Drawable(id)).Reply()
		if errors.Join(err, sizeErr) == nil && attributes.MapState == xproto.MapStateViewable && size.Width > 100 {
			corner := image.Pt(int(size.X), int(size.Y))
			return Window{id, image.Rect(0, 0, int(size.Width), int(size.Height)).Add(corner)}, true
		}
	}
	return Window{}, false
}

// Glance returns every 16th row of a window's pixels, which is cheap enough to ask for again and again.
func (c *Client) Glance(w Window) (string, error) {
	screen := xproto.Setup(c.Conn).DefaultScreen(c.Conn)
	area := w.Bounds.Intersect(image.Rect(0, 0, int(screen.WidthInPixels), int(screen.HeightInPixels)))
	var asked []xproto.GetImageCookie
	for y := area.Min.Y + 8; y < area.Max.Y; y += 16 {
		asked = append(asked, xproto.GetImage(c.Conn, xproto.ImageFormatZPixmap, xproto.Drawable(c.root),
			int16(area.Min.X), int16(y), uint16(area.Dx()), 1, 0xffffff))
	}
	var rows strings.Builder
	for _, cookie := range asked {
		row, err := cookie.Reply()
		if err != nil {
			return "", err
		}
		rows.Write(row.Data)
	}
	return rows.String(), nil
}

// Blank reports whether a glance is all of one colour.
func Blank(glance string) bool {
	return glance == "" || strings.Count(glance, glance[:4]) == len(glance)/4
}

// Focus gives a window the keyboard, as a window manager would.
func (c *Client) Focus(w Window) error {
	return xproto.SetInputFocusChecked(c.Conn, xproto.InputFocusPointerRoot, w.ID, xproto.TimeCurrentTime).Check()
}

// Resize changes a window's size, and moves it to the corner.
func (c *Client) Resize(w Window, width, height int) error {
	const mask = xproto.ConfigWindowX | xproto.ConfigWindowY | xproto.ConfigWindowWidth | xproto.ConfigWindowHeight
	return xproto.ConfigureWindowChecked(c.Conn, w.ID, mask, []uint32{0, 0, uint32(width), uint32(height)}).Check()
}

// Key presses or releases a key of Xvfb's US keyboard. Unlike xdotool, it takes no time to start.
func (c *Client) Key(name string, down bool) error {
	code, known := map[string]byte{
		"Esc": 9, "1": 10, "2": 11, "3": 12, "Tab": 23, "W": 25, "R": 27, "T": 28, "U": 30, "P": 33, "Enter": 36,
		"A": 38, "S": 39, "D": 40, "G": 42, "H": 43, "K": 45, "L": 46, "C": 54, "V": 55, "N": 57, "Space": 65, "F1": 67,
		"Up": 111, "Left": 113, "Right": 114, "Down": 116,
	}[name]
	if !known {
		return fmt.Errorf("no code for the key %q", name)
	}
	var kind byte = xproto.KeyRelease
	if down {
		kind = xproto.KeyPress
	}
	return xtest.FakeInputChecked(c.Conn, kind, code, 0, c.root, 0, 0, 0).Check()
}
