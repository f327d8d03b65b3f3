//go:build !js

package locale

import (
	"bytes"
	"unicode/utf8"

	"golang.org/x/text/encoding/htmlindex"
)

// fromDeclaredCharset converts a file from the character set that its header names, such as KOI8-R.
// A file that it cannot convert stays as it is, so that the error names a line.
func fromDeclaredCharset(file []byte) []byte {
	_, field, _ := bytes.Cut(file, []byte(`"Content-Type:`))
	_, name, _ := bytes.Cut(field, []byte("charset="))
	charset, err := htmlindex.Get(string(name[:max(bytes.IndexAny(name, `\"`), 0)]))
	if err != nil || utf8.Valid(file) { // An editor that converts a file leaves its header alone.
		return file
	}
	text, err := charset.NewDecoder().Bytes(file)
	if err != nil || bytes.ContainsRune(text, utf8.RuneError) {
		return file
	}
	return text
}
