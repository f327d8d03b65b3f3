package main

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"testing"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/challenge/locale"
	"github.com/intermezzo/intermezzo/challenge/locale/languages"
)

const (
	root   = "../../../.."
	folder = root + "/challenge/locale/languages"
)

func currentTemplate(t *testing.T) []byte {
	t.Helper()
	text, err := write(root)
	if err != nil {
		t.Fatal(err)
	}
	return text
}

var templateEntry = regexp.MustCompile(`(?m)^msgctxt (".*")\nmsgid (".*")\n(?:msgid_plural (".*"))?`)

func messages(t *testing.T) (all []challenge.Message) {
	t.Helper()
	unquote := func(quoted []byte) string {
		text, _ := strconv.Unquote(string(quoted))
		return text
	}
	for _, found := range templateEntry.FindAllSubmatch(currentTemplate(t), -1) {
		all = append(all, challenge.Message{ID: challenge.MessageID(unquote(found[1])), Text: unquote(found[2]), Plural: unquote(found[3])})
	}
	if len(all) == 0 {
		t.Fatal("the template has no messages")
	}
	return all
}

func TestTheTemplateIsCurrent(t *testing.T) {
	stored, err := os.ReadFile(filepath.Join(folder, templateFile))
	if err != nil || !bytes.Equal(stored, currentTemplate(t)) {
		t.Errorf("the template is stale: run go generate ./challenge/locale/languages (%v)", err)
	}
}

func TestNoCatalogueHasAGap(t *testing.T) {
	all := messages(t)
	for _, language := range languages.All() {
		data := language.PO()
		catalog, err := locale.Parse(bytes.NewReader(data))
		if err != nil {
			t.Fatalf("%s: %v", language.Tag, err)
		}
		gaps := 0
		for _, message := range all {
			for _, count := range []int64{1, 2, 5} {
				if _, ok := catalog.Translate(message.WithCount(count)); !ok {
					if gaps++; gaps <= 3 {
						t.Errorf("%s lacks %s", language.Tag, message.ID)
					}
					break
				}
			}
		}
		if extra := len(templateEntry.FindAll(data, -1)) - len(all); extra > 0 {
			t.Errorf("%s has %d messages that the source does not", language.Tag, extra)
		}
	}
}

func TestGettextAcceptsEveryCatalogue(t *testing.T) {
	if _, err := exec.LookPath("msgfmt"); err != nil {
		t.Skip("msgfmt is not installed")
	}
	for _, language := range languages.All() {
		check := exec.Command("msgfmt", "--check", "-o", filepath.Join(t.TempDir(), "out.mo"), filepath.Join(folder, language.Tag+".po"))
		if out, err := check.CombinedOutput(); err != nil || len(out) > 0 {
			t.Errorf("%s: %v\n%s", language.Tag, err, out)
		}
	}
}
