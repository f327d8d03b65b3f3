// Words writes the translation template from the source. Run it with
//
//	go generate ./challenge/locale/languages
package main

import (
	"bytes"
	"io/fs"
	"log"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/intermezzo/intermezzo/challenge/locale/template"
	"github.com/intermezzo/intermezzo/cmd/intermezzo/internal/games"
	"github.com/intermezzo/intermezzo/puzzle"
)

const templateFile = "messages.pot"

func main() {
	text, err := write("../../..")
	if err == nil {
		err = os.WriteFile(templateFile, text, 0o644)
	}
	if err != nil {
		log.Fatal(err)
	}
}

func write(root string) ([]byte, error) {
	defs, err := games.DefineAll(&cobra.Command{})
	if err != nil {
		return nil, err
	}
	var text bytes.Buffer
	err = template.Write(&text, withoutExampleGames{os.DirFS(root)}, append(defs, puzzle.Door(), puzzle.Daily())...)
	return text.Bytes(), err
}

// withoutExampleGames hides the examples that stand for a host's own game, whose words are that host's.
type withoutExampleGames struct{ fs.FS }

func (w withoutExampleGames) ReadDir(name string) ([]fs.DirEntry, error) {
	if strings.HasPrefix(name, "examples/") && !strings.HasPrefix(name, "examples/web") {
		return nil, nil
	}
	return fs.ReadDir(w.FS, name)
}
