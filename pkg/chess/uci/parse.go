package uci

import (
	"errors"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/robot"
)

// parsePosition reads the arguments of "position". With an error the game is nil.
func parsePosition(args []string, chess960 bool) (*chess.Game, error) {
	parseFEN := chess.ParseFEN
	if chess960 {
		parseFEN = chess.ParseChess960FEN
	}
	var played []string
	if i := slices.Index(args, "moves"); i >= 0 {
		args, played = args[:i], args[i+1:]
	}
	start := chess.StartingPosition()
	var err error
	switch {
	case len(args) == 1 && args[0] == "startpos":
	case len(args) > 1 && args[0] == "fen":
		if start, err = parseFEN(strings.Join(args[1:], " ")); err != nil {
			return nil, err
		}
	default:
		return nil, errors.New("want position startpos or position fen FEN, then any moves")
	}
	moves, pos := make([]chess.Move, len(played)), start
	for i, word := range played {
		if word == "0000" {
			pos, err = pos.Pass()
		} else if moves[i], err = pos.ParseUCI(word); err == nil {
			pos, err = pos.Play(moves[i])
		}
		if err != nil {
			return nil, err
		}
	}
	return chess.Replay(start, moves)
}

// An order is a "go" command.
type order struct {
	limits   robot.Limits
	mate     int // stop at a mate in this many moves
	infinite bool
	ponder   bool
	skipped  string // the first word that was not understood
}

// held reports whether the best move must wait for the interface to ask for it.
func (o order) held() bool { return o.infinite || o.ponder }

// parseGo reads the arguments of "go". It skips what it does not understand: the
// interface is waiting for a move.
func parseGo(args []string, pos chess.Position) order {
	var o order
	numbers := map[string]int64{}
	for len(args) > 0 {
		word := args[0]
		args = args[1:]
		switch word {
		case "infinite":
			o.infinite = true
		case "ponder":
			o.ponder = true
		case "searchmoves":
			args = o.takeMoves(args, pos)
		case "wtime", "btime", "winc", "binc", "movestogo", "movetime", "depth", "nodes", "mate":
			if n, ok := firstNumber(args); ok {
				numbers[word], args = n, args[1:]
			} else {
				o.skip(word)
			}
		default:
			o.skip(word)
		}
	}
	o.setLimits(numbers, pos.Turn())
	return o
}

// firstNumber drops any fraction, which interfaces that count in seconds leave on a time.
func firstNumber(args []string) (n int64, ok bool) {
	if len(args) == 0 {
		return 0, false
	}
	x, err := strconv.ParseFloat(strings.Replace(args[0], ",", ".", 1), 64)
	if err != nil && !errors.Is(err, strconv.ErrRange) || math.IsNaN(x) {
		return 0, false
	}
	return int64(min(max(x, -1<<62), 1<<62)), true
}

func (o *order) skip(word string) {
	if o.skipped == "" {
		o.skipped = word
	}
}

// takeMoves reads moves from the front of args, and returns the rest.
func (o *order) takeMoves(args []string, pos chess.Position) []string {
	for i, word := range args {
		if _, err := chess.ParseUCI(word); err != nil {
			return args[i:]
		}
		if m, err := pos.ParseUCI(word); err == nil {
			o.limits.Moves = append(o.limits.Moves, m)
		} else {
			o.skip(word)
		}
	}
	return nil
}

// setLimits turns a limit of zero or less into the tightest one: the interface
// still needs a move.
func (o *order) setLimits(numbers map[string]int64, turn chess.Color) {
	const year, deepest = 365 * 24 * 3600 * 1000, 1000
	count := func(name string, most int64) int64 {
		if n, given := numbers[name]; given {
			return min(max(n, 1), most)
		}
		return 0
	}
	duration := func(name string) time.Duration { return time.Duration(count(name, year)) * time.Millisecond }
	side := [...]string{chess.White: "w", chess.Black: "b"}[turn]
	if remaining := duration(side + "time"); remaining > 0 {
		o.limits.Clock = &robot.Clock{Remaining: remaining, Increment: duration(side + "inc")}
		o.limits.Clock.MovesToGo = int(min(max(numbers["movestogo"], 0), deepest))
	}
	o.limits.MoveTime = duration("movetime")
	o.limits.Depth = int(count("depth", deepest))
	o.limits.Nodes = count("nodes", 1<<62)
	if o.mate = int(count("mate", deepest)); o.mate > 0 && o.limits.Depth == 0 {
		// A selective search sees a mate some plies late, but must give up in the end.
		o.limits.Depth = 2*o.mate + 16
	}
}
