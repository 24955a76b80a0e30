package text

import "example.com/game/pkg/chess"

// chessRoles holds the forms of each piece's name, which in French has a gender.
var chessRoles = [...]struct{ name, plural, the, none, gait Message }{
	chess.Pawn: {
		Message{FR: "pion", EN: "pawn"}, Message{FR: "pions", EN: "pawns"},
		Message{FR: "le pion", EN: "the pawn"}, Message{FR: "aucun pion", EN: "no pawn"},
		Message{FR: "il avance d'une case, ou de deux au départ, et prend en diagonale", EN: "it goes one square forward, or two at first, and captures diagonally"},
	},
	chess.Knight: {
		Message{FR: "cavalier", EN: "knight"}, Message{FR: "cavaliers", EN: "knights"},
		Message{FR: "le cavalier", EN: "the knight"}, Message{FR: "aucun cavalier", EN: "no knight"},
		Message{FR: "il saute en L, deux cases puis une de côté", EN: "it leaps in an L, two squares then one aside"},
	},
	chess.Bishop: {
		Message{FR: "fou", EN: "bishop"}, Message{FR: "fous", EN: "bishops"},
		Message{FR: "le fou", EN: "the bishop"}, Message{FR: "aucun fou", EN: "no bishop"},
		Message{FR: "il va en diagonale", EN: "it goes along diagonals"},
	},
	chess.Rook: {
		Message{FR: "tour", EN: "rook"}, Message{FR: "tours", EN: "rooks"},
		Message{FR: "la tour", EN: "the rook"}, Message{FR: "aucune tour", EN: "no rook"},
		Message{FR: "elle suit les colonnes et les rangées", EN: "it goes along files and ranks"},
	},
	chess.Queen: {
		Message{FR: "dame", EN: "queen"}, Message{FR: "dames", EN: "queens"},
		Message{FR: "la dame", EN: "the queen"}, Message{FR: "aucune dame", EN: "no queen"},
		Message{FR: "elle va en ligne droite ou en diagonale", EN: "it goes along files, ranks and diagonals"},
	},
	chess.King: {
		Message{FR: "roi", EN: "king"}, Message{FR: "rois", EN: "kings"},
		Message{FR: "le roi", EN: "the king"}, Message{FR: "aucun roi", EN: "no king"},
		Message{FR: "il va sur une case voisine, ou roque avec O-O ou O-O-O", EN: "it goes to a square next to it, or castles with O-O or O-O-O"},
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
	chess.White: {Message{FR: "Blanc", EN: "White"}, Message{FR: "Blancs", EN: "White"}, Message{FR: "les Blancs", EN: "White"}},
	chess.Black: {Message{FR: "Noir", EN: "Black"}, Message{FR: "Noirs", EN: "Black"}, Message{FR: "les Noirs", EN: "Black"}},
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
	chess.ByCheckmate: {FR: "Échec et mat : {0} gagnent.", EN: "Checkmate: {0} wins."},
	chess.ByStalemate: {FR: "Pat : {1} n'ont aucun coup et ne sont pas en échec. La partie est nulle.", EN: "Stalemate: {1} has no move and is not in check. The game is drawn."},
	chess.ByInsufficientMaterial: {
		FR: "Partie nulle : le matériel est insuffisant pour mater.", EN: "Draw: there is insufficient material to mate.",
	},
	chess.ByFivefoldRepetition:  {FR: "Partie nulle par répétition : la même position est apparue cinq fois.", EN: "Draw by repetition: the same position has appeared five times."},
	chess.BySeventyFiveMoves:    {FR: "Partie nulle : 75 coups sans prise ni coup de pion.", EN: "Draw: 75 moves without a capture or a pawn move."},
	chess.ByThreefoldRepetition: {FR: "Partie nulle par répétition : la même position est apparue trois fois.", EN: "Draw by repetition: the same position has appeared three times."},
	chess.ByFiftyMoves:          {FR: "Partie nulle : 50 coups sans prise ni coup de pion.", EN: "Draw: 50 moves without a capture or a pawn move."},
	chess.ByAgreement:           {FR: "Partie nulle d'un commun accord.", EN: "Draw by agreement."},
	chess.ByResignation:         {FR: "Abandon : {1} abandonnent, {0} gagnent.", EN: "{1} resigns: {0} wins."},
	chess.ByTimeout:             {FR: "Temps écoulé pour {1} : {0} gagnent.", EN: "{1} is out of time: {0} wins."},
}

var chessHarmlessTimeout = Message{
	FR: "Temps écoulé pour {1}, mais {0} n'ont pas de quoi mater : la partie est nulle.",
	EN: "{1} is out of time, but {0} has too little to mate: the game is drawn.",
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
