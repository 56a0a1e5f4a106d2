package release

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"io/fs"
	"path"
	"testing/fstest"
	"time"
)

// A file is one entry of an archive.
type file struct {
	name     string
	data     []byte
	runnable bool
	sameAs   string // in a tar, an earlier file of which this is a second name
}

// tree lays files out in a folder, but for the second names.
func tree(folder string, files []file) fstest.MapFS {
	laid, now := fstest.MapFS{}, time.Now()
	for _, f := range files {
		if f.sameAs != "" {
			continue
		}
		name := path.Join(folder, f.name)
		laid[name] = &fstest.MapFile{Data: f.data, Mode: 0o644, ModTime: now}
		if f.runnable {
			laid[name].Mode = 0o755
		}
		// The folders that MapFS makes up are read-only.
		for parent := path.Dir(name); parent != "."; parent = path.Dir(parent) {
			laid[parent] = &fstest.MapFile{Mode: fs.ModeDir | 0o755, ModTime: now}
		}
	}
	return laid
}

func zipped(folder string, files []file) ([]byte, error) {
	var packed bytes.Buffer
	writer := zip.NewWriter(&packed)
	err := errors.Join(writer.AddFS(tree(folder, files)), writer.Close())
	return packed.Bytes(), err
}

func tarred(folder string, files []file) ([]byte, error) {
	var packed bytes.Buffer
	compressor := gzip.NewWriter(&packed)
	writer := tar.NewWriter(compressor)
	err := writer.AddFS(tree(folder, files))
	for _, f := range files {
		if f.sameAs != "" {
			err = errors.Join(err, writer.WriteHeader(&tar.Header{
				Typeflag: tar.TypeLink, Name: path.Join(folder, f.name), Linkname: path.Join(folder, f.sameAs),
				Mode: 0o755, ModTime: time.Now(),
			}))
		}
	}
	err = errors.Join(err, writer.Close(), compressor.Close())
	return packed.Bytes(), err
}
