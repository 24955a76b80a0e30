package uciclient

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"path/filepath"
	"strings"
	"time"
)

// The ways in which an engine fails.
var (
	ErrExited  = errors.New("the engine has exited")
	ErrTimeout = errors.New("the engine does not answer")
)

// maxLineBytes is what is kept of a line, so that an endless one takes no more memory.
const maxLineBytes = 64 << 10

// A process is a running program, spoken to in lines.
type process struct {
	cmd    *exec.Cmd
	in     io.WriteCloser
	lines  chan string
	closed chan struct{}
}

func startProcess(command string) (*process, error) {
	words := splitCommand(command)
	p := &process{cmd: exec.Command(words[0], words[1:]...), lines: make(chan string, 64), closed: make(chan struct{})}
	var err error
	if p.in, err = p.cmd.StdinPipe(); err != nil {
		return nil, err
	}
	out, err := p.cmd.StdoutPipe()
	if err != nil {
		return nil, err
	}
	if err := p.cmd.Start(); err != nil {
		return nil, err
	}
	go p.listen(out)
	return p, nil
}

// splitCommand separates a program from its arguments. A program's path may
// hold spaces, so the longest start that names one is taken.
func splitCommand(command string) []string {
	words := strings.Split(strings.TrimSpace(command), " ")
	for n := len(words); n > 0; n-- {
		name := strings.Join(words[:n], " ")
		// Debian keeps its engines in /usr/games, which is not always on PATH. The current
		// folder is named outright, since Go refuses what Windows finds there by itself.
		for _, candidate := range []string{name, "/usr/games/" + name, "." + string(filepath.Separator) + name} {
			if path, err := exec.LookPath(candidate); err == nil {
				return append([]string{path}, strings.Fields(strings.Join(words[n:], " "))...)
			}
		}
	}
	return words
}

func (p *process) listen(out io.Reader) {
	defer close(p.lines)
	lines := bufio.NewReaderSize(out, maxLineBytes)
	for overlong := false; ; {
		line, more, err := lines.ReadLine()
		if err != nil {
			return
		}
		if !overlong {
			select {
			case p.lines <- string(line):
			case <-p.closed:
				return
			}
		}
		overlong = more
	}
}

// send ignores a failure, which the next await meets as the program's exit.
func (p *process) send(line string) { fmt.Fprintln(p.in, line) }

// A Timer is how long an answer has been awaited, and how long it may be. It is
// counted in ticks, so that a match survives being suspended.
type Timer struct{ Elapsed, Limit time.Duration }

// await reads up to the line that starts with word, and returns the rest of it.
// other is given the lines before it, and may change the limit.
func (p *process) await(ctx context.Context, word string, timer *Timer, other func(line string)) ([]string, error) {
	const tick = 100 * time.Millisecond
	ticker := time.NewTicker(tick)
	defer ticker.Stop()
	for timer.Elapsed < timer.Limit {
		select {
		case <-ctx.Done():
			return nil, ctx.Err()
		case <-ticker.C:
			timer.Elapsed += tick
		case line, open := <-p.lines:
			if !open {
				return nil, ErrExited
			}
			if words := strings.Fields(line); len(words) > 0 && words[0] == word {
				return words[1:], nil
			}
			other(line)
		}
	}
	return nil, ErrTimeout
}

// Close ends the program, by force if it does not quit.
func (p *process) Close() {
	p.send("quit")
	_ = p.in.Close()
	close(p.closed)
	kill := time.AfterFunc(time.Second, func() { _ = p.cmd.Process.Kill() })
	_ = p.cmd.Wait() // how an engine exits is no part of the match
	kill.Stop()
}
