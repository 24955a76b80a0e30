package study

import (
	"errors"
	"strings"

	"example.com/game/cmd/game/internal/chessui/pgnfile"
	"example.com/game/cmd/game/internal/chessui/phrase"
	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/pgn"
)

// ready refuses a board that is not yet a position.
func (s *study) ready() error {
	if s.draft == nil {
		return nil
	}
	return notReady.With(s.whyInvalid())
}

// whyInvalid says why a board is not yet a position.
func (s *study) whyInvalid() text.Message {
	if flaw, ok := errors.AsType[*chess.PositionError](s.invalid); ok && flaw.Flaw == chess.KingCount {
		return kingMissing.With(phrase.Side(flaw.Color))
	}
	return text.Warning.With(phrase.Cause(s.invalid))
}

// rearrange makes an edit of the board. That starts a game anew, so a game that is
// there is left whole, for a study of its own.
func (s *study) rearrange(e edit, news ...text.Message) error {
	if s.tree.Root().Next() == nil && s.Origin.Path == "" && !s.namesPlayers() {
		if err := s.do(e); err != nil {
			return err
		}
		s.tell(news...)
		return nil
	}
	bottom := s.Bottom
	if err := s.begin(&pgn.Game{Start: s.node.Position()}, pgnfile.Origin{}); err != nil {
		return err
	}
	s.Bottom, s.forked, s.introduced = bottom, true, true
	if err := s.do(e); err != nil {
		s.goBack()
		s.introduced = true
		return err
	}
	s.tell(news...)
	s.mentionEarlier()
	return nil
}

func (s *study) setBoard(board chess.Board, news ...text.Message) error {
	return s.rearrange(edit{Kind: setUpEdit, Text: board.String()}, news...)
}

func (s *study) empty(console.Line) error {
	return s.rearrange(edit{Kind: emptyEdit}, emptied.With(s.letters(chess.King, "e1", "e8")...))
}

// put places one piece or several.
func (s *study) put(argument console.Line) error {
	words := listed(argument)
	if len(words) == 0 {
		return placeWhat
	}
	board := s.board()
	var placed []text.Message
	for len(words) > 0 {
		piece, square, used, err := s.firstPlacement(words)
		if err == nil {
			board, err = withPiece(board, piece, square)
		}
		if err != nil {
			return err
		}
		words = words[used:]
		placed = append(placed, pieceOfSideOn.With(phrase.Role(piece.Role, 1), phrase.Side(piece.Color), square))
	}
	return s.setBoard(board, piecesPut.With(text.List(placed)))
}

func listed(argument console.Line) []string {
	return strings.Fields(strings.ReplaceAll(argument.Text(), ",", " "))
}

// firstPlacement reads the placement that starts a list, and counts its words.
func (s *study) firstPlacement(words []string) (piece chess.Piece, square chess.Square, used int, err error) {
	const longest = 3 // "D b3 noire"
	for used = min(longest, len(words)); used > 0; used-- {
		if piece, square, err = chess.ParsePlacement(strings.Join(words[:used], " "), s.notation); err == nil {
			return piece, square, used, nil
		}
	}
	return piece, square, 0, phrase.Cause(err)
}

// withPiece puts a piece on a board. A king leaves the square it was on, and a
// piece that no position could have there is refused at once.
func withPiece(board chess.Board, piece chess.Piece, square chess.Square) (chess.Board, error) {
	for other := range chess.NoSquare {
		if piece.Role == chess.King && board.At(other) == piece {
			board = board.With(other, chess.Piece{})
		}
	}
	if piece.Role == chess.Pawn && (square.Rank() == 1 || square.Rank() == 8) {
		flaw := &chess.PositionError{Flaw: chess.PawnOnEdge, Color: piece.Color, Squares: []chess.Square{square}}
		return board, impossible.With(phrase.Cause(flaw))
	}
	return board.With(square, piece), nil
}

// remove empties one square or several.
func (s *study) remove(argument console.Line) error {
	board := s.board()
	var removed []text.Message
	for _, word := range listed(argument) {
		square, err := chess.ParseSquare(word)
		if err != nil {
			return phrase.Cause(err)
		}
		piece := board.At(square)
		switch {
		case piece.Role == chess.NoRole:
			return emptySquare.With(square)
		case piece.Role == chess.King && !s.building:
			return kingStays.With(square)
		}
		board = board.With(square, chess.Piece{})
		removed = append(removed, pieceOfSideOn.With(phrase.Role(piece.Role, 1), phrase.Side(piece.Color), square))
	}
	if len(removed) == 0 {
		return removeWhat
	}
	return s.setBoard(board, piecesRemoved.With(text.List(removed)))
}

// giveTurn sets the side to move or, with no argument, changes it.
func (s *study) giveTurn(argument console.Line) error {
	board := s.board()
	side := board.SideToMove().Other()
	if argument != "" {
		var found bool
		if side, found = s.parseSide(strings.TrimPrefix(argument.Folded(), "aux ")); !found {
			return text.NotExpected.With(text.Excerpt(argument.Raw()), whiteOrBlack)
		}
	}
	if side == board.SideToMove() {
		return nil
	}
	return s.setBoard(board.WithSideToMove(side))
}

// letters returns a white piece and a black one, as [study.put] reads them.
func (s *study) letters(role chess.Role, whiteSquare, blackSquare string) []any {
	letter := s.notation.Letter(role)
	return []any{letter + whiteSquare, strings.ToLower(letter) + blackSquare}
}

func (s *study) placeExample() text.Message {
	return placeUsage.With(s.letters(chess.Queen, "b3", "b6")[0])
}

func (s *study) placeHelp() text.Message {
	return placeMeaning.With(s.letters(chess.Queen, "b3", "b3")...)
}
