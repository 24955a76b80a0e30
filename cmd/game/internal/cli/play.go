package cli

import (
	"context"
	"errors"
	"time"

	"github.com/spf13/cobra"
	"go.uber.org/zap"

	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/logging"
	"example.com/game/cmd/game/internal/screens"
	"example.com/game/cmd/game/internal/store"
	"example.com/game/cmd/game/internal/text"
)

// play opens the home menu, or the entry that the argument names.
func (a *app) play(cmd *cobra.Command, args []string) (err error) {
	session, err := a.session(cmd.Context())
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, session.Console.Flush()) }()
	if len(args) == 0 {
		return session.Run(nil)
	}
	entry, _ := screens.FindEntry(args[0]) // knownChoice has checked it
	if err := session.Offers(entry); err != nil {
		return misuse(text.Cause(err))
	}
	return session.Run(&entry)
}

// session wires the console, the log, the settings and the store together.
func (a *app) session(ctx context.Context) (*screens.Session, error) {
	screen := console.New(ctx, a.stdin, a.stdout, a.stderr, console.Options{Language: a.language, Plain: a.flags.plain})
	warn := func(cause text.Message) {
		a.log.Warn("warning", zap.Error(cause))
		screen.Warn(cause)
	}
	a.log = logging.New(a.loggingSettings(warn), logging.Outputs{
		DefaultPath: stateFile("game.log"), Stdout: a.stdout, Stderr: a.stderr, Warn: screen.Warn,
	})
	a.log.Info("started", zap.String("version", version()), zap.Any("settings", a.config.Values()))
	if err := a.checkConfig(warn); err != nil {
		return nil, err
	}
	storePath := dataFile(store.FileName)
	if storePath == "" {
		warn(text.NoHome)
	}
	return &screens.Session{
		Context: ctx, Console: screen, Config: a.config, Store: store.New(storePath, warn),
		Log: a.log, Random: a.random(), Now: time.Now,
	}, nil
}
