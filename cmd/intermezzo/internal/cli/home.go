package cli

import (
	"fmt"
	"os"
	"path/filepath"
)

// HomeVariable is the environment variable that names the profile's folder.
const HomeVariable = "INTERMEZZO_HOME"

// ProfilePath is where the player's save is, or will be.
func ProfilePath() (string, error) {
	home := os.Getenv(HomeVariable)
	if home == "" {
		config, err := os.UserConfigDir()
		if err != nil {
			return "", fmt.Errorf("there is no folder for the profile, so set %s: %w", HomeVariable, err)
		}
		home = filepath.Join(config, "intermezzo")
	}
	return filepath.Join(home, "profile.json"), nil
}
