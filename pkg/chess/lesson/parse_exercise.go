package lesson

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/game/pkg/chess"
)

func parseExercise(s *section) Exercise {
	e := Exercise{Task: s.text("task"), Hint: s.optionalText("hint"), Comment: s.optionalText("comment"), Stars: s.squares("stars")}
	start, err := s.board().Sandbox()
	s.check("white", err)
	var played []chess.Move
	if e.Position, played = s.moves("moves", start); len(played) > 0 {
		e.LastMove = played[len(played)-1]
	}
	_, e.Answer = s.moves("answer", e.Position)
	e.Goal, err = parseGoal(strings.Fields(s.required("goal")))
	s.check("goal", err)
	if name := s.optional("only"); name != "" {
		e.Goal.Only, err = chess.ParseRole(name)
		s.check("only", err)
	}
	s.check("goal", e.validate())
	return e
}

// board reads the pieces: those of the starting position, unless a side lists its own.
func (s *section) board() chess.Board {
	b := chess.StartingPosition().Board()
	if s.find("white") != nil || s.find("black") != nil {
		b = chess.Board{}
	}
	for side, key := range []string{chess.White: "white", chess.Black: "black"} {
		for word := range strings.FieldsSeq(s.optional(key)) {
			piece, square, err := chess.ParsePlacement(word, chess.English)
			s.check(key, err)
			if b.At(square).Role != chess.NoRole {
				s.check(key, fmt.Errorf("two pieces stand on %v", square))
			}
			b = b.With(square, chess.Piece{Role: piece.Role, Color: chess.Color(side)})
		}
	}
	for _, square := range s.squares("without") {
		b = b.With(square, chess.Piece{})
	}
	switch turn := s.optional("turn"); turn {
	case "", "white":
	case "black":
		b = b.WithSideToMove(chess.Black)
	default:
		s.check("turn", fmt.Errorf("the turn is white or black, not %q", turn))
	}
	return b
}

func (s *section) squares(key string) (squares []chess.Square) {
	for word := range strings.FieldsSeq(s.optional(key)) {
		square, err := chess.ParseSquare(word)
		s.check(key, err)
		if slices.Contains(squares, square) {
			s.check(key, fmt.Errorf("%v is given twice", square))
		}
		squares = append(squares, square)
	}
	return squares
}

// moves reads a line of play in English notation, and returns where it leads.
func (s *section) moves(key string, pos chess.Sandbox) (_ chess.Sandbox, moves []chess.Move) {
	for word := range strings.FieldsSeq(s.optional(key)) {
		m, err := pos.ParseMove(word, chess.English)
		s.check(key, err)
		pos, _ = pos.Play(m)
		moves = append(moves, m)
	}
	return pos, moves
}

// parseGoal reads a kind and what it takes: "check", "attack e5", "win 5 in 2".
func parseGoal(words []string) (g Goal, err error) {
	kind := -1
	if len(words) > 0 {
		kind, words = slices.Index(kindNames[:], words[0]), words[1:]
	}
	if kind < 0 {
		return g, fmt.Errorf("the goal is one of: %s", strings.Join(kindNames[:], ", "))
	}
	g = Goal{Kind: Kind(kind), Square: chess.NoSquare, Moves: 1}
	if n := len(words) - 2; n >= 0 && (g.Kind == Win || g.Kind == Mate) && words[n] == "in" {
		if g.Moves, _ = strconv.Atoi(words[n+1]); g.Moves != 1 && g.Moves != 2 {
			return g, errors.New("a goal is reached in 1 or in 2 moves")
		}
		words = words[:n]
	}
	switch argument := strings.Join(words, " "); g.Kind {
	case NameSquare, Attack, Protect:
		g.Square, err = chess.ParseSquare(argument)
	case Win:
		if g.Points, _ = strconv.Atoi(argument); g.Points < 1 || g.Points >= mateScore {
			err = errors.New(`the goal needs a number of points, as in "win 3"`)
		}
	default:
		if argument != "" {
			err = fmt.Errorf("%q is unexpected after the goal %q", argument, g.Kind)
		}
	}
	return g, err
}

// validate checks that the board has what the goal is about. It does not solve it.
func (e *Exercise) validate() error {
	pos, g := e.Position, e.Goal
	target, hasKing := pos.PieceAt(g.Square), pos.King(pos.Turn().Other()) != chess.NoSquare
	needs := func(what string) error { return fmt.Errorf("the goal %q needs %s", g.Kind, what) }
	switch {
	case len(e.Stars) > maxStars:
		return fmt.Errorf("an exercise has %d stars at most", maxStars)
	case g.Kind == CollectStars && len(e.Stars) == 0:
		return needs("stars")
	case g.IsPath() && hasKing:
		return needs("an opponent with no king, since it does not move")
	case (g.Kind == Check || g.Kind == Mate || g.Kind == Stalemate) && !hasKing:
		return needs("an opposing king")
	case (g.Kind == Flee || g.Kind == Block || g.Kind == TakeChecker) && !pos.InCheck():
		return needs("a king in check")
	case g.Kind == Attack && (target.Role == chess.NoRole || target.Color == pos.Turn()):
		return needs("an opposing piece on its square")
	case g.Kind == Protect && (target.Role == chess.NoRole || target.Color != pos.Turn()):
		return needs("one of the player's pieces on its square")
	case g.Moves > 1 && len(piecesOf(pos, pos.Turn().Other())) > 0 && !hasKing:
		return needs("an opposing king, to take two moves")
	}
	return nil
}
