package cli

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
)

// HomeVariable is the environment variable that names the profile's folder.
const HomeVariable = "INTERMEZZO_HOME"

// SettingsFlag is the name of --settings.
const SettingsFlag = "settings"

// SettingsFile is the FILE that --settings names, or empty.
func SettingsFile(cmd *cobra.Command) string {
	name, _ := cmd.Flags().GetString(SettingsFlag)
	return name
}

// CommandLine is what to type for a command such as "play chess", with the settings of this one.
func CommandLine(cmd *cobra.Command, command string) string {
	switch name := SettingsFile(cmd); {
	case strings.ContainsAny(name, " '\"()&;"):
		command += " --settings " + strconv.Quote(name)
	case name != "":
		command += " --settings " + name
	}
	return "intermezzo " + command
}

// ProfilePath is where the player's save is, or will be. A settings file says itself what its games pay,
// so each has a profile of its own. That goes by the file's path, and so outlives an edit.
func ProfilePath(settingsFile string) (string, error) {
	home := os.Getenv(HomeVariable)
	if home == "" {
		config, err := os.UserConfigDir()
		if err != nil {
			return "", fmt.Errorf("there is no folder for the profile, so set %s: %w", HomeVariable, err)
		}
		home = filepath.Join(config, "intermezzo")
	}
	if settingsFile != "" {
		path, err := filepath.Abs(settingsFile)
		if err == nil {
			path, err = filepath.EvalSymlinks(path)
		}
		if err != nil {
			return "", err
		}
		name, hash := strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)), sha256.Sum256([]byte(path))
		home = filepath.Join(home, "worlds", fmt.Sprintf("%.40s-%x", name, hash[:6]))
	}
	return filepath.Join(home, "profile.json"), nil
}
