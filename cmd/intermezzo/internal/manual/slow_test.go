//go:build slow

package manual_test

func init() { compileForBrowser = true }
