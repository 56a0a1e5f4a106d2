package scenes

import (
	"net/url"
	"slices"
	"strconv"
	"strings"

	"lastone/internal/lang"
	"lastone/internal/platform"
	"lastone/internal/progress"
	"lastone/scenes/internal/pupiltask"
	"lastone/scenes/internal/screen"
	"lastone/scenes/internal/setup"
)

// In the first word of a place, these come before who is playing and before each of the visit's languages.
const (
	playerSign   = "@"
	languageSign = "~"
)

// history keeps a browser's Back, Forward and reload in step with the stack.
type history struct {
	navigator   *navigator
	firstHeight int           // how many screens the browser's Back cannot close
	first       *screen.Layer // the first screen of this visit, while it is open
}

// restorePlayerAndLanguage gives a tab the player and the language that it had before a reload.
func (h *history) restorePlayerAndLanguage() {
	nav := h.navigator
	head, _, _ := strings.Cut(string(nav.host.Place()), " ")
	head, language, reloaded := strings.Cut(head, languageSign)
	if reloaded {
		visit, unclaimed, _ := strings.Cut(language, languageSign)
		nav.language.visit, nav.language.unclaimed = lang.Tag(visit), lang.Tag(unclaimed)
	}
	_, player, _ := strings.Cut(head, playerSign)
	nav.library.Choose(progress.PlayerID(player))
}

// begin puts the first scenes over the menu: those of before a reload, or else the link's.
func (h *history) begin(start Start) {
	nav := h.navigator
	inTask := strings.Contains(string(nav.host.Place()), " "+string(pupiltask.Kind)+"?")
	nav.teachersLink = start.Options.ForTeacher()
	revisited := (nav.library.Chosen() || inTask || nav.teachersLink) && h.reopenPlace(nav.host.Place())
	// A link's seed and rolls wait for the set-up that it opened.
	if !revisited || slices.ContainsFunc(nav.shell.Layers(), isLinkedSetup) {
		nav.starter.Chance = start.Options
	}
	if !revisited {
		nav.openStart(start)
		h.setFirst(len(nav.shell.Layers()))
	}
}

func isLinkedSetup(layer *screen.Layer) bool {
	form, ok := layer.Scene.(*setup.Screen)
	return ok && form.Linked
}

// currentPlace returns what the browser's history keeps. The place lists firstHeight, the player and the language,
// and then the bookmarks of the open screens, up to the first screen that has none. The depth counts the screens over
// the first one of this visit; at depth 0, Back leaves the page.
func (h *history) currentPlace() (place platform.Place, depth int) {
	layers := h.navigator.shell.Layers()
	if !slices.Contains(layers, h.first) {
		h.setFirst(1)
	}
	if task := h.navigator.currentTask(); task != nil && !task.Leavable() {
		h.setFirst(2) // Back has no menu to go to
	}
	parts := []string{strconv.Itoa(h.firstHeight)}
	if lib := h.navigator.library; lib.Chosen() {
		parts[0] += playerSign + string(lib.Player().ID)
	}
	parts[0] += languageSign + string(h.navigator.language.visit) + languageSign + string(h.navigator.language.unclaimed)
	for _, layer := range layers[1:] {
		bookmarker, ok := layer.Scene.(screen.Bookmarker)
		if !ok {
			break
		}
		b := bookmarker.Bookmark()
		parts = append(parts, string(b.Kind)+"?"+b.Values.Encode())
	}
	return platform.Place(strings.Join(parts, " ")), len(layers) - h.firstHeight
}

// setFirst makes the scene at a height the first screen of the visit.
func (h *history) setFirst(firstHeight int) {
	layers := h.navigator.shell.Layers()
	h.firstHeight = min(max(firstHeight, 1), len(layers))
	h.first = layers[h.firstHeight-1]
}

// reopenPlace opens as many of a place's screens as it can, and reports whether the place could be read.
func (h *history) reopenPlace(place platform.Place) bool {
	parts := strings.Split(string(place), " ")
	height, _, _ := strings.Cut(parts[0], languageSign)
	height, _, _ = strings.Cut(height, playerSign)
	firstHeight, err := strconv.Atoi(height)
	if err != nil {
		return false
	}
	h.navigator.shell.Home()
	for _, part := range parts[1:] {
		kind, query, _ := strings.Cut(part, "?")
		values, _ := url.ParseQuery(query)
		opened := h.navigator.reopen(screen.Bookmark{Kind: screen.Kind(kind), Values: values})
		if !opened {
			break
		}
	}
	h.setFirst(firstHeight)
	return true
}
