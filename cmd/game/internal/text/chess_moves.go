package text

import "example.com/game/pkg/chess"

var (
	chessPlays       = Message{FR: "{0} joue {1} : {2}.", EN: "{0} plays {1}: {2}."}
	chessGoes        = Message{FR: "{0} de {1} à {2}", EN: "{0} from {1} to {2}"}
	chessTakes       = Message{FR: "{0}, prend {1}", EN: "{0}, takes {1}"}
	chessEnPassant   = Message{FR: "{0} en passant", EN: "{0} en passant"}
	chessBecomes     = Message{FR: "{0}, devient {1}", EN: "{0}, becomes a {1}"}
	chessShortCastle = Message{FR: "petit roque", EN: "castles kingside"}
	chessLongCastle  = Message{FR: "grand roque", EN: "castles queenside"}
	chessPasses      = Message{FR: "passe son tour", EN: "passes"}
)

// ChessAnnouncement says who plays a legal move, in notation and in words.
func ChessAnnouncement(pos chess.Position, m chess.Move, notation chess.Notation) Message {
	return chessPlays.With(ChessPlayer(pos.Turn()), pos.SAN(m, notation), ChessMove(pos, m))
}

// ChessMove describes a move for a player who reads no notation: "cavalier de
// f6 à e4, prend le pion".
func ChessMove(pos chess.Position, m chess.Move) Message {
	switch {
	case m == chess.Move{}:
		return chessPasses
	case pos.IsCastling(m) && m.To > m.From:
		return chessShortCastle
	case pos.IsCastling(m):
		return chessLongCastle
	}
	words := chessGoes.With(ChessRole(pos.PieceAt(m.From).Role, 1), m.From, m.To)
	if captured := pos.Captured(m); captured.Role != chess.NoRole {
		if words = chessTakes.With(words, ChessThe(captured.Role)); pos.PieceAt(m.To) != captured {
			words = chessEnPassant.With(words)
		}
	}
	if m.Promotion != chess.NoRole {
		words = chessBecomes.With(words, ChessRole(m.Promotion, 1))
	}
	return words
}
