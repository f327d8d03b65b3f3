package webui

import (
	"regexp"
	"slices"
	"testing"

	"github.com/intermezzo/intermezzo/challenge"
)

func TestTheScriptsFindWhatTheyName(t *testing.T) {
	files := Files(Parts{Catalogs: []Catalog{{Tag: "de", Name: "Deutsch"}}})
	fileName := regexp.MustCompile(`(?m)(?:^import .* from |new URL\()"\./([^"]+)"`)
	messageID := regexp.MustCompile(`"(page\.[a-z.-]+)"`)
	for name, script := range files {
		for _, match := range fileName.FindAllSubmatch(script, -1) {
			if _, found := files[string(match[1])]; !found {
				t.Errorf("%s needs the file %s", name, match[1])
			}
		}
		for _, match := range messageID.FindAllSubmatch(script, -1) {
			if !slices.ContainsFunc(messages, func(m challenge.Message) bool { return string(m.ID) == string(match[1]) }) {
				t.Errorf("%s needs the message %s", name, match[1])
			}
		}
	}
}
