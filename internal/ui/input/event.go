package input

import "lastone/internal/lang"

// ID names a control within its scene.
type ID string

// Kind says what an Event is.
type Kind uint8

// The kinds of event, with the fields that each one uses.
const (
	Press          Kind = iota + 1 // Key, Shift, Repeat
	Type                           // Text goes in at the caret
	Compose                        // Text is an input method's unfinished word
	Point                          // the pointer is over X, Y; Held
	Tap                            // X, Y, Touch
	Scroll                         // Y is how far the content moves up
	Activate                       // ID: an HTML control was pressed, perhaps at X, Y; Touch
	Focus                          // ID: an HTML control got the focus
	Fill                           // ID, Text: an HTML field holds new text; Pasted
	Open                           // Text is the bytes of a File, or a pasted code or link
	Notice                         // Words tell how something that took a while turned out
	Warning                        // Words are a notice that must not be missed
	Rejected                       // Words say why a dropped or picked file cannot be read
	HistoryBack                    // the browser's Back was pressed
	HistoryForward                 // Text is a place that the browser's Forward leads to
	Visit                          // Text is an address that was opened in this tab
	StoreChanged                   // another window may have changed the store
	NewHour                        // the player's clock shows another hour, and so perhaps another date
)

// An Event is one thing that the player did. Positions are in the pixels of the screen.
type Event struct {
	Kind   Kind
	Key    Key
	Shift  bool
	Repeat bool
	Touch  bool
	Held   bool
	X, Y   float64
	Made   float64 // when a press was made, on the host's steady clock; 0 if the host cannot tell
	ID     ID
	Text   string
	File   string // the name of one that was dropped or picked, or that a Notice says is saved
	Pasted string // as it was before a field made one line of it
	Words  lang.Text
}
