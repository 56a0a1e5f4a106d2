package release

import (
	"image"
	"regexp"
	"strconv"

	"lastone/sprites"
)

// How every system names the game.
const (
	title     = "Last One"
	copyright = "Copyright © 2026 The Last One authors"
)

func icon(size int) *image.RGBA { return sprites.Sprite{Kind: sprites.Icon, W: size, H: size}.Paint() }

// versionNumbers reads v1.2.3-rc1 as 1, 2 and 3, since Windows and macOS compare only numbers.
// A name that does not begin so, such as a commit's, gives zeros.
func versionNumbers(version string) (numbers [3]uint16) {
	parts := regexp.MustCompile(`^v?(\d{1,4})(?:\.(\d{1,4}))?(?:\.(\d{1,4}))?(?:$|[-+.])`).FindStringSubmatch(version)
	for i := 1; i < len(parts); i++ {
		number, _ := strconv.ParseUint(parts[i], 10, 16) // a part that is left out is zero
		numbers[i-1] = uint16(number)
	}
	return numbers
}
