//go:build unix

package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"
	"unicode/utf8"

	"github.com/creack/pty"
	"golang.org/x/term"
)

const clearScreen = "\x1b[H\x1b[2J"

var colorSequence = regexp.MustCompile("\x1b\\[[0-9;]*m")

// terminal is the program in a pseudo-terminal.
type terminal struct {
	*dialogue
	tty    *os.File
	cooked *term.State
}

func inTerminal(t *testing.T, variable string, args ...string) terminal {
	t.Helper()
	return runInTerminal(t, "game", variable, args...)
}

func runInTerminal(t *testing.T, program, variable string, args ...string) terminal {
	t.Helper()
	master, tty, err := pty.Open()
	must(t, err)
	t.Cleanup(func() { _, _ = tty.Close(), master.Close() })
	must(t, pty.Setsize(master, &pty.Winsize{Rows: 24, Cols: 80}))
	watchdog := time.AfterFunc(hangTimeout, func() { _, _ = tty.Close(), master.Close() })
	t.Cleanup(func() { watchdog.Stop() })

	cmd := newUser(t).command(program, args...)
	cmd.Env = append(cmd.Env, variable)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = tty, tty, tty
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true, Setctty: true}
	cooked, err := term.GetState(int(tty.Fd()))
	must(t, err)
	must(t, cmd.Start())
	t.Cleanup(func() { _ = cmd.Wait() }) // the end of the test's context has killed it
	return terminal{&dialogue{TB: t, cmd: cmd, in: master, out: master}, tty, cooked}
}

func (t terminal) isRaw() bool {
	state, err := term.GetState(int(t.tty.Fd()))
	must(t, err)
	return !reflect.DeepEqual(state, t.cooked)
}

func (t terminal) awaitRaw() {
	for start := time.Now(); !t.isRaw(); time.Sleep(time.Millisecond) {
		if time.Since(start) > hangTimeout {
			t.Fatal("the terminal never became raw")
		}
	}
}

func TestATerminalHasColourClearingEditingAndSingleKeys(t *testing.T) {
	t.Parallel()
	game := inTerminal(t, "NO_COLOR=", "--seed", "1")
	if home := game.expect("Votre choix : "); !strings.HasPrefix(home, clearScreen) || !colorSequence.MatchString(home) {
		t.Errorf("home: %q", home)
	}
	game.send("2\r")
	game.expect("Appuyez sur une touche")
	game.awaitRaw()
	game.send("x")
	game.expect("Votre choix : ")
	game.send("1\r")
	game.expect("Votre tentative (")

	game.send("RVB\r")
	game.expect("Erreur : il faut 5 couleurs")
	if after := game.expect("Votre tentative ("); strings.Contains(after, clearScreen) {
		t.Error("the error was wiped")
	}
	game.send("\x1b[AOX\x7fP\x1b\r") // up for the last line, a slip rubbed out, a stray Esc
	game.expect(clearScreen)
	if board := colorSequence.ReplaceAllString(game.expect("Votre tentative ("), ""); !regexp.MustCompile(`1\. +R *V *B *O *P`).MatchString(board) {
		t.Errorf("board: %q", board)
	}
}

func TestTypingFollowsAColouredPrompt(t *testing.T) {
	t.Parallel()
	for _, width := range []uint16{80, 61, 50, 40} {
		game := inTerminal(t, "NO_COLOR=")
		game.expect("Votre choix : ")
		must(t, pty.Setsize(game.tty, &pty.Winsize{Rows: 24, Cols: width}))
		game.awaitRaw()
		game.send("1\r")
		game.expect("Votre tentative (")
		if colors := game.expect(") : "); !colorSequence.MatchString(colors) {
			t.Errorf("%d columns: the prompt has no colour: %q", width, colors)
		}
		game.awaitRaw()
		game.send("XY\r")
		if echo := game.expect("Erreur"); !strings.HasPrefix(echo, "XY\r\n") {
			t.Errorf("%d columns: typing shows %q", width, echo)
		}
	}
}

func TestTheTerminalIsRestoredOnEveryExit(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		leave func(terminal)
		code  int
	}{
		"Ctrl-C":  {func(game terminal) { game.send("12\x03") }, 130},
		"Ctrl-D":  {func(game terminal) { game.send("\x04") }, 0},
		"quitter": {func(game terminal) { game.send("quitter\r") }, 0},
		"SIGHUP":  {func(game terminal) { must(t, game.cmd.Process.Signal(syscall.SIGHUP)) }, 130},
		"SIGTERM": {func(game terminal) { must(t, game.cmd.Process.Signal(syscall.SIGTERM)) }, 130},
	} {
		game := inTerminal(t, "NO_COLOR=", "CH")
		game.expect("Votre proposition : ")
		game.awaitRaw()
		c.leave(game)
		if code := game.exitCode(); code != c.code || game.isRaw() {
			t.Errorf("%s: exit code %d, still raw: %v", name, code, game.isRaw())
		}
	}
}

func TestCtrlZSuspendsAndFgRedrawsThePrompt(t *testing.T) {
	t.Parallel()
	if _, err := exec.LookPath("bash"); err != nil {
		t.Skip("job control needs bash")
	}
	game := runInTerminal(t, "bash", "NO_COLOR=", "-mc", "game CH; echo suspended; read; fg")
	game.expect("Votre proposition : ")
	game.send("12\x1a")
	if game.expect("suspended"); game.isRaw() {
		t.Error("the shell got a raw terminal")
	}
	game.send("\r")
	game.expect("Votre proposition : 12")
	game.send("3\r")
	if refusal := game.expect("Votre proposition : "); !strings.Contains(refusal, "pas 3") {
		t.Errorf("three digits gave %q", refusal)
	}
	game.send("quitter\r")
	if code := game.exitCode(); code != 0 {
		t.Errorf("exit code %d", code)
	}
}

func TestAStudyFitsTheScreenAndFollowsTheArrows(t *testing.T) {
	t.Parallel()
	path := filepath.Join(t.TempDir(), "wordy.pgn")
	record := `[White "` + strings.Repeat("Name ", 30) + `"]` + "\n1. e4 {" + strings.Repeat("word ", 500) + "} (1. d4) (1. c4) e5 (1... c5) *"
	must(t, os.WriteFile(path, []byte(record), 0o600))
	for _, width := range []uint16{80, 40} {
		game := inTerminal(t, "NO_COLOR=", "ET", path)
		game.expect("Étude : ")
		must(t, pty.Setsize(game.tty, &pty.Winsize{Rows: 24, Cols: width}))
		game.send("\x1b[C\x1b[C\x1b[D")
		for range 3 {
			game.expect(clearScreen)
		}
		rows := strings.Split(colorSequence.ReplaceAllString(game.expect("Étude : "), ""), "\r\n")
		screen := strings.Join(rows, "\n")
		tooWide := slices.ContainsFunc(rows, func(row string) bool { return utf8.RuneCountInString(row) > int(width) })
		if len(rows) != 24 || tooWide || !strings.Contains(screen, "1. e4 : ") || strings.Contains(screen, "[e4]") != (width == 80) {
			t.Errorf("%d columns:\n%s", width, screen)
		}
	}
}

func TestEscapeSequencesCanBeTurnedOff(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		variable, flag string
		clears         bool
	}{{"NO_COLOR=1", "--dev", true}, {"TERM=dumb", "--dev", false}, {"NO_COLOR=", "--plain", false}} {
		game := inTerminal(t, c.variable, c.flag, "1")
		screen := game.expect("Votre tentative (R, V, B, J, O, P) : ")
		game.send("RVBOP\r")
		screen += game.expect("Tentatives restantes : 9")
		if colorSequence.MatchString(screen) || strings.Contains(screen, "\x1b") != c.clears {
			t.Errorf("%v: %q", c, screen)
		}
	}
}

func TestCtrlCOnAPipe(t *testing.T) {
	t.Parallel()
	game := newUser(t).talk()
	game.prompt()
	must(t, game.cmd.Process.Signal(os.Interrupt))
	if code := game.exitCode(); code != 130 {
		t.Errorf("exit code %d", code)
	}
}

func TestCtrlCStopsTheRobotsThought(t *testing.T) {
	t.Parallel()
	game := inTerminal(t, "NO_COLOR=", "EC")
	// With ten hours on its clock, the robot thinks for longer than the test waits.
	for _, step := range [][2]string{{"[H] : ", "h"}, {"[R] : ", "r"}, {"[3] : ", "8"}, {"♔", "pendule 600"}, {"10:00:00", "e4"}} {
		game.expect(step[0])
		game.awaitRaw()
		game.send(step[1] + "\r")
	}
	game.expect("réfléchit")
	game.send("\x03")
	if code := game.exitCode(); code != 130 || game.isRaw() {
		t.Errorf("exit code %d, still raw: %v", code, game.isRaw())
	}
}

func TestALongStrategyShowsProgressAndStopsOnCtrlC(t *testing.T) {
	if testing.Short() {
		t.Skip("under the race detector, the search takes too long to stop")
	}
	t.Parallel()
	game := inTerminal(t, "NO_COLOR=", "mastermind", "strategy", "--pegs", "6", "--colors", "5", "--method", "optimal", "--threads", "1")
	game.expect(" positions, ")
	game.send("\x03")
	game.expect("Borne inférieure prouvée : ")
	if code := game.exitCode(); code != 130 {
		t.Errorf("exit code %d", code)
	}
}
