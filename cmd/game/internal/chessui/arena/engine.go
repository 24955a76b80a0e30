package arena

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"time"

	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/chess"
)

var errIgnoresNodes = fmt.Errorf("%w, and searches past its limit of nodes", errSilent)

const (
	readyPatience = 10 * time.Second // for anything but a move
	lateness      = time.Second      // beyond its time, before an engine is given up
	fairHashMB    = 16
	mateScore     = 100_000
)

// An engine is a UCI program in another process.
type engine struct {
	*process
	chess960 bool // it writes castling as the king's move onto its rook
}

func (m *Match) startEngine(ctx context.Context, entrant Entrant) (player, error) {
	p, err := run(entrant.Engine)
	if err != nil {
		return nil, &StartError{Engine: entrant.Engine, Problem: CannotRun, Err: err}
	}
	e := &engine{process: p}
	if err = e.configure(ctx, entrant, m); err == nil {
		return e, nil
	}
	e.close()
	if errors.Is(err, errGone) || errors.Is(err, errSilent) {
		err = &StartError{Engine: entrant.Engine, Problem: NotUCI}
	}
	return nil, err
}

// configure sets an engine's options. For a fair match its book and pondering are
// off and it has one thread and 16 MB, unless the entrant says otherwise.
func (e *engine) configure(ctx context.Context, entrant Entrant, m *Match) error {
	declared := options{}
	e.send("uci")
	_, err := e.await(ctx, "uciok", &wait{limit: readyPatience}, func(line string) {
		if o, ok := parseOption(line); ok {
			declared[strings.ToLower(o.name)] = o
		}
	})
	if err != nil {
		return err
	}
	fair := []string{"OwnBook=false", "Ponder=false", "Threads=1", fmt.Sprint("Hash=", fairHashMB)}
	for i, setting := range slices.Concat(fair, entrant.Options) {
		if command, err := declared.command(entrant.Engine, setting); err == nil {
			e.send(command)
		} else if i >= len(fair) {
			return err
		}
	}
	if m.needsChess960() {
		command, err := declared.command(entrant.Engine, "UCI_Chess960=true")
		if err != nil {
			return &StartError{Engine: entrant.Engine, Problem: NoChess960}
		}
		e.send(command)
	}
	e.chess960 = declared["uci_chess960"].initial == "true"
	if _, rated := entrant.setting("uci_elo"); rated && declared["uci_limitstrength"].initial == "false" {
		m.warn(eloIgnored.With(entrant.Engine))
	}
	e.send("isready")
	_, err = e.await(ctx, "readyok", &wait{limit: readyPatience}, func(line string) {
		complains := func(word string) bool { return strings.Contains(strings.ToLower(line), word) }
		if slices.ContainsFunc([]string{"ignored", "error", "invalid", "no such option"}, complains) {
			m.warn(engineSays.With(entrant.Engine, text.Printable(strings.TrimPrefix(line, "info string "))))
		}
	})
	return err
}

func (e *engine) newGame(ctx context.Context, _ *rand.Rand) error {
	e.send("ucinewgame\nisready")
	_, err := e.await(ctx, "readyok", &wait{limit: readyPatience}, func(string) {})
	return err
}

func (e *engine) move(ctx context.Context, t turn) (r reply, err error) {
	e.send(e.positionCommand(t.game) + "\n" + goCommand(t))
	w, overshot := wait{limit: t.patience()}, false
	words, err := e.await(ctx, "bestmove", &w, func(line string) {
		nodes := r.readInfo(strings.Fields(line))
		switch {
		case t.control.timed() || nodes == 0:
		case nodes > 2*t.control.Nodes+100_000: // some engines do finish a depth before they stop
			w.limit, overshot = min(w.limit, w.elapsed+3*lateness), true
		case nodes < t.control.Nodes: // it is at work, and its next depth may take a while
			w.limit = max(w.limit, 4*w.elapsed)
		}
	})
	if overshot && errors.Is(err, errSilent) {
		err = errIgnoresNodes
	}
	if len(words) > 0 {
		r.move, _ = t.game.Position().ParseUCI(words[0]) // an error leaves the null move, which is illegal
	}
	return r, err
}

func (e *engine) positionCommand(game *chess.Game) string {
	words, positions := []string{"position startpos"}, game.Positions()
	if positions[0] != chess.StartingPosition() {
		words[0] = "position fen " + positions[0].FEN()
	}
	for i, m := range game.Moves() {
		if i == 0 {
			words = append(words, "moves")
		}
		if e.chess960 {
			words = append(words, positions[i].Chess960UCI(m))
		} else {
			words = append(words, m.String())
		}
	}
	return strings.Join(words, " ")
}

func goCommand(t turn) string {
	command := "go"
	if t.control.Clock.Base > 0 {
		left := func(side chess.Color) int64 { return max(1, t.clock.Remaining(side).Milliseconds()) }
		increment := t.control.Clock.Increment.Milliseconds()
		command += fmt.Sprintf(" wtime %d btime %d winc %d binc %d", left(chess.White), left(chess.Black), increment, increment)
	}
	if t.control.MoveTime > 0 {
		command += fmt.Sprint(" movetime ", max(1, t.control.MoveTime.Milliseconds()))
	}
	if t.control.Nodes > 0 {
		command += fmt.Sprint(" nodes ", t.control.Nodes)
	}
	return command
}

// readInfo takes the score of the best line from an "info", and returns its count of nodes.
func (r *reply) readInfo(words []string) (nodes int64) {
	if len(words) < 2 || words[0] != "info" || words[1] == "string" {
		return 0
	}
	after := func(name string) (int64, bool) {
		i := slices.Index(words[:len(words)-1], name)
		n, err := strconv.ParseInt(words[i+1], 10, 64)
		return n, i >= 0 && err == nil
	}
	rank, _ := after("multipv")
	if centipawns, ok := after("cp"); ok && rank <= 1 {
		r.score, r.scored = int(min(max(centipawns, -mateScore), mateScore)), true
	} else if moves, ok := after("mate"); ok && rank <= 1 {
		r.score, r.scored = mateScore*int(min(max(moves, -1), 1)), moves != 0
	}
	nodes, _ = after("nodes")
	return nodes
}
