package console

import (
	"context"
	"io"
	"os"
	"time"
)

const (
	chunkSize  = 4096
	tickPeriod = 100 * time.Millisecond
)

// watch is what a read attends to while it waits. Every field is optional.
type watch struct {
	deadline time.Time
	tick     func()
	redraw   func() // called when the program continues after a suspension
}

// input is a reader that can stop waiting. The read that it gives up on goes on
// in the background and serves the next call, so no byte is lost.
type input struct {
	ctx   context.Context
	from  io.Reader
	watch watch
	// continued receives SIGCONT; it is nil for a pipe.
	continued chan os.Signal

	reading bool
	done    chan error
	buffer  [chunkSize]byte
	unread  []byte // belongs to the background read until done says otherwise
}

func newInput(ctx context.Context, from io.Reader) *input {
	return &input{ctx: ctx, from: from, done: make(chan error, 1)}
}

// Read implements [io.Reader].
func (in *input) Read(p []byte) (int, error) {
	if !in.reading && len(in.unread) == 0 {
		in.reading = true
		go in.fill()
	}
	if in.reading {
		if err := in.wait(); err != nil {
			return 0, err
		}
	}
	n := copy(p, in.unread)
	in.unread = in.unread[n:]
	return n, nil
}

func (in *input) fill() {
	n, err := io.ReadAtLeast(in.from, in.buffer[:], 1)
	in.unread = in.buffer[:n]
	in.done <- err
}

func (in *input) wait() error {
	var ticks, deadline <-chan time.Time
	if !in.watch.deadline.IsZero() {
		deadline = time.After(time.Until(in.watch.deadline))
	}
	if in.watch.tick != nil {
		in.watch.tick() // keys may come faster than ticks
		ticks = time.Tick(tickPeriod)
	}
	for {
		select {
		case err := <-in.done:
			in.reading = false
			return err
		case <-in.ctx.Done():
			return ErrInterrupted
		case <-deadline:
			return ErrTimeUp
		case <-ticks:
			in.watch.tick()
		case <-in.continued:
			if in.watch.redraw != nil {
				in.watch.redraw()
			}
		}
	}
}
