package pixels

// GiveWayAt is for the start of each row of a picture of a width. It calls GiveWay at the first row, and then after
// every few thousand pixels.
func GiveWayAt(row, width int) {
	const between = 4096
	if row*width%between < width {
		GiveWay()
	}
}
