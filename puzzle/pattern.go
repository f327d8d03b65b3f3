package puzzle

import (
	"regexp"
	"sync"
)

// A pattern is compiled at its first use, so a program that reads no file does not link
// package regexp: that is a tenth of a browser's download.
type pattern string

var compiledPatterns sync.Map

func (p pattern) compiled() *regexp.Regexp {
	cached, ok := compiledPatterns.Load(p)
	if !ok {
		cached, _ = compiledPatterns.LoadOrStore(p, regexp.MustCompile(string(p)))
	}
	return cached.(*regexp.Regexp)
}
