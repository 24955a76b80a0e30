// Package uci lets any chess interface use the robot, through the Universal
// Chess Interface protocol.
//
// The options are Hash, Clear Hash, Threads, MultiPV, Ponder, Move Overhead,
// Skill Level (the robot's level), UCI_LimitStrength and UCI_Elo. A command
// that is unknown or malformed changes nothing, and gets an "info string".
package uci

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"strings"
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
	defer s.stop()

	lines := make(chan string)
	go s.read(ctx, in, lines)
	for {
		select {
		case <-ctx.Done():
			return context.Cause(ctx)
		case line, more := <-lines:
			if !more {
				s.linger()
			}
			if !more || !s.obey(ctx, strings.Fields(line)) {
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
	game     *chess.Game
	settings settings
	robot    *robot.Robot // nil when the settings call for a new one
	fresh    bool         // the robot needs no Reset before it searches
	last     *search      // the latest search started, if any

	saying sync.Mutex
	out    io.Writer
	fail   context.CancelCauseFunc
}

// longestLine has room for the longest game that the rules allow.
const longestLine = 128 << 10

// read sends each line of in, and closes lines at its end.
func (s *session) read(ctx context.Context, in io.Reader, lines chan<- string) {
	defer close(lines)
	reader := bufio.NewReaderSize(in, longestLine)
	for {
		data, err := reader.ReadSlice('\n')
		line := strings.TrimPrefix(string(data), "\ufeff")
		for errors.Is(err, bufio.ErrBufferFull) {
			line = overlong
			_, err = reader.ReadSlice('\n')
		}
		select {
		case lines <- line:
		case <-ctx.Done():
			return
		}
		if err != nil {
			if !errors.Is(err, io.EOF) {
				s.fail(err)
			}
			return
		}
	}
}

// overlong stands for a line that was too long to keep. No command starts so.
const overlong = "(overlong)"

// obey carries out one command, and reports whether to go on.
func (s *session) obey(ctx context.Context, words []string) bool {
	if len(words) == 0 {
		return true
	}
	var err error
	switch name, args := words[0], words[1:]; name {
	case "uci":
		s.introduce()
	case "isready":
		s.getReady()
		s.say("readyok")
	case "setoption":
		err = s.setOption(args)
	case "ucinewgame":
		s.game, s.fresh = chess.NewGame(), false
	case "position":
		var game *chess.Game
		if game, err = parsePosition(args); err == nil {
			s.game = game
		}
	case "go":
		var o order
		if o, err = parseGo(args, s.game.Position()); err == nil {
			s.start(ctx, o)
		}
	case "ponderhit":
		s.ponderHit(ctx)
	case "stop":
		s.stop()
	case "quit":
		return false
	case "debug", "register":
	case overlong:
		err = fmt.Errorf("a line may have %d bytes at most", longestLine)
	default:
		err = fmt.Errorf("unknown command %s", quote(name))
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
