//go:build linux

package e2e

import (
	"encoding/base64"
	"fmt"
	"os"
	"testing"

	"lastone/internal/dev/must"
)

func (p *page) dropFile(name string, data []byte) {
	p.eval(fmt.Sprintf(`{ then(done) {
		const dataTransfer = new DataTransfer();
		dataTransfer.items.add(new File([Uint8Array.from(atob(%q), (c) => c.charCodeAt(0))], %q));
		done(controls.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true })));
	} }`, base64.StdEncoding.EncodeToString(data), name))
}

func TestBrowserReadsADroppedSpreadsheet(t *testing.T) {
	t.Parallel()
	form := must.Get(os.ReadFile("../../classroom/testdata/delivered/form.xlsx"))(t)
	p := newPage(t).open("")
	p.press("Records")
	p.awaitScreen("Records")
	p.dropFile("cut.xlsx", form[:500])
	p.await("cut.xlsx")
	p.dropFile("form.xlsx", form)
	p.await("Added 6 hand-ins")
}
