// Package neon holds a skin of glowing lines, which is as unlike the tavern's as we could make it.
package neon

import "embed"

// Files are for skin.Read.
//
//go:embed skin
var Files embed.FS
