package main

import (
	"errors"
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
	"github.com/rogpeppe/go-internal/txtar"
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
		"XDG_CACHE_HOME=" + filepath.Join(home, "cache"),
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

// A transcript that -update rewrites would agree with any program, so each replay
// also states its outcome in a line of the script, which -update leaves alone.
func TestEveryReplayAssertsItsOutcome(t *testing.T) {
	t.Parallel()
	paths, err := filepath.Glob("testdata/script/*.txtar")
	if err != nil || len(paths) == 0 {
		t.Fatal("no script:", err)
	}
	runs, asserts := regexp.MustCompile(`(?m)^(?:! )?(?:exec|exits \d+) `), regexp.MustCompile(`(?m)^(stdout|stderr|grep) `)
	for _, path := range paths {
		archive, err := txtar.ParseFile(path)
		if err != nil {
			t.Fatal(err)
		}
		for _, run := range runs.Split(string(archive.Comment), -1)[1:] {
			if command, _, _ := strings.Cut(run, "\n"); strings.HasPrefix(command, "replay ") && !asserts.MatchString(run) {
				t.Errorf("%s: no stdout, stderr or grep line after %q", path, command)
			}
		}
	}
}
