package cli

import (
	"runtime"
	"runtime/debug"

	"github.com/spf13/cobra"

	"example.com/game/cmd/game/internal/subcmd"
	"example.com/game/cmd/game/internal/text"
)

// releaseVersion is set by the linker in a packaged release.
var releaseVersion string

func version() string {
	if info, ok := debug.ReadBuildInfo(); ok && releaseVersion == "" {
		return info.Main.Version
	}
	return releaseVersion
}

func (a *app) versionCommand() *cobra.Command {
	return &cobra.Command{
		Use: "version", Short: a.Say(versionShort), Args: subcmd.Arguments(0, 0),
		RunE: func(*cobra.Command, []string) error {
			return a.Print(text.Literal("game " + version() + " " + runtime.GOOS + "/" + runtime.GOARCH))
		},
	}
}
