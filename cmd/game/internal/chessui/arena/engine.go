package arena

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os/exec"
	"strings"
	"time"

	"example.com/game/pkg/chess"
)

var (
	errGone   = errors.New("the engine has exited")
	errSilent = errors.New("the engine does not answer")
)

const (
	readyPatience = 10 * time.Second // for anything but a move
	movePatience  = 10 * time.Minute // for a move with no clock
	lateness      = time.Second      // beyond its clock, before an engine is given up
)

// An engine is a UCI program in another process.
type engine struct {
	process *exec.Cmd
	in      io.WriteCloser
	lines   chan string
	closed  chan struct{}
}

// startEngine runs an engine and sets its options. For a fair match its book
// and pondering are off and it has one thread and 16 MB, unless the entrant says otherwise.
func startEngine(ctx context.Context, entrant Entrant) (player, error) {
	e, err := run(entrant.Engine)
	if err != nil {
		return nil, &StartError{Engine: entrant.Engine, Problem: CannotRun, Err: err}
	}
	if err := e.configure(ctx, entrant); err != nil {
		e.close()
		return nil, err
	}
	return e, nil
}

func run(command string) (*engine, error) {
	words := splitCommand(command)
	e := &engine{process: exec.Command(words[0], words[1:]...), lines: make(chan string, 64), closed: make(chan struct{})}
	var err error
	if e.in, err = e.process.StdinPipe(); err != nil {
		return nil, err
	}
	out, err := e.process.StdoutPipe()
	if err != nil {
		return nil, err
	}
	if err := e.process.Start(); err != nil {
		return nil, err
	}
	go e.listen(out)
	return e, nil
}

// splitCommand separates a program from its arguments. A program's path may
// hold spaces, so the longest start that names one is taken.
func splitCommand(command string) []string {
	words := strings.Split(strings.TrimSpace(command), " ")
	for n := len(words); n > 0; n-- {
		name := strings.Join(words[:n], " ")
		// Debian keeps its engines in /usr/games, which is not always on PATH.
		for _, candidate := range []string{name, "/usr/games/" + name} {
			if path, err := exec.LookPath(candidate); err == nil {
				return append([]string{path}, strings.Fields(strings.Join(words[n:], " "))...)
			}
		}
	}
	return words
}

// listen passes on what the engine says, but for its running commentary.
func (e *engine) listen(out io.Reader) {
	defer close(e.lines)
	for lines := bufio.NewScanner(out); lines.Scan(); {
		if line := strings.TrimSpace(lines.Text()); !strings.HasPrefix(line, "info") {
			select {
			case e.lines <- line:
			case <-e.closed:
				return
			}
		}
	}
}

func (e *engine) configure(ctx context.Context, entrant Entrant) error {
	names := map[string]string{} // by their lower case
	e.send("uci")
	_, err := e.await(ctx, "uciok", readyPatience, func(line string) {
		if rest, ok := strings.CutPrefix(line, "option name "); ok {
			name, _, _ := strings.Cut(rest, " type ")
			names[strings.ToLower(name)] = name
		}
	})
	if ctx.Err() != nil {
		return ctx.Err()
	} else if err != nil {
		return &StartError{Engine: entrant.Engine, Problem: NotUCI}
	}
	fair := []string{"OwnBook=false", "Ponder=false", "Threads=1", "Hash=16"}
	for i, option := range append(fair, entrant.Options...) {
		key, value, valued := strings.Cut(option, "=")
		switch name, known := names[strings.ToLower(strings.TrimSpace(key))]; {
		case known && valued:
			e.send("setoption name %s value %s", name, strings.TrimSpace(value))
		case i >= len(fair):
			return &StartError{Engine: entrant.Engine, Problem: BadOption, Option: option}
		}
	}
	return nil
}

// send ignores a failure, which the next await meets as the engine's exit.
func (e *engine) send(format string, args ...any) { fmt.Fprintf(e.in, format+"\n", args...) }

// await reads up to the line that starts with word, and returns the rest of it.
// Patience is counted in ticks, so that a match survives being suspended.
func (e *engine) await(ctx context.Context, word string, patience time.Duration, other func(string)) ([]string, error) {
	const tick = 100 * time.Millisecond
	ticker := time.NewTicker(tick)
	defer ticker.Stop()
	for patience > 0 {
		select {
		case <-ctx.Done():
			return nil, ctx.Err()
		case <-ticker.C:
			patience -= tick
		case line, open := <-e.lines:
			if !open {
				return nil, errGone
			}
			if words := strings.Fields(line); len(words) > 0 && words[0] == word {
				return words[1:], nil
			} else if other != nil {
				other(line)
			}
		}
	}
	return nil, errSilent
}

func (e *engine) newGame(ctx context.Context, _ *rand.Rand) error {
	e.send("ucinewgame\nisready")
	_, err := e.await(ctx, "readyok", readyPatience, nil)
	return err
}

func (e *engine) move(ctx context.Context, t turn) (chess.Move, error) {
	var text strings.Builder
	if start := t.game.Positions()[0]; start == chess.StartingPosition() {
		text.WriteString("position startpos")
	} else {
		text.WriteString("position fen " + start.FEN())
	}
	for i, m := range t.game.Moves() {
		if i == 0 {
			text.WriteString(" moves")
		}
		text.WriteString(" " + m.String())
	}
	text.WriteString("\ngo")
	patience := movePatience
	if t.control.timed() {
		left := func(side chess.Color) int64 { return max(1, t.clock.Remaining(side).Milliseconds()) }
		increment := t.control.Increment.Milliseconds()
		fmt.Fprintf(&text, " wtime %d btime %d winc %d binc %d", left(chess.White), left(chess.Black), increment, increment)
		patience = t.clock.Remaining(t.game.Turn()) + t.control.Margin + lateness
	}
	if t.control.Nodes > 0 {
		fmt.Fprintf(&text, " nodes %d", t.control.Nodes)
	}
	e.send("%s", &text)

	words, err := e.await(ctx, "bestmove", patience, nil)
	if err != nil || len(words) == 0 {
		return chess.Move{}, err
	}
	m, _ := chess.ParseUCI(words[0]) // nonsense becomes the null move, which is illegal
	return m, nil
}

func (e *engine) close() {
	e.send("quit")
	_ = e.in.Close()
	close(e.closed)
	kill := time.AfterFunc(lateness, func() { _ = e.process.Process.Kill() })
	_ = e.process.Wait() // how an engine exits is no part of the match
	kill.Stop()
}
