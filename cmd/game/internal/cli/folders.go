package cli

import (
	"os"
	"path/filepath"

	"github.com/adrg/xdg"
)

// userFile returns the path of a file in one of the user's folders, or "" if
// there is no such folder: without a home, xdg would answer with the root.
func userFile(folder, variable, name string) string {
	if _, err := os.UserHomeDir(); err != nil && !filepath.IsAbs(os.Getenv(variable)) {
		return ""
	}
	return filepath.Join(folder, "game", name)
}

func configFile(name string) string { return userFile(xdg.ConfigHome, "XDG_CONFIG_HOME", name) }
func dataFile(name string) string   { return userFile(xdg.DataHome, "XDG_DATA_HOME", name) }
func stateFile(name string) string  { return userFile(xdg.StateHome, "XDG_STATE_HOME", name) }

// findFile returns the file that a flag names, else the one in the current
// folder, else the one in the user's configuration folder, else "".
func findFile(flag, name string) string {
	if flag != "" {
		return flag
	}
	for _, path := range []string{name, configFile(name)} {
		if _, err := os.Stat(path); err == nil {
			return path
		}
	}
	return ""
}
