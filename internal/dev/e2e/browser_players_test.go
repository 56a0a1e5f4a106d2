//go:build linux

package e2e

import "testing"

func TestBrowserOpensPlayersFromThePickerAndAsksOnTheNextVisit(t *testing.T) {
	t.Parallel()
	p := newPage(t).asPhone().beforeLoad(`
		const show = HTMLInputElement.prototype.showPicker;
		HTMLInputElement.prototype.showPicker = function () {
			show.call(this); // which throws without a gesture
			const chosen = new DataTransfer();
			for (const name of ["Ann", "Bob"]) {
				chosen.items.add(new File(["\ufefflastone-player 2\r\nname " + name + "\r\nend"], name + ".txt"));
			}
			this.files = chosen.files;
			this.dispatchEvent(new Event("change"));
		}`).open("")
	p.tap("players")
	p.awaitScreen("Who is playing?")
	p.tap("open")
	p.awaitScreen("Whose file is this?")
	p.tap("new")
	p.awaitValue(`localStorage.getItem("lastone/players.txt")`, "Bob")
	p.open("?game=bomb").awaitScreen("Who is playing?")
	p.press("Bob")
	p.await("22 pebbles")
}
