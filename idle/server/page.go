package server

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"embed"
	"fmt"
	"html/template"
	"mime"
	"net/http"
	"path"
	"regexp"
	"strings"
	"sync"
	"time"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/challenge/locale/languages"
	"github.com/intermezzo/intermezzo/challenge/webui"
	"github.com/intermezzo/intermezzo/chessgame/board"
)

//go:embed page
var pageSource embed.FS

// pageLabels are written into the page in every language.
var pageLabels = []challenge.Message{
	{ID: "page.needs-script", Text: "This game needs JavaScript."},
	{ID: "page.games", Text: "Games"},
	{ID: "page.cancel", Text: "Cancel"},
	{ID: "duel.invite", Text: "Play a friend"},
	{ID: "duel.make-link", Text: "Make a link"},
	{ID: "duel.send-link", Text: "Send this link to a friend:"},
	{ID: "duel.copy", Text: "Copy"},
	{ID: "duel.copied", Text: "Copied"},
	{ID: "page.board", Text: "Board"},
	{ID: "option.clock", Text: "Clock"},
	{ID: "duel.days", Text: "3 days a move"},
	// The heading of the player's unfinished games against other people.
	{ID: "duel.yours", Text: "Your games"},
	{ID: "duel.your-turn", Text: "Your turn"},
	{ID: "duel.their-turn", Text: "Their turn"},
	{ID: "duel.unknown", Text: "That link leads to no game."},
	waitingLine,
}

// comments are those that begin a line. A player need not download them.
var comments = regexp.MustCompile(`(?m)^ *(//.*|/\*\*(?s:.*?)\*/)\n?|^ +`)

type pageFile struct {
	plain, packed []byte
	tag           string
}

// pageFiles are the page and the element, which needs no WebAssembly here.
var pageFiles = sync.OnceValue(func() map[string]pageFile {
	var parts webui.Parts
	labels := map[string]map[challenge.MessageID]string{"en": labelsIn(nil)}
	for _, language := range languages.All() {
		parts.Catalogs = append(parts.Catalogs, webui.Catalog{Tag: language.Tag, Name: language.Name})
		labels[language.Tag] = labelsIn(languages.Translator(language.Tag))
	}
	sources := webui.Files(parts)
	sources["page.js"], _ = pageSource.ReadFile("page/page.js") // nothing that is embedded can fail to be read
	sources["page.css"], _ = pageSource.ReadFile("page/page.css")
	var index bytes.Buffer
	_ = template.Must(template.ParseFS(pageSource, "page/index.html")).Execute(&index, struct {
		Labels   map[string]map[challenge.MessageID]string
		Variants []board.Variant
	}{labels, board.Variants()})
	sources["index.html"] = index.Bytes()

	files := map[string]pageFile{}
	for name, plain := range sources {
		if len(plain) == 0 || name == "go.js" {
			continue
		}
		if path.Ext(name) == ".js" {
			plain = comments.ReplaceAll(plain, nil)
		}
		var packed bytes.Buffer
		packer := gzip.NewWriter(&packed)
		_, _ = packer.Write(plain) // a buffer never fails
		_ = packer.Close()
		files["/"+name] = pageFile{plain, packed.Bytes(), fmt.Sprintf(`W/"%.8x"`, sha256.Sum256(plain))}
	}
	return files
})

func labelsIn(translator challenge.Translator) map[challenge.MessageID]string {
	texts := map[challenge.MessageID]string{}
	for _, label := range pageLabels {
		texts[label.ID] = label.In(translator)
	}
	return texts
}

func servePage(w http.ResponseWriter, r *http.Request) {
	name := r.URL.Path
	if name == "/" {
		name = "/index.html"
	}
	file, found := pageFiles()[name]
	if !found {
		http.NotFound(w, r)
		return
	}
	header, body := w.Header(), file.plain
	if strings.Contains(r.Header.Get("Accept-Encoding"), "gzip") {
		header.Set("Content-Encoding", "gzip")
		body = file.packed
	}
	header.Set("Content-Type", mime.TypeByExtension(path.Ext(name)))
	header.Set("Content-Security-Policy", "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src data:; base-uri 'none'; frame-ancestors 'self'")
	header.Set("X-Content-Type-Options", "nosniff")
	header.Set("Access-Control-Allow-Origin", "*") // so that a page elsewhere can load the element from here
	header.Set("Cache-Control", "no-cache")
	header.Set("Vary", "Accept-Encoding")
	header.Set("ETag", file.tag)
	http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(body))
}
