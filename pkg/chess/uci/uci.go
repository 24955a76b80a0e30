// Package uci lets any chess interface use the robot, through the Universal
// Chess Interface protocol.
//
// The options are Hash, Clear Hash, Threads, MultiPV, Ponder, Move Overhead,
// OwnBook, Skill Level (the robot's level), UCI_LimitStrength, UCI_Elo and
// UCI_Chess960. What is unknown or malformed gets an "info string". Every "go" gets
// one "bestmove", which is 0000 if the last "position" was refused, or if
// "searchmoves" names no legal move.
package uci

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"sync"
	"time"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/robot"
)

// Options are what [Serve] needs from its program.
type Options struct {
	// Name is how the engine introduces itself; "game" if empty.
	Name string
	// Rand varies the robot's play. If it is nil, a fixed source is used.
	Rand *rand.Rand
	// Now tells the time, as time.Now does. It is required.
	Now func() time.Time
}

// Serve answers the commands read from in until "quit" or the end of the input,
// when it returns nil, or until ctx is done or in or out fails. A search with a
// limit gets one more second after the end of the input, so that commands can
// be piped in. A read that is blocked when Serve returns ends when in is closed.
func Serve(ctx context.Context, in io.Reader, out io.Writer, options Options) error {
	return Server{Options: options}.Serve(ctx, in, out)
}

// A Server is [Serve] with a limit on its memory.
type Server struct {
	Options Options
	// MaxHashMB is the largest Hash that is accepted, since a program that asks for
	// more than the machine has is killed. With 0, only the address space limits it.
	MaxHashMB int
}

// Serve is as the function [Serve].
func (server Server) Serve(ctx context.Context, in io.Reader, out io.Writer) error {
	options := server.Options
	if options.Now == nil {
		return robot.ErrNoClock
	}
	if in == nil || out == nil {
		return errors.New("uci: Serve needs a reader and a writer")
	}
	options.Name = cmp.Or(options.Name, "game")
	ctx, fail := context.WithCancelCause(ctx)
	defer fail(nil)
	s := &session{Options: options, out: out, fail: fail, game: chess.NewGame(), settings: defaults()}
	s.bookRand = cmp.Or(options.Rand, rand.New(rand.NewPCG(0, 0)))
	s.maxHashMB = max(1, cmp.Or(server.MaxHashMB, robot.MaxHashMB))
	s.settings[hash] = min(s.settings[hash], s.maxHashMB)
	defer s.stop()

	lines := make(chan line)
	go s.read(ctx, in, lines)
	for {
		select {
		case <-ctx.Done():
			return context.Cause(ctx)
		case next, more := <-lines:
			if !more {
				s.waitBriefly()
			}
			if !more || !s.execute(ctx, next) {
				s.stop()
				return context.Cause(ctx)
			}
		}
	}
}

// A session is the state of one conversation. Searches run beside it, and share
// only say with it.
type session struct {
	Options
	bookRand  *rand.Rand // used by the searches alone, one after the other
	maxHashMB int
	game      *chess.Game // nil after a refused position
	settings  settings
	robot     *robot.Robot // nil when the settings call for a new one
	fresh     bool         // the robot needs no Reset before it searches
	last      *search      // the latest search started, if any

	saying sync.Mutex
	out    io.Writer
	fail   context.CancelCauseFunc
}

var commands = []string{"uci", "isready", "setoption", "ucinewgame", "position", "go", "ponderhit", "stop", "quit", "debug", "register"}

// execute carries out one command, and reports whether to go on. As the protocol
// asks, it skips unknown words before it.
func (s *session) execute(ctx context.Context, l line) bool {
	var name string
	var args []string
	if i := slices.IndexFunc(l.words, func(word string) bool { return slices.Contains(commands, word) }); i >= 0 {
		name, args = l.words[i], l.words[i+1:]
	} else if len(l.words) > 0 {
		s.say("info string ignored: unknown command %s", quote(l.words[0]))
	}
	var err error
	if l.overlong && name != "" {
		args, err = nil, fmt.Errorf("a line may have %d bytes at most", longestLine)
	}
	switch name {
	case "uci":
		s.introduce()
	case "isready":
		s.getReady()
		s.say("readyok")
	case "setoption":
		err = cmp.Or(err, s.setOption(args))
	case "ucinewgame":
		s.game, s.fresh = chess.NewGame(), false
	case "position":
		var refusal error
		s.game, refusal = parsePosition(args, s.settings[chess960] == 1)
		err = cmp.Or(err, refusal)
	case "go":
		s.start(ctx, args)
	case "ponderhit":
		s.ponderHit(ctx)
	case "stop":
		s.stop()
	case "quit":
		return false
	}
	if err != nil {
		s.say("info string ignored: %v", err)
	}
	return true
}

func (s *session) introduce() {
	s.say("id name %s", s.Name)
	s.say("id author the game project")
	for _, o := range optionTable() {
		s.say("option name %s type %s", o.name, o.declaration())
	}
	s.say("uciok")
}

// say writes one line. If it cannot, the session ends.
func (s *session) say(format string, args ...any) {
	s.saying.Lock()
	defer s.saying.Unlock()
	if _, err := fmt.Fprintf(s.out, format+"\n", args...); err != nil {
		s.fail(err)
	}
}

// quote shows a word of the input, shortened and with no control character.
func quote(word string) string { return fmt.Sprintf("%+.40q", word) }
