package text

import (
	"errors"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/pgn"
)

// ChessCause puts an error of the chess packages in words, and any other error
// as [Cause] does.
func ChessCause(err error) Message {
	if e, ok := errors.AsType[*pgn.Error](err); ok {
		return badGame(e)
	}
	if e, ok := errors.AsType[*chess.MoveError](err); ok {
		return illegalMove(e)
	}
	if e, ok := errors.AsType[*chess.PositionError](err); ok {
		return chessBadPosition.With(positionFlaw(e))
	}
	if e, ok := errors.AsType[*chess.SyntaxError](err); ok {
		return chessForms[e.Want].With(e.Text)
	}
	return Cause(err)
}

// ChessFileCause puts in words a bad game in a PGN file, or a failure to read it.
func ChessFileCause(name string, err error) Message {
	if errors.As(err, new(*pgn.Error)) {
		return Labelled.With(name, ChessCause(err))
	}
	return CannotRead.With(name, Cause(err))
}

// ChessMissingGame says that a PGN file ended, after count games, before the one wanted.
func ChessMissingGame(name string, count int) Message {
	if count == 0 {
		return ChessNoGame.With(name)
	}
	return RobotTooFewGames.With(name, count)
}

var chessForms = [...]Message{
	chess.SquareForm: {FR: "« {0} » n'est pas une case, de a1 à h8.", EN: "\"{0}\" is not a square, from a1 to h8."},
	chess.PieceForm:  {FR: "« {0} » n'est pas une pièce.", EN: "\"{0}\" is not a piece."},
	chess.MoveForm:   {FR: "« {0} » n'est pas un coup.", EN: "\"{0}\" is not a move."},
	chess.TimeControlForm: {
		FR: "« {0} » n'est pas une cadence : il faut des minutes (1440 au plus), puis + et les secondes gagnées par coup.",
		EN: "\"{0}\" is not a time control: it takes minutes (1440 at most), then + and the seconds earned by each move.",
	},
}

// chessReasons take the piece, its square, its destination and the squares at fault.
var chessReasons = [...]Message{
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
	chessNoneLeft  = Message{FR: "vous n'avez {0}.", EN: "you have {0}."}
	chessNoneThere = Message{FR: "vous n'avez {0} en {1}.", EN: "you have {0} on {1}."}
)

func illegalMove(e *chess.MoveError) Message {
	role := chessRoles[e.Piece.Role]
	piece, to, detail := role.the, e.Move.To, List(e.Squares)
	switch e.Reason {
	case chess.NoPiece:
		if e.Move.From == chess.NoSquare {
			return chessNoneLeft.With(role.none)
		} else if e.Piece.Role != chess.NoRole {
			return chessNoneThere.With(role.none, e.Move.From)
		}
	case chess.WrongWay:
		detail = role.gait
	case chess.CastlingThroughCheck:
		to, detail = e.Squares[0], List(e.Squares[1:])
	case chess.Unreachable:
		piece = role.none
	case chess.Ambiguous:
		var origins []chess.Square
		for _, m := range e.Candidates {
			origins = append(origins, m.From)
		}
		detail = Alternatives(origins)
	}
	return chessReasons[e.Reason].With(piece, e.Move.From, to, detail)
}

var (
	chessBadPosition = Message{FR: "position refusée : {0}", EN: "position refused: {0}"}
	chessInRank      = Message{FR: "rangée {0}, {1}", EN: "rank {0}, {1}"}
	chessCutShort    = Message{FR: "le texte s'arrête trop tôt.", EN: "the text stops too soon."}
	chessNoTurn      = Message{FR: "il manque le trait, w ou b, après les pièces.", EN: "the side to move, w or b, is missing after the pieces."}
)

// chessFlaws take the text at fault, a count, a side and some squares.
var chessFlaws = [...]Message{
	chess.BadSyntax:     {FR: "« {0} » est inattendu.", EN: "\"{0}\" is unexpected."},
	chess.BadRankCount:  {FR: "il faut 8 rangées, et non {1}.", EN: "it takes 8 ranks, not {1}."},
	chess.BadRankLength: {FR: "il faut 8 cases, et non {1}.", EN: "it takes 8 squares, not {1}."},
	chess.BadPiece:      {FR: "« {0} » n'est pas une pièce.", EN: "\"{0}\" is not a piece."},
	chess.BadTurn:       {FR: "le trait est w ou b, et non « {0} ».", EN: "the side to move is w or b, not \"{0}\"."},
	chess.BadCastling:   {FR: "les roques s'écrivent avec KQkq ou -, et non « {0} ».", EN: "castling rights are among KQkq or -, not \"{0}\"."},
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

func positionFlaw(e *chess.PositionError) Message {
	flaw := chessFlaws[e.Flaw].With(Excerpt(e.Text), e.Count, ChessCamp(e.Color), List(e.Squares))
	switch {
	case e.Flaw == chess.BadSyntax && e.Text == "":
		flaw = chessCutShort
	case e.Flaw == chess.BadTurn && e.Text == "":
		flaw = chessNoTurn
	}
	if e.Rank > 0 {
		return chessInRank.With(e.Rank, flaw)
	}
	return flaw
}

var (
	chessGameLine = Message{FR: "partie {0}, ligne {1}", EN: "game {0}, line {1}"}
	chessAtMove   = Message{FR: "{0}, coup {1}", EN: "{0}, move {1}"}
)

// chessProblems take the text at fault and a limit.
var chessProblems = [...]struct {
	Message
	limit int
}{
	pgn.BadTag:            {Message: Message{FR: "l'en-tête {0} n'est pas de la forme [Nom \"valeur\"].", EN: "the tag {0} is not of the form [Name \"value\"]."}},
	pgn.Unexpected:        {Message: Message{FR: "« {0} » est inattendu.", EN: "\"{0}\" is unexpected."}},
	pgn.MixedNotation:     {Message: Message{FR: "« {0} » mêle les lettres françaises et anglaises des pièces.", EN: "\"{0}\" mixes French and English piece letters."}},
	pgn.UnclosedComment:   {Message: Message{FR: "il manque l'accolade qui ferme ce commentaire.", EN: "this comment has no closing brace."}},
	pgn.UnclosedVariation: {Message: Message{FR: "il manque la parenthèse qui ferme cette variante.", EN: "this variation has no closing parenthesis."}},
	pgn.NotText:           {Message: Message{FR: "ce n'est pas du texte ; si le fichier est compressé, décompressez-le.", EN: "this is not text; if the file is compressed, unpack it."}},
	pgn.TooDeep:           {Message{FR: "plus de {1} variantes sont imbriquées.", EN: "variations nest more than {1} deep."}, pgn.MaxDepth},
	pgn.TooManyMoves:      {Message{FR: "la partie dépasse {1} demi-coups.", EN: "the game is over {1} half-moves long."}, pgn.MaxMoves},
	pgn.TooManyTags:       {Message{FR: "la partie a plus de {1} en-têtes.", EN: "the game has more than {1} tags."}, pgn.MaxTags},
	pgn.TagTooLong:        {Message{FR: "un en-tête dépasse {1} Kio.", EN: "a tag is over {1} KiB."}, pgn.MaxTagSize >> 10},
	pgn.TooMuchText:       {Message{FR: "les en-têtes et les commentaires dépassent {1} Mio.", EN: "tags and comments are over {1} MiB."}, pgn.MaxText >> 20},
}

func badGame(e *pgn.Error) Message {
	place := chessGameLine.With(e.Game, e.Line)
	if e.Move > 0 {
		move := ChessMoveNumber(e.Move, e.Turn)
		if e.Problem == pgn.BadMove {
			move = Join(" ", move, Literal(e.Text))
		}
		place = chessAtMove.With(place, move)
	}
	if e.Err != nil {
		return Labelled.With(place, ChessCause(e.Err))
	}
	problem := chessProblems[e.Problem]
	return Labelled.With(place, problem.With(Excerpt(e.Text), problem.limit))
}
