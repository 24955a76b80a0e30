package cli

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"strconv"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"example.com/game/cmd/game/internal/config"
	"example.com/game/cmd/game/internal/logging"
	"example.com/game/cmd/game/internal/text"
)

// configure reads the global flags and the configuration before cobra runs,
// because even its help must be in the player's language. Faults wait for a
// command that uses the settings.
func (a *app) configure(args []string) {
	flags := pflag.NewFlagSet("", pflag.ContinueOnError)
	flags.SetOutput(io.Discard)
	flags.ParseErrorsAllowlist.UnknownFlags = true
	a.flags.register(flags, a.language)
	_ = flags.Parse(args) // cobra parses them again, and reports what is wrong

	a.config = config.New(configFile(config.FileName))
	if path := findFile(a.flags.config, config.FileName); path != "" {
		a.config = config.Load(path)
	}
	for _, assignment := range a.flags.assignments {
		a.config.Override("--set", assignment)
	}
	if flags.Changed("dev") {
		a.config.Override("--dev", string(config.DeveloperKey)+"="+strconv.FormatBool(a.flags.developer))
	}
	if flags.Changed("lang") {
		a.config.Override("--lang", string(config.LanguageKey)+"="+a.flags.language)
	}
	a.config.CheckTogether()
	a.language = a.config.Language.Resolve(os.Getenv)
}

// checkConfig passes on the configuration's warnings and returns its faults. A
// command calls it before it uses a.config.
func (a *app) checkConfig(warn func(text.Message)) error {
	for _, warning := range a.config.Warnings {
		warn(warning)
	}
	if len(a.config.Faults) > 0 {
		return usageError{a.config.Faults}
	}
	return nil
}

func (a *app) configCommand() *cobra.Command {
	leaf := func(use string, short text.Message, run func() error) *cobra.Command {
		return &cobra.Command{Use: use, Short: a.say(short), Args: arguments(0, 0),
			RunE: func(*cobra.Command, []string) error { return run() }}
	}
	return a.parent("config", text.ConfigShort,
		leaf("show", text.ConfigShowShort, a.showConfig),
		leaf("init", text.ConfigInitShort, a.initConfig),
		leaf("check", text.ConfigCheckShort, a.checkFiles))
}

func (a *app) showConfig() error {
	if err := a.checkConfig(a.warn); err != nil {
		return err
	}
	_, err := io.WriteString(a.stdout, a.config.Show(a.language))
	return err
}

func (a *app) initConfig() error {
	file, err := os.OpenFile(config.FileName, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
	if errors.Is(err, fs.ErrExist) {
		return text.ConfigExists.With(config.FileName)
	}
	if err == nil {
		_, err = file.WriteString(config.Template(a.language))
		if err = errors.Join(err, file.Close()); err != nil {
			err = errors.Join(err, os.Remove(config.FileName))
		}
	}
	if err != nil {
		return text.CannotWrite.With(config.FileName, text.Cause(err))
	}
	return a.print(text.ConfigWritten.With(config.FileName))
}

func (a *app) checkFiles() error {
	a.loggingSettings(a.warn)
	if err := a.checkConfig(a.warn); err != nil {
		return err
	}
	if findFile(a.flags.config, config.FileName) == "" {
		return a.print(text.ConfigAbsent)
	}
	return a.print(text.ConfigValid.With(a.config.Path))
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
