//go:build slow

package main

import (
	"archive/zip"
	"bytes"
	"fmt"
	"image"
	"image/png"
	"os"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/intermezzo/intermezzo/challenge/skin"
)

func zipOf(t *testing.T, files site) []byte {
	t.Helper()
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for name, data := range files {
		file, err := archive.Create(name)
		must(t, err)
		_, err = file.Write(data)
		must(t, err)
	}
	must(t, archive.Close())
	return packed.Bytes()
}

func blank(t *testing.T, width, height int) []byte {
	t.Helper()
	var file bytes.Buffer
	must(t, png.Encode(&file, image.NewGray(image.Rect(0, 0, width, height))))
	return file.Bytes()
}

func TestSkins(t *testing.T) {
	t.Parallel()
	files, neon := builtSite(t), site{}
	must(t, neon.add("neon", os.DirFS("../neon/skin")))
	files["neon.zip"] = zipOf(t, neon)
	const odd = `a\"]{} #board{display:none} <img src=x>`
	files["odd.zip"] = zipOf(t, site{"a #1.png": blank(t, 8, 8), "skin.json": []byte("\ufeff" + `{"boards": {"8x8": "./a #1.png"}, "hide": ["moves"],
		"pieces": {"file": "a #1.png", "names": [["` + odd + `"]]}, "portraits": {"` + odd + `": {"file": "a #1.png", "names": [["` + odd + `"]]}}}`)})
	wrong := map[string]string{
		`{"colors": {"text": "red; background: url(x)"}}`: "skin.json: colors.text",
		`{"colours": {}}`:                                         `skin.json: "colours"`,
		`{"hide": ["board"]}`:                                     "skin.json: hide",
		`{"backdrop": "../icon.svg"}`:                             "../icon.svg: a path must stay inside",
		`{"backdrop": "/icon.svg"}`:                               "/icon.svg: a path must stay inside",
		`{"backdrop": "gone.png"}`:                                "gone.png: ",
		`{"backdrop": "skin.json"}`:                               "skin.json: it is neither a PNG",
		`{"backdrop": "wide.png"}`:                                "wide.png: it is 4097×1",
		`{"backdrop": "huge.png"}`:                                "huge.png: with it, the skin's files are larger than 64 MiB",
		`{"font": {"file": "small.png"}}`:                         "small.png: it is neither a TTF",
		`{"sounds": {"win": "small.png"}}`:                        "small.png: it is not a WAV",
		`{"pieces": {"file": "small.png", "names": [["a","b"]]}}`: "cannot be cut into 2 columns",
		`{` + strings.Repeat(" ", 256<<10) + `}`:                  "skin.json: it is larger than 256 KiB",
	}
	causes := map[string]string{}
	for manifest, cause := range wrong {
		contents := site{"skin.json": []byte(manifest), "wide.png": blank(t, 4097, 1), "small.png": blank(t, 3, 3)}
		if strings.Contains(manifest, "huge") {
			contents["huge.png"] = make([]byte, skin.MaxBytes+1)
		}
		name := fmt.Sprintf("wrong-%d.zip", len(causes))
		files[name], causes[name] = zipOf(t, contents), cause
		if _, err := skin.ReadZip(files[name]); err == nil {
			t.Errorf("the pixels take %.60s", manifest)
		}
	}
	files["page.html"] = []byte(`<meta charset="utf-8"><script type="module" src="intermezzo-game.js"></script><intermezzo-game skin="tavern/skin/" config='{"arcade": true}'></intermezzo-game>`)
	p, _ := newRig(t).tabOn(t, files.handler())
	p.do(chromedp.Navigate(p.url + "page.html"))
	p.await("[data-skin=pixels]")
	p.send(`{op: "start", game: "chess", options: {fen: "4k3/8/8/8/8/8/8/R3K3 w - - 0 1"}}`)
	wear := func(address string) { p.run(fmt.Sprintf(`one("intermezzo-game").setAttribute("skin", %q)`, address)) }

	p.until(`one(".square")?.offsetWidth % 18 === 0`)
	equal(t, "a sprite", evaluate[bool](p, `getComputedStyle(one(".square .piece")).backgroundImage.includes("image/png")`), true)
	p.run(`one("intermezzo-game").toggleAttribute("board-only")`)
	equal(t, "what shows beside the board alone", evaluate[int](p, `all("button, #status").filter((node) => node.offsetWidth).length`), 0)
	p.run(`one("intermezzo-game").toggleAttribute("board-only")`)

	wear("neon.zip")
	p.until(`!!one("[data-skin=smooth]") && getComputedStyle(one(".square.dark")).backgroundColor === "rgb(27, 18, 72)"`)
	wear("odd.zip")
	p.until(`getComputedStyle(one("#board")).backgroundImage.includes("blob:")`)
	equal(t, "names stay names", evaluate[bool](p, `one("#board").offsetWidth > 0 && !one("img") && !one("#moves").offsetWidth`), true)

	for name, cause := range causes {
		wear(name)
		p.until(fmt.Sprintf(`one("#skin-trouble")?.textContent.includes(%q) && !one("[data-skin]") && !!one("#board.ready")`, cause))
	}
}
