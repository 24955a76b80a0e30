// Package uciclient runs a chess engine in another process, and speaks UCI to it.
package uciclient

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"example.com/game/pkg/chess"
)

// ReadyTimeout is how long an engine has to answer anything but "go".
const ReadyTimeout = 10 * time.Second

// An Engine is a running UCI program.
type Engine struct {
	*process
	options map[string]option // by name in lower case
}

// Start runs a command line, and reads the options that the engine declares.
func Start(ctx context.Context, command string) (*Engine, error) {
	p, err := startProcess(command)
	if err != nil {
		return nil, err
	}
	e := &Engine{process: p, options: map[string]option{}}
	e.send("uci")
	_, err = e.await(ctx, "uciok", &Timer{Limit: ReadyTimeout}, func(line string) {
		if o, ok := parseOption(line); ok {
			e.options[strings.ToLower(o.name)] = o
		}
	})
	if err != nil {
		e.Close()
		return nil, err
	}
	return e, nil
}

// Ready waits until the engine has read its options, and returns what it said
// against them.
func (e *Engine) Ready(ctx context.Context) (complaints []string, err error) {
	e.send("isready")
	_, err = e.await(ctx, "readyok", &Timer{Limit: ReadyTimeout}, func(line string) {
		says := func(word string) bool { return strings.Contains(strings.ToLower(line), word) }
		if slices.ContainsFunc([]string{"ignored", "error", "invalid", "no such option"}, says) {
			complaints = append(complaints, strings.TrimPrefix(line, "info string "))
		}
	})
	return complaints, err
}

// NewGame makes the engine forget the last game.
func (e *Engine) NewGame(ctx context.Context) error {
	e.send("ucinewgame")
	_, err := e.Ready(ctx)
	return err
}

// Limits bound a search. A zero field sets no limit.
type Limits struct {
	White, Black, Increment time.Duration // the clocks
	MoveTime                time.Duration
	Nodes                   int64
}

// BestMove has the engine search the last position of a game. onInfo is given each
// line of progress, and may move the timer's limit. A move that cannot be read is
// returned as the null move.
func (e *Engine) BestMove(ctx context.Context, game *chess.Game, limits Limits, timer *Timer, onInfo func(Info)) (move chess.Move, err error) {
	e.send(positionCommand(game, e.Option("UCI_Chess960") == "true") + "\n" + goCommand(limits))
	words, err := e.await(ctx, "bestmove", timer, func(line string) { onInfo(parseInfo(line)) })
	if len(words) > 0 {
		move, _ = game.Position().ParseUCI(words[0])
	}
	return move, err
}

// positionCommand writes castling, for Chess960, as the king's move onto its rook.
func positionCommand(game *chess.Game, chess960 bool) string {
	words, positions := []string{"position startpos"}, game.Positions()
	if positions[0] != chess.StartingPosition() {
		words[0] = "position fen " + positions[0].FEN()
	}
	for i, m := range game.Moves() {
		if i == 0 {
			words = append(words, "moves")
		}
		if chess960 {
			words = append(words, positions[i].Chess960UCI(m))
		} else {
			words = append(words, m.String())
		}
	}
	return strings.Join(words, " ")
}

func goCommand(l Limits) string {
	command := "go"
	positive := func(d time.Duration) int64 { return max(1, d.Milliseconds()) }
	if l.White > 0 || l.Black > 0 {
		increment := l.Increment.Milliseconds()
		command += fmt.Sprintf(" wtime %d btime %d winc %d binc %d", positive(l.White), positive(l.Black), increment, increment)
	}
	if l.MoveTime > 0 {
		command += fmt.Sprint(" movetime ", positive(l.MoveTime))
	}
	if l.Nodes > 0 {
		command += fmt.Sprint(" nodes ", l.Nodes)
	}
	return command
}
