package languages_test

import (
	"testing"

	"github.com/intermezzo/intermezzo/challenge/locale"
	"github.com/intermezzo/intermezzo/challenge/locale/languages"
)

func TestATagFindsItsLanguage(t *testing.T) {
	for tag, want := range map[string]string{
		"de": "de", "DE-at": "de", "ru_RU": "ru", "zh": "zh_Hans", "zh_CN": "zh_Hans", "zh-Hans-HK": "zh_Hans",
		"zh-TW": "", "zh-Hant": "", "uk": "", "en": "", "C": "", "": "", "../de": "",
	} {
		got := ""
		if translator := languages.Translator(tag); translator != nil {
			got = translator.(*locale.Catalog).Language()
		}
		if got != want {
			t.Errorf("%q: got %q, want %q", tag, got, want)
		}
	}
}
