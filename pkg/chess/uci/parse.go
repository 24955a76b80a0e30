package uci

import (
	"cmp"
	"errors"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/robot"
)

// cut is [strings.Cut] for words.
func cut(words []string, word string) (before, after []string, found bool) {
	if i := slices.Index(words, word); i >= 0 {
		return words[:i], words[i+1:], true
	}
	return words, nil, false
}

// namesSquare reports whether a word starts as a move does. Such a word is never
// skipped as unknown: a garbled move would leave the wrong side to play.
func namesSquare(word string) bool {
	return word == "0000" || len(word) >= 2 && unicode.IsLetter(rune(word[0])) && unicode.IsDigit(rune(word[1]))
}

// parseStart reads the words of "position" that come before its moves.
func parseStart(args []string, chess960 bool) (chess.Position, error) {
	_, fields, isFEN := cut(args, "fen")
	if !isFEN || len(fields) == 0 {
		if !slices.Contains(args, "startpos") || slices.ContainsFunc(args, namesSquare) {
			return chess.Position{}, errors.New("want position startpos or position fen FEN, then any moves")
		}
		return chess.StartingPosition(), nil
	}
	// The two counters may be missing, so an unknown word can follow the fourth field.
	const fixedFields, allFields = 4, 6
	end := min(fixedFields, len(fields))
	for end < min(allFields, len(fields)) && !unicode.IsLetter(rune(fields[end][0])) {
		end++
	}
	if slices.ContainsFunc(fields[end:], namesSquare) {
		return chess.Position{}, errors.New(`want the word "moves" between the FEN and the moves`)
	}
	fen := strings.Join(fields[:end], " ")
	if chess960 {
		return chess.ParseChess960FEN(fen)
	}
	return chess.ParseFEN(fen)
}

// parsePosition reads the arguments of "position", and skips unknown words. With
// an error the game is nil.
func parsePosition(args []string, chess960 bool) (*chess.Game, error) {
	args, played, _ := cut(args, "moves")
	start, err := parseStart(args, chess960)
	if err != nil {
		return nil, err
	}
	played = slices.DeleteFunc(played, func(word string) bool { return !namesSquare(word) })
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

// A request holds the arguments of a "go" command.
type request struct {
	limits   robot.Limits
	mate     int // stop at a mate in this many moves
	infinite bool
	ponder   bool
	skipped  string // the first word that was not understood
}

// waitsForStop reports whether the best move must wait for the interface to ask for it.
func (r request) waitsForStop() bool { return r.infinite || r.ponder }

// parseGo reads the arguments of "go". It skips what it does not understand: the
// interface is waiting for a move.
func parseGo(args []string, pos chess.Position) request {
	var r request
	numbers := map[string]int64{}
	pending := "" // the keyword whose value comes next
	for _, word := range args {
		switch word {
		case "infinite":
			r.infinite, pending = true, ""
		case "ponder":
			r.ponder, pending = true, ""
		case "searchmoves":
			// The null move is never legal, so the list stays a restriction even if no move follows.
			r.limits.Moves, pending = append(r.limits.Moves, chess.Move{}), word
		case "wtime", "btime", "winc", "binc", "movestogo", "movetime", "depth", "nodes", "mate":
			pending = word
		default:
			n, isNumber := parseNumber(word)
			m, err := pos.ParseUCI(word)
			switch {
			case pending == "searchmoves" && err == nil:
				r.limits.Moves = append(r.limits.Moves, m)
			case pending != "searchmoves" && pending != "" && isNumber:
				numbers[pending], pending = n, ""
			default:
				r.skipped = cmp.Or(r.skipped, word)
			}
		}
	}
	if pending != "searchmoves" {
		r.skipped = cmp.Or(r.skipped, pending)
	}
	r.setLimits(numbers, pos.Turn())
	return r
}

// parseNumber drops any fraction, which interfaces that count in seconds leave on a time.
func parseNumber(word string) (n int64, ok bool) {
	x, err := strconv.ParseFloat(strings.Replace(word, ",", ".", 1), 64)
	if err != nil && !errors.Is(err, strconv.ErrRange) || math.IsNaN(x) {
		return 0, false
	}
	return int64(min(max(x, -1<<62), 1<<62)), true
}

// setLimits turns a limit of zero or less into the tightest one: the interface
// still needs a move.
func (r *request) setLimits(numbers map[string]int64, turn chess.Color) {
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
		r.limits.Clock = &robot.Clock{Remaining: remaining, Increment: duration(side + "inc")}
		r.limits.Clock.MovesToGo = int(min(max(numbers["movestogo"], 0), deepest))
	}
	r.limits.MoveTime = duration("movetime")
	r.limits.Depth = int(count("depth", deepest))
	r.limits.Nodes = count("nodes", 1<<62)
	if r.mate = int(count("mate", deepest)); r.mate > 0 && r.limits.Depth == 0 {
		// A selective search sees a mate some plies late, but must give up in the end.
		r.limits.Depth = 2*r.mate + 16
	}
}
