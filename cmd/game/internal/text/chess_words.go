package text

import "example.com/game/pkg/chess"

// chessRoles holds the forms of each piece's name, which in French has a gender.
var chessRoles = [...]struct{ name, plural, the, none, gait Message }{
	chess.Pawn: {
		Message{fr: "pion", en: "pawn"}, Message{fr: "pions", en: "pawns"},
		Message{fr: "le pion", en: "the pawn"}, Message{fr: "aucun pion", en: "no pawn"},
		Message{fr: "il avance d'une case, ou de deux au départ, et prend en diagonale", en: "it goes one square forward, or two at first, and captures diagonally"},
	},
	chess.Knight: {
		Message{fr: "cavalier", en: "knight"}, Message{fr: "cavaliers", en: "knights"},
		Message{fr: "le cavalier", en: "the knight"}, Message{fr: "aucun cavalier", en: "no knight"},
		Message{fr: "il saute en L, deux cases puis une de côté", en: "it leaps in an L, two squares then one aside"},
	},
	chess.Bishop: {
		Message{fr: "fou", en: "bishop"}, Message{fr: "fous", en: "bishops"},
		Message{fr: "le fou", en: "the bishop"}, Message{fr: "aucun fou", en: "no bishop"},
		Message{fr: "il va en diagonale", en: "it goes along diagonals"},
	},
	chess.Rook: {
		Message{fr: "tour", en: "rook"}, Message{fr: "tours", en: "rooks"},
		Message{fr: "la tour", en: "the rook"}, Message{fr: "aucune tour", en: "no rook"},
		Message{fr: "elle suit les colonnes et les rangées", en: "it goes along files and ranks"},
	},
	chess.Queen: {
		Message{fr: "dame", en: "queen"}, Message{fr: "dames", en: "queens"},
		Message{fr: "la dame", en: "the queen"}, Message{fr: "aucune dame", en: "no queen"},
		Message{fr: "elle va en ligne droite ou en diagonale", en: "it goes along files, ranks and diagonals"},
	},
	chess.King: {
		Message{fr: "roi", en: "king"}, Message{fr: "rois", en: "kings"},
		Message{fr: "le roi", en: "the king"}, Message{fr: "aucun roi", en: "no king"},
		Message{fr: "il va sur une case voisine, ou roque avec O-O ou O-O-O", en: "it goes to a square next to it, or castles with O-O or O-O-O"},
	},
}

// ChessRole names some pieces of a kind: "tour" or "tours".
func ChessRole(r chess.Role, count int) Message {
	if count > 1 {
		return chessRoles[r].plural
	}
	return chessRoles[r].name
}

// ChessThe names a piece with its article: "la tour".
func ChessThe(r chess.Role) Message { return chessRoles[r].the }

// ChessGait says how a piece moves.
func ChessGait(r chess.Role) Message { return Labelled.With(chessRoles[r].name, chessRoles[r].gait) }

var chessSides = [...]struct{ player, pieces, camp Message }{
	chess.White: {Message{fr: "Blanc", en: "White"}, Message{fr: "Blancs", en: "White"}, Message{fr: "les Blancs", en: "White"}},
	chess.Black: {Message{fr: "Noir", en: "Black"}, Message{fr: "Noirs", en: "Black"}, Message{fr: "les Noirs", en: "Black"}},
}

// ChessPlayer names a side's player: "Blanc".
func ChessPlayer(c chess.Color) Message { return chessSides[c].player }

// ChessSide names a side: "Blancs".
func ChessSide(c chess.Color) Message { return chessSides[c].pieces }

// ChessCamp names a side in a sentence: "les Blancs".
func ChessCamp(c chess.Color) Message { return chessSides[c].camp }

// ChessMoveNumber returns "12." before White's move and "12..." before Black's.
func ChessMoveNumber(number int, turn chess.Color) Message {
	if turn == chess.Black {
		return Literal(number).Between("", "...")
	}
	return Literal(number).Between("", ".")
}

// ChessNotation returns the notation that uses a language's piece letters.
func ChessNotation(letters Language) chess.Notation {
	if letters == French {
		return chess.French
	}
	return chess.English
}

// chessEndings take the winner and the loser.
var chessEndings = [...]Message{
	chess.ByCheckmate: {fr: "Échec et mat : {0} gagnent.", en: "Checkmate: {0} wins."},
	chess.ByStalemate: {fr: "Pat : {1} n'ont aucun coup et ne sont pas en échec. La partie est nulle.", en: "Stalemate: {1} has no move and is not in check. The game is drawn."},
	chess.ByInsufficientMaterial: {
		fr: "Partie nulle : le matériel est insuffisant pour mater.", en: "Draw: there is insufficient material to mate.",
	},
	chess.ByFivefoldRepetition:  {fr: "Partie nulle par répétition : la même position est apparue cinq fois.", en: "Draw by repetition: the same position has appeared five times."},
	chess.BySeventyFiveMoves:    {fr: "Partie nulle : 75 coups sans prise ni coup de pion.", en: "Draw: 75 moves without a capture or a pawn move."},
	chess.ByThreefoldRepetition: {fr: "Partie nulle par répétition : la même position est apparue trois fois.", en: "Draw by repetition: the same position has appeared three times."},
	chess.ByFiftyMoves:          {fr: "Partie nulle : 50 coups sans prise ni coup de pion.", en: "Draw: 50 moves without a capture or a pawn move."},
	chess.ByAgreement:           {fr: "Partie nulle d'un commun accord.", en: "Draw by agreement."},
	chess.ByResignation:         {fr: "Abandon : {1} abandonnent, {0} gagnent.", en: "{1} resigns: {0} wins."},
	chess.ByTimeout:             {fr: "Temps écoulé pour {1} : {0} gagnent.", en: "{1} is out of time: {0} wins."},
}

var chessHarmlessTimeout = Message{
	fr: "Temps écoulé pour {1}, mais {0} n'ont pas de quoi mater : la partie est nulle.",
	en: "{1} is out of time, but {0} has too little to mate: the game is drawn.",
}

// ChessEnding says why a finished game ended.
func ChessEnding(g *chess.Game) Message {
	ending, loser := chessEndings[g.Ending()], g.Turn()
	switch {
	case g.State() == chess.WhiteWins:
		loser = chess.Black
	case g.State() == chess.BlackWins:
		loser = chess.White
	case g.Ending() == chess.ByTimeout:
		ending = chessHarmlessTimeout
	}
	return ending.With(ChessCamp(loser.Other()), ChessCamp(loser))
}
