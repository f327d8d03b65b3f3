package cli

import (
	"testing"

	"github.com/intermezzo/intermezzo/challenge/locale/languages"
)

func TestLanguageListsTheWishesAsInGettext(t *testing.T) {
	for _, test := range []struct{ lang, language, want string }{
		{"en_US.UTF-8", "de", "de"},
		{"de_DE.UTF-8", "uk:ru_RU.UTF-8:de", "ru"},
		{"de_DE.UTF-8", ":zh_CN:", "zh-Hans"},
		{"de_DE.UTF-8", "en_GB:de", "en"},
		{"de_DE.UTF-8", "C:de", "en"},
		{"de_DE.UTF-8", "fr", "en"},
		{"de_DE.UTF-8", "", "de"},
		{"C.UTF-8", "de", "en"},
		{"POSIX", "de", "en"},
		{"", "de", "en"},
	} {
		variables := map[string]string{"LANG": test.lang, "LANGUAGE": test.language}
		if languageOfEnvironment(func(name string) string { return variables[name] }) != languages.Translator(test.want) {
			t.Errorf("%v does not give %s", variables, test.want)
		}
	}
}
