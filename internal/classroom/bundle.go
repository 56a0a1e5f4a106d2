package classroom

import (
	"math"
	"strings"

	"lastone/internal/codes"
)

// bundleJoint stands between two codes. No chat formats it, and a QR code holds it as densely as a capital.
const bundleJoint = "-"

// A Bundle is the hand-ins of all who shared a device. It travels as their whole codes in a row, which Find reads.
type Bundle []HandIn

// Code returns the bundle as one word, for a link or a file. A label for each hand-in comes first, so that a word
// which was cut is known to be, even where the cut fell between two codes.
func (b Bundle) Code() string {
	var labels, whole []string
	for _, h := range b {
		code := h.Code()
		labels, whole = append(labels, h.labelCode(len(code))), append(whole, code)
	}
	return strings.Join(append(labels, whole...), bundleJoint)
}

// labelMark stands in a label where a hand-in has the time of its start.
const labelMark = math.MaxUint32

// labelCode announces a hand-in whose code has so many letters. It is sealed, and so survives all that a code does.
func (h HandIn) labelCode(letters int) string {
	var w codes.Writer
	h.writeHead(&w)
	w.Word(labelMark)
	w.Number(letters)
	h.writePartner(&w)
	return codes.Seal(codes.HandInSign, latestFormat, w.Bytes())
}

// An announced is the error of a label: the length of a hand-in that should have come with it. A label thus reads as
// its pupil's damaged hand-in, which Find passes over if the whole one is there.
type announced int

func (announced) Error() string { return ErrDamaged.Error() }
func (announced) Unwrap() error { return ErrDamaged }

// readLabel reads what follows the head of a label, and returns whose it is.
func readLabel(r *codes.Reader, head HandIn) (HandIn, error) {
	letters := r.Number(MaxSize)
	head.Partner = readPartner(r)
	if !r.Finish() {
		return HandIn{}, ErrDamaged
	}
	return head, announced(letters)
}

// A BundlePart is some of a bundle's hand-ins, to be read without the others.
type BundlePart struct {
	From, To int    // the places of its hand-ins in the bundle, as in a slice
	Code     string // only their whole codes, since a QR code is read whole or not at all
}

// Parts divides a bundle, in order, into parts of at most so many letters. A hand-in that is longer has one to itself.
func (b Bundle) Parts(letters int) (parts []BundlePart) {
	for i, h := range b {
		code, last := h.Code(), len(parts)-1
		if last >= 0 && len(parts[last].Code)+len(bundleJoint)+len(code) <= letters {
			parts[last].Code, parts[last].To = parts[last].Code+bundleJoint+code, i+1
		} else {
			parts = append(parts, BundlePart{From: i, To: i + 1, Code: code})
		}
	}
	return parts
}
