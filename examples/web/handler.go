package main

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"net/http"
	"os"
	"path"
	"strings"
)

// The system's own table may call a script plain text, which a browser refuses as a module.
var contentTypes = map[string]string{
	".html": "text/html; charset=utf-8",
	".bin":  "application/octet-stream",
	".txt":  "text/plain; charset=utf-8",
	".json": "application/json",
	".wav":  "audio/wav",
	".ttf":  "font/ttf",
	".png":  "image/png",
	".css":  "text/css; charset=utf-8",
	".js":   "text/javascript; charset=utf-8",
	".po":   "text/plain; charset=utf-8",
	".svg":  "image/svg+xml",
	".wasm": "application/wasm",
}

// handler serves the site, gzipped for a client that takes it so.
func (s site) handler() http.Handler {
	zipped := site{}
	for name, data := range s {
		zipped[name] = compress(data)
	}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		name := cmp.Or(strings.TrimPrefix(r.URL.Path, "/"), "index.html")
		data, ok := s[name]
		if !ok {
			http.NotFound(w, r)
			return
		}
		w.Header().Set("Content-Type", contentTypes[path.Ext(name)])
		w.Header().Set("Cache-Control", "no-cache")
		w.Header().Set("Vary", "Accept-Encoding")
		if strings.Contains(r.Header.Get("Accept-Encoding"), "gzip") {
			w.Header().Set("Content-Encoding", "gzip")
			data = zipped[name]
		}
		_, _ = w.Write(data) // fails only when the client has gone
	})
}

// filesIn serves a folder as it is on disk, so that a reload shows each edit.
func filesIn(folder string) (http.Handler, error) {
	root, err := os.OpenRoot(folder)
	if err != nil {
		return nil, err
	}
	files := http.FileServerFS(root.FS())
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if kind, ok := contentTypes[path.Ext(r.URL.Path)]; ok {
			w.Header().Set("Content-Type", kind)
		}
		w.Header().Set("Cache-Control", "no-cache")
		files.ServeHTTP(w, r)
	}), nil
}

func compress(data []byte) []byte {
	var zipped bytes.Buffer
	// The level is valid, and a buffer never fails.
	w, _ := gzip.NewWriterLevel(&zipped, gzip.BestCompression)
	_, _ = w.Write(data)
	_ = w.Close()
	return zipped.Bytes()
}
