// Package cli turns the command line into a game or a sub-command, and their
// outcome into an exit code.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"
	"time"

	"github.com/spf13/cobra"
	"go.uber.org/zap"

	"example.com/game/cmd/game/internal/config"
	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/text"
)

// The exit codes.
const (
	exitFailure     = 1
	exitUsage       = 2
	exitInterrupted = 130
)

// gracePeriod is how long a command has to wind up after Ctrl-C.
const gracePeriod = time.Second

// app is what every command is handed.
type app struct {
	stdin          io.Reader
	stdout, stderr io.Writer
	flags          globalFlags
	config         *config.Config
	language       text.Language
	log            *zap.Logger
}

// Run runs the program with these arguments and returns its exit code.
func Run(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	a := &app{stdin: stdin, stdout: stdout, stderr: stderr, log: zap.NewNop()}
	done := make(chan int, 1)
	go func() { done <- a.exitCode(a.execute(ctx, args)) }()
	select {
	case code := <-done:
		if ctx.Err() == nil {
			return code
		}
	case <-ctx.Done():
		select {
		case <-done:
		case <-time.After(gracePeriod):
		}
	}
	return exitInterrupted
}

func (a *app) execute(ctx context.Context, args []string) (err error) {
	defer func() {
		if fault := recover(); fault != nil {
			a.log.Error("panic", zap.Any("fault", fault), zap.ByteString("stack", debug.Stack()))
			err = text.Crashed.With(fault)
		}
	}()
	a.configure(args)
	cobra.MousetrapHelpText = "" // on Windows, a double-click plays
	root := a.rootCommand()
	root.SetArgs(append([]string{}, args...)) // nil would mean os.Args
	return root.ExecuteContext(ctx)
}

// usageError is bad usage or a bad configuration.
type usageError struct{ causes []text.Message }

func (e usageError) Error() string { return text.Join("\n", e.causes...).Error() }

// misuse returns the error for a bad argument or flag, which exits with 2.
func misuse(cause text.Message) error { return usageError{[]text.Message{cause}} }

// errReported fails a command that has already said what went wrong.
var errReported = errors.New("already reported")

func (a *app) exitCode(err error) int {
	switch {
	case err == nil:
		return 0
	case errors.Is(err, console.ErrInterrupted), errors.Is(err, context.Canceled):
		return exitInterrupted
	case errors.Is(err, errReported):
		return exitFailure
	}
	a.log.Error("failed", zap.Error(err))
	causes, code := []text.Message{text.Cause(err)}, exitFailure
	if usage, ok := errors.AsType[usageError](err); ok {
		causes, code = usage.causes, exitUsage
	}
	for _, cause := range causes {
		fmt.Fprintln(a.stderr, a.say(text.Error.With(cause)))
	}
	return code
}

// say returns a message in the player's language.
func (a *app) say(message text.Message) string { return message.In(a.language) }

// print writes messages to the standard output, one a line.
func (a *app) print(messages ...text.Message) error {
	_, err := fmt.Fprintln(a.stdout, a.say(text.Join("\n", messages...)))
	return err
}

func (a *app) warn(cause text.Message) {
	a.log.Warn("warning", zap.Error(cause))
	fmt.Fprintln(a.stderr, a.say(text.Warning.With(cause)))
}
