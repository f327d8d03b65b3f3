// Package tavern holds the Crooked Rook, a campaign in one settings file, for the examples that play it.
package tavern

import "embed"

// Settings is the name of the file in [Files].
const Settings = "tavern.json"

// Files are for world.Open.
//
//go:embed tavern.json
var Files embed.FS
