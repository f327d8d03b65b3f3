//go:build slow

package main

import (
	"bufio"
	"flag"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"testing"

	"github.com/chromedp/chromedp"
)

var viteProject = flag.String("vite", "", "the `folder` of the project that .ci/kit makes")

// startVite runs one of Vite's servers until the test ends, and returns its address.
func startVite(t *testing.T, command string) string {
	t.Helper()
	vite := exec.CommandContext(t.Context(), "node", "node_modules/vite/bin/vite.js", command, "--host", "127.0.0.1")
	vite.Dir, vite.Env, vite.Stderr = *viteProject, append(os.Environ(), "NO_COLOR=1"), os.Stderr
	output, err := vite.StdoutPipe()
	must(t, err)
	must(t, vite.Start())
	t.Cleanup(func() { _ = vite.Wait() }) // it has been killed
	address := regexp.MustCompile(`http://127\.0\.0\.1:\d+/`)
	for lines := bufio.NewScanner(output); lines.Scan(); {
		if url := address.FindString(lines.Text()); url != "" {
			return url
		}
	}
	t.Fatal("Vite ended without serving")
	return ""
}

func TestVite(t *testing.T) {
	if *viteProject == "" {
		t.Skip("needs -vite; .ci/kit runs it")
	}
	rig := newRig(t)
	for _, command := range []string{"dev", "preview"} {
		t.Run(command, func(t *testing.T) {
			p := rig.tabAt(t, startVite(t, command))
			p.do(chromedp.Navigate(p.url))
			p.await("#offers")
			p.click("#offers button", "#confirm")
			p.move("d2", "d3")
			p.awaitTurn()
			p.says("#announcer", "Schwarz")
			p.click("#resign", "#forfeit")
			p.until(`document.title == "forfeit"`)
		})
	}
}

func TestFrameworks(t *testing.T) {
	if *viteProject == "" {
		t.Skip("needs -vite; .ci/kit runs it")
	}
	rig := newRig(t)
	rig.files = http.StripPrefix(subPath, http.FileServer(http.Dir(filepath.Join(*viteProject, "bundles"))))
	for _, page := range []string{"react-esm", "react-iife", "vue-esm", "vue-iife"} {
		t.Run(page, func(t *testing.T) {
			p := rig.newTab(t)
			p.do(chromedp.Navigate(p.url + page + ".html"))
			p.await("#offers")
			p.click("#offers button", "#confirm")
			p.move("d2", "d3")
			p.click("#render", "#render") // an equal config, and then a changed one
			p.awaitTurn()
			p.says("#announcer", "Schwarz")
			p.says("#render", "100 gold")
			p.click("#resign", "#forfeit")
			p.until(`one("#render").innerText === "50 gold"`)
			p.await(`#continue:not([aria-disabled="true"])`)
			p.click("#continue", "#offers button")
			p.says("#menu", "11")
			p.says("#render", "50 gold")
		})
	}
}
