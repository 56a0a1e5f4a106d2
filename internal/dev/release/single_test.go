package release

import (
	"testing"

	"lastone/internal/dev/build"
	"lastone/internal/dev/must"
	"lastone/internal/dev/site"
)

func TestTheSingleFileIsADownloadOfItsOwn(t *testing.T) {
	files := inOrder(site.Site{"index.html": []byte("page"), site.SingleFile: []byte("all")})
	made := must.Get(packDownloads(build.Web(), "v1", files))(t)
	if len(made) != 2 || made[0].name != "lastone-v1-web.zip" || made[1].name != "lastone.html" || string(made[1].data) != "all" {
		t.Errorf("the downloads are %v", made)
	}
}
