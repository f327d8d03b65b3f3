// Package tavern holds the Crooked Rook, a campaign in one settings file, for the examples that play it.
package tavern

import "embed"

// Settings is the name of the file in [Files].
const Settings = "tavern.json"

// Files are for world.Open, and for skin.Read, which finds the folder "skin" in them.
//
//go:embed tavern.json skin
var Files embed.FS
