package ui

import "rsc.io/qr/coding"

// QRRoom counts the capitals, digits and hyphens that can follow a head in a square's QR code, if a phone is to read
// it at the first try. That takes modules of about half a millimetre, and no more of them than its camera tells apart.
func (f *Frame) QRRoom(side float64, head string) int {
	const (
		easyModule  = 3  // in the layout's units, whose size does not depend on the screen's density
		easyVersion = 25 // 117 modules across
	)
	modules := f.Pixels(side)/max(f.Pixels(easyModule), 1) - 2*quietZone
	version := coding.Version(min((modules-17)/4, easyVersion))
	if version < coding.MinVersion {
		return 0
	}
	bits := 8*version.DataBytes(coding.L) - coding.String(head).Bits(version) - coding.Alpha("").Bits(version)
	return max(bits, 0) * 2 / 11 // two letters take eleven bits
}
