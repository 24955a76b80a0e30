package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"example.com/game/cmd/game/internal/cli"
)

var update = flag.Bool("update", false, "rewrite the transcripts that differ")

// TestMain makes the test binary the program "game" on the tests' PATH.
func TestMain(m *testing.M) {
	// A program built with -race otherwise sleeps for a second as it exits.
	if err := os.Setenv("GORACE", "atexit_sleep_ms=0"); err != nil {
		panic(err)
	}
	testscript.Main(m, map[string]func(){"game": main, "replay": replay})
}

// TestScripts runs the transcripts. Each has its own home folder; $SHARED is the
// shared test data, under the condition [shared].
func TestScripts(t *testing.T) {
	t.Parallel()
	shared, err := filepath.Abs("../../../shared/data")
	if err != nil {
		t.Fatal(err)
	}
	testscript.Run(t, testscript.Params{
		Dir: "testdata/script", UpdateScripts: *update, RequireExplicitExec: true,
		Setup: func(env *testscript.Env) error {
			env.Vars = append(env.Vars, homeAt(filepath.Join(env.WorkDir, "home"))...)
			env.Setenv("SHARED", shared)
			env.Setenv("PATH", env.Getenv("PATH")+string(filepath.ListSeparator)+"/usr/games")
			return nil
		},
		Condition: func(string) (bool, error) {
			_, err := os.Stat(shared)
			return err == nil, nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"exits": exits},
	})
}

// homeAt returns the variables that put all of a user's folders under one.
func homeAt(home string) []string {
	return []string{
		"HOME=" + home, "USERPROFILE=" + home, "XDG_CONFIG_HOME=" + filepath.Join(home, "config"),
		"XDG_DATA_HOME=" + filepath.Join(home, "data"), "XDG_STATE_HOME=" + filepath.Join(home, "state"),
	}
}

// exits is "exits CODE PROGRAM ARGUMENT...": exec, with the exit code checked.
func exits(ts *testscript.TestScript, _ bool, args []string) {
	code := 0
	if err := ts.Exec(args[1], args[2:]...); err != nil {
		exit, ok := errors.AsType[*exec.ExitError](err)
		if !ok {
			ts.Fatalf("%v", err)
		}
		code = exit.ExitCode()
	}
	if strconv.Itoa(code) != args[0] {
		ts.Fatalf("exit code %d, want %s", code, args[0])
	}
}

// typedMark stands before what the player types in a transcript.
const typedMark = "⌨"

// replay is the program "replay TRANSCRIPT ARGUMENT...". It runs the game on the
// typed lines of a transcript, and prints the transcript of that run.
func replay() {
	transcript, err := os.ReadFile(os.Args[1])
	if err != nil {
		panic(err)
	}
	var player typist
	for line := range strings.Lines(string(transcript)) {
		if _, typed, found := strings.Cut(line, typedMark); found {
			player = append(player, strings.TrimSuffix(typed, "\n"))
		}
	}
	os.Exit(cli.Run(os.Args[2:], &player, os.Stdout, os.Stderr))
}

// typist types one line each time the game reads, and shows it.
type typist []string

func (t *typist) Read(p []byte) (int, error) {
	if len(*t) == 0 {
		return 0, io.EOF
	}
	line := (*t)[0]
	*t = (*t)[1:]
	fmt.Print(typedMark + line)
	return copy(p, line+"\n"), nil
}
