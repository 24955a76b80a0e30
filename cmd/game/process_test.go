//go:build unix

package main

import (
	"context"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"example.com/game/cmd/game/internal/store"
	"example.com/game/cmd/game/internal/text"
)

// hangTimeout only keeps a broken program from hanging the tests.
const hangTimeout = 2 * time.Minute

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

// user is a home folder from which the program is run.
type user struct {
	testing.TB
	home string
}

func newUser(tb testing.TB) user { return user{tb, tb.TempDir()} }

func (u user) storePath() string { return filepath.Join(u.home, "data", "game", store.FileName) }

func (u user) store() *store.Store {
	return store.New(u.storePath(), func(m text.Message) { u.Error(m) })
}

func (u user) command(program string, args ...string) *exec.Cmd {
	ctx, cancel := context.WithTimeout(u.Context(), hangTimeout)
	u.Cleanup(cancel)
	cmd := exec.CommandContext(ctx, program, args...)
	cmd.Dir = u.home
	cmd.Env = append(homeAt(u.home), "PATH="+os.Getenv("PATH"), "GORACE="+os.Getenv("GORACE"), "TERM=xterm")
	return cmd
}

// run feeds a command its input, and requires that it succeed.
func (u user) run(cmd *exec.Cmd, input string) (stdout, stderr string) {
	u.Helper()
	var out, errOut strings.Builder
	cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader(input), &out, &errOut
	if err := cmd.Run(); err != nil {
		u.Fatalf("%v: %v\n%s%s", cmd.Args, err, &out, &errOut)
	}
	return out.String(), errOut.String()
}

// dialogue is a running program, talked to line by line.
type dialogue struct {
	testing.TB
	cmd    *exec.Cmd
	in     io.Writer
	out    io.Reader
	unread string
}

func (u user) talk(args ...string) *dialogue { return u.talkTo(u.command("game", args...)) }

func (u user) talkTo(cmd *exec.Cmd) *dialogue {
	u.Helper()
	in, err := cmd.StdinPipe()
	must(u, err)
	out, err := cmd.StdoutPipe()
	must(u, err)
	must(u, cmd.Start())
	u.Cleanup(func() { _ = cmd.Wait() }) // the end of the test's context has killed it
	return &dialogue{TB: u, cmd: cmd, in: in, out: out}
}

func (d *dialogue) send(keys string) {
	d.Helper()
	_, err := io.WriteString(d.in, keys)
	must(d, err)
}

func (d *dialogue) readMore(awaited string) {
	d.Helper()
	chunk := make([]byte, 1<<16)
	n, err := d.out.Read(chunk)
	if d.unread += string(chunk[:n]); err != nil {
		d.Fatalf("waiting for %q: %v, after:\n%s", awaited, err, d.unread)
	}
}

// expect returns the output up to and including a text.
func (d *dialogue) expect(awaited string) string {
	d.Helper()
	for !strings.Contains(d.unread, awaited) {
		d.readMore(awaited)
	}
	before, after, _ := strings.Cut(d.unread, awaited)
	d.unread = after
	return before + awaited
}

// prompt returns the output up to the next prompt of a program on a pipe.
func (d *dialogue) prompt() string {
	d.Helper()
	for !strings.HasSuffix(d.unread, " : ") {
		d.readMore("a prompt")
	}
	defer func() { d.unread = "" }()
	return d.unread
}

func (d *dialogue) exitCode() int {
	_ = d.cmd.Wait() // the code says it all
	return d.cmd.ProcessState.ExitCode()
}
