package cli

import (
	"io"
	"os"
	"strconv"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"example.com/game/cmd/game/internal/config"
	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/logging"
	"example.com/game/cmd/game/internal/subcmd"
	"example.com/game/cmd/game/internal/text"
)

// configure reads the global flags and the configuration before cobra runs,
// because even its help must be in the player's language. Errors wait for a
// command that uses the settings.
func (a *app) configure(args []string) {
	flags := pflag.NewFlagSet("", pflag.ContinueOnError)
	flags.SetOutput(io.Discard)
	flags.ParseErrorsAllowlist.UnknownFlags = true
	a.flags.register(flags, a.Language)
	_ = flags.Parse(args) // cobra parses them again, and reports what is wrong

	a.Config = config.New(configFile(config.FileName))
	if path := findFile(a.flags.config, config.FileName); path != "" {
		a.Config = config.Load(path)
	}
	for _, assignment := range a.flags.assignments {
		a.Config.Override("--set", assignment)
	}
	if flags.Changed("dev") {
		a.Config.Override("--dev", string(config.DeveloperKey)+"="+strconv.FormatBool(a.flags.developer))
	}
	if flags.Changed("lang") {
		a.Config.Override("--lang", string(config.LanguageKey)+"="+a.flags.language)
	}
	if console.Interactive(a.Stdin, a.Stdout) {
		a.Config.OnTerminal()
	}
	a.Config.CheckTogether()
	a.Plain = a.flags.plain
	a.Language = a.Config.Language.Resolve(os.Getenv)
}

func (a *app) configCommand() *cobra.Command {
	leaf := func(use string, short text.Message, run func() error) *cobra.Command {
		return &cobra.Command{Use: use, Short: a.Say(short), Args: subcmd.Arguments(0, 0),
			RunE: func(*cobra.Command, []string) error { return run() }}
	}
	return a.Parent("config", configShort,
		leaf("show", configShowShort, a.showConfig),
		leaf("init", configInitShort, a.initConfig),
		leaf("check", configCheckShort, a.checkFiles))
}

func (a *app) showConfig() error {
	if err := a.CheckConfig(a.Warn); err != nil {
		return err
	}
	_, err := io.WriteString(a.Stdout, a.Config.Show(a.Language))
	return err
}

func (a *app) initConfig() error {
	if err := subcmd.CreateFile(config.FileName, config.Template(a.Language)); err != nil {
		return err
	}
	return a.Print(configWritten.With(config.FileName))
}

func (a *app) checkFiles() error {
	a.loggingSettings(a.Warn)
	if err := a.CheckConfig(a.Warn); err != nil {
		return err
	}
	if findFile(a.flags.config, config.FileName) == "" {
		return a.Print(configAbsent)
	}
	counts := configUnderstood.With(a.Config.Understood)
	if a.Config.Ignored > 0 {
		counts = configIgnored.With(counts, a.Config.Ignored)
	}
	if a.Config.Understood == 0 {
		return subcmd.Misuse(configForeign.With(a.Config.Path, counts))
	}
	return a.Print(configValid.With(a.Config.Path, counts))
}

func (a *app) loggingSettings(warn func(text.Message)) logging.Settings {
	path := findFile(a.flags.logging, logging.FileName)
	if path == "" {
		return logging.Defaults()
	}
	settings, err := logging.Load(path)
	if err != nil {
		warn(text.Cause(err))
	}
	return settings
}
