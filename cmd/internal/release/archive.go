package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"cmp"
	"compress/gzip"
	"io"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
	"time"
)

// files are by their paths in an archive.
type files map[string]file

type file struct {
	data []byte
	mode fs.FileMode
}

// put adds files below a folder, or at the top for the empty one.
func (f files) put(folder string, more files) files {
	for name, each := range more {
		f[path.Join(folder, name)] = each
	}
	return f
}

// An archive is a gzipped tar if its name ends in ".tgz", and otherwise a zip.
type archive struct {
	name  string
	files files
}

// stamp is the time of every file, so that the same source gives the same archive.
var stamp = time.Date(2000, time.January, 1, 0, 0, 0, 0, time.UTC)

func (a archive) encode() ([]byte, error) {
	var data bytes.Buffer
	write := a.writeZip
	if strings.HasSuffix(a.name, ".tgz") {
		write = a.writeTar
	}
	err := write(&data)
	return data.Bytes(), err
}

func (a archive) writeZip(w io.Writer) error {
	archive := zip.NewWriter(w)
	for _, name := range slices.Sorted(maps.Keys(a.files)) {
		header := &zip.FileHeader{Name: name, Method: zip.Deflate, Modified: stamp}
		header.SetMode(a.files[name].mode)
		entry, err := archive.CreateHeader(header)
		if err == nil {
			_, err = entry.Write(a.files[name].data)
		}
		if err != nil {
			return err
		}
	}
	return archive.Close()
}

func (a archive) writeTar(w io.Writer) error {
	zipped := gzip.NewWriter(w)
	archive := tar.NewWriter(zipped)
	for _, name := range slices.Sorted(maps.Keys(a.files)) {
		each := a.files[name]
		err := archive.WriteHeader(&tar.Header{Name: name, Size: int64(len(each.data)), Mode: int64(each.mode), ModTime: stamp})
		if err == nil {
			_, err = archive.Write(each.data)
		}
		if err != nil {
			return err
		}
	}
	return cmp.Or(archive.Close(), zipped.Close())
}
