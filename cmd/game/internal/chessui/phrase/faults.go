package phrase

import (
	"errors"

	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/pgn"
)

// Cause puts an error of the chess packages in words, and any other error
// as [text.Cause] does.
func Cause(err error) text.Message {
	if e, ok := errors.AsType[*pgn.Error](err); ok {
		return badGame(e)
	}
	if e, ok := errors.AsType[*chess.MoveError](err); ok {
		return illegalMove(e)
	}
	if e, ok := errors.AsType[*chess.PositionError](err); ok {
		return badPosition.With(positionFlaw(e))
	}
	if e, ok := errors.AsType[*chess.SyntaxError](err); ok {
		return forms[e.Want].With(e.Text)
	}
	return text.Cause(err)
}

var forms = [...]text.Message{
	chess.SquareForm: {FR: "« {0} » n'est pas une case, de a1 à h8.", EN: "\"{0}\" is not a square, from a1 to h8."},
	chess.PieceForm:  {FR: "« {0} » n'est pas une pièce.", EN: "\"{0}\" is not a piece."},
	chess.MoveForm:   {FR: "« {0} » n'est pas un coup.", EN: "\"{0}\" is not a move."},
	chess.TimeControlForm: {
		FR: "« {0} » n'est pas une cadence : il faut des minutes (1440 au plus), puis + et les secondes gagnées par coup.",
		EN: "\"{0}\" is not a time control: it takes minutes (1440 at most), then + and the seconds earned by each move.",
	},
	chess.PlacementForm: {
		FR: "« {0} » n'est pas une pièce suivie de sa case, comme Db3 pour une dame blanche ou db3 pour une noire.",
		EN: "\"{0}\" is not a piece and its square, such as Qb3 for a white queen or qb3 for a black one.",
	},
}

// reasons take the piece, its square, its destination and the squares at fault.
var reasons = [...]text.Message{
	chess.OffBoard:     {FR: "cette case n'existe pas.", EN: "there is no such square."},
	chess.NoPiece:      {FR: "il n'y a aucune pièce en {1}.", EN: "there is no piece on {1}."},
	chess.NotYourPiece: {FR: "{0} en {1} n'est pas à vous, mais à l'adversaire.", EN: "{0} on {1} is not yours, but your opponent's."},
	chess.OwnPiece:     {FR: "la case {2} est occupée par une pièce de votre camp.", EN: "one of your own pieces stands on {2}."},
	chess.WrongWay:     {FR: "{0} ne se déplace pas ainsi, de {1} à {2} : {3}.", EN: "{0} does not move so, from {1} to {2}: {3}."},
	chess.Blocked:      {FR: "{0} en {1} ne peut pas aller en {2} : le chemin est bloqué en {3}.", EN: "{0} on {1} cannot go to {2}: the way is blocked at {3}."},
	chess.NothingToCapture: {
		FR: "{0} en {1} n'a rien à prendre en {2}.", EN: "{0} on {1} has nothing to capture on {2}.",
	},
	chess.KingInCheck:     {FR: "ce coup laisse votre roi en échec, attaqué depuis {3}.", EN: "this move leaves your king in check, attacked from {3}."},
	chess.PromotionNeeded: {FR: "il manque la pièce de la promotion en {2}.", EN: "the promotion on {2} names no piece."},
	chess.BadPromotion: {
		FR: "seul un pion qui atteint la dernière rangée est promu, en dame, tour, fou ou cavalier.",
		EN: "only a pawn that reaches the last rank is promoted, to a queen, a rook, a bishop or a knight.",
	},
	chess.CastlingRightLost: {
		FR: "roque impossible : le roi ou cette tour a déjà bougé, ou la tour n'est plus là.",
		EN: "no castling: the king or that rook has already moved, or the rook is gone.",
	},
	chess.CastlingBlocked: {FR: "roque impossible : le chemin est bloqué en {3}.", EN: "no castling: the way is blocked at {3}."},
	chess.CastlingInCheck: {FR: "roque impossible : votre roi est en échec, attaqué depuis {3}.", EN: "no castling: your king is in check, attacked from {3}."},
	chess.CastlingThroughCheck: {
		FR: "roque impossible : le roi serait en échec en {2}, attaqué depuis {3}.",
		EN: "no castling: the king would be in check on {2}, attacked from {3}.",
	},
	chess.Unreachable: {FR: "{0} ne peut aller en {2}.", EN: "{0} can go to {2}."},
	chess.Ambiguous:   {FR: "coup ambigu : on peut aller en {2} depuis {3}.", EN: "the move is ambiguous: {2} can be reached from {3}."},
	chess.GameOver:    {FR: "la partie est finie.", EN: "the game is over."},
}

var (
	noneLeft  = text.Message{FR: "vous n'avez {0}.", EN: "you have {0}."}
	noneThere = text.Message{FR: "vous n'avez {0} en {1}.", EN: "you have {0} on {1}."}
)

func illegalMove(e *chess.MoveError) text.Message {
	role := roles[e.Piece.Role]
	piece, to, detail := role.the, e.Move.To, text.List(e.Squares)
	switch e.Reason {
	case chess.NoPiece:
		if e.Move.From == chess.NoSquare {
			return noneLeft.With(role.none)
		} else if e.Piece.Role != chess.NoRole {
			return noneThere.With(role.none, e.Move.From)
		}
	case chess.WrongWay:
		detail = role.gait
	case chess.CastlingThroughCheck:
		to, detail = e.Squares[0], text.List(e.Squares[1:])
	case chess.Unreachable:
		piece = role.none
	case chess.Ambiguous:
		var origins []chess.Square
		for _, m := range e.Candidates {
			origins = append(origins, m.From)
		}
		detail = text.Alternatives(origins)
	}
	return reasons[e.Reason].With(piece, e.Move.From, to, detail)
}

var (
	badPosition  = text.Message{FR: "position refusée : {0}", EN: "position refused: {0}"}
	inRank       = text.Message{FR: "rangée {0}, {1}", EN: "rank {0}, {1}"}
	cutShort     = text.Message{FR: "le texte s'arrête trop tôt.", EN: "the text stops too soon."}
	severalKings = text.Message{FR: "il faut un roi pour {0}, et non {1} ({2}).", EN: "{0} must have one king, not {1} ({2})."}
	noTurn       = text.Message{FR: "il manque le trait, w ou b, après les pièces.", EN: "the side to move, w or b, is missing after the pieces."}
)

// flaws take the text at fault, a count, a side and some squares.
var flaws = [...]text.Message{
	chess.BadSyntax:     {FR: "« {0} » est inattendu.", EN: "\"{0}\" is unexpected."},
	chess.BadRankCount:  {FR: "il faut 8 rangées, et non {1}.", EN: "it takes 8 ranks, not {1}."},
	chess.BadRankLength: {FR: "il faut 8 cases, et non {1}.", EN: "it takes 8 squares, not {1}."},
	chess.BadPiece:      {FR: "« {0} » n'est pas une pièce.", EN: "\"{0}\" is not a piece."},
	chess.BadTurn:       {FR: "le trait est w ou b, et non « {0} ».", EN: "the side to move is w or b, not \"{0}\"."},
	chess.BadCastling:   {FR: "les roques s'écrivent avec KQkq, les colonnes des tours ou -, et non « {0} ».", EN: "castling rights are among KQkq, the rooks' files or -, not \"{0}\"."},
	chess.BadEnPassant:  {FR: "la prise en passant est une case ou -, et non « {0} ».", EN: "the en passant field is a square or -, not \"{0}\"."},
	chess.BadCounter:    {FR: "un compteur va de 0 à 1000000 ; « {0} » ne convient pas.", EN: "a counter goes from 0 to 1000000; \"{0}\" will not do."},
	chess.Variant:       {FR: "la variante {0} n'est pas prise en charge.", EN: "the variant {0} is not supported."},
	chess.KingCount:     {FR: "il faut un roi pour {2}, et non {1}.", EN: "{2} must have one king, not {1}."},
	chess.PawnOnEdge:    {FR: "un pion ne peut pas être sur la première ou la dernière rangée ({3}).", EN: "a pawn cannot stand on the first or last rank ({3})."},
	chess.TooManyPieces: {FR: "{2} ont trop de pièces, même avec des promotions.", EN: "{2} has too many pieces, even with promotions."},
	chess.OpponentInCheck: {
		FR: "{2} sont en échec (depuis {3}) alors que ce n'est pas leur tour.", EN: "{2} is in check (from {3}) but is not to move.",
	},
	chess.ImpossibleCheck: {FR: "aucun coup ne donne échec à la fois depuis {3}.", EN: "no move gives check from {3} at once."},
}

func positionFlaw(e *chess.PositionError) text.Message {
	flaw := flaws[e.Flaw].With(text.Excerpt(e.Text), e.Count, Camp(e.Color), text.List(e.Squares))
	switch {
	case e.Flaw == chess.BadSyntax && e.Text == "":
		flaw = cutShort
	case e.Flaw == chess.BadTurn && e.Text == "":
		flaw = noTurn
	case e.Flaw == chess.KingCount && e.Count > 1:
		flaw = severalKings.With(Camp(e.Color), e.Count, text.List(e.Squares))
	}
	if e.Rank > 0 {
		return inRank.With(e.Rank, flaw)
	}
	return flaw
}
