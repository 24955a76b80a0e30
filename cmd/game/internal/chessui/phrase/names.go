// Package phrase puts chess in words: pieces, sides, moves, endings and faults.
package phrase

import (
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/chess"
)

// roles holds the forms of each piece's name, which in French has a gender.
var roles = [...]struct{ name, plural, the, none, gait text.Message }{
	chess.Pawn: {
		text.Message{FR: "pion", EN: "pawn"}, text.Message{FR: "pions", EN: "pawns"},
		text.Message{FR: "le pion", EN: "the pawn"}, text.Message{FR: "aucun pion", EN: "no pawn"},
		text.Message{FR: "il avance d'une case, ou de deux au départ, et prend en diagonale", EN: "it goes one square forward, or two at first, and captures diagonally"},
	},
	chess.Knight: {
		text.Message{FR: "cavalier", EN: "knight"}, text.Message{FR: "cavaliers", EN: "knights"},
		text.Message{FR: "le cavalier", EN: "the knight"}, text.Message{FR: "aucun cavalier", EN: "no knight"},
		text.Message{FR: "il saute en L, deux cases puis une de côté", EN: "it leaps in an L, two squares then one aside"},
	},
	chess.Bishop: {
		text.Message{FR: "fou", EN: "bishop"}, text.Message{FR: "fous", EN: "bishops"},
		text.Message{FR: "le fou", EN: "the bishop"}, text.Message{FR: "aucun fou", EN: "no bishop"},
		text.Message{FR: "il va en diagonale", EN: "it goes along diagonals"},
	},
	chess.Rook: {
		text.Message{FR: "tour", EN: "rook"}, text.Message{FR: "tours", EN: "rooks"},
		text.Message{FR: "la tour", EN: "the rook"}, text.Message{FR: "aucune tour", EN: "no rook"},
		text.Message{FR: "elle suit les colonnes et les rangées", EN: "it goes along files and ranks"},
	},
	chess.Queen: {
		text.Message{FR: "dame", EN: "queen"}, text.Message{FR: "dames", EN: "queens"},
		text.Message{FR: "la dame", EN: "the queen"}, text.Message{FR: "aucune dame", EN: "no queen"},
		text.Message{FR: "elle va en ligne droite ou en diagonale", EN: "it goes along files, ranks and diagonals"},
	},
	chess.King: {
		text.Message{FR: "roi", EN: "king"}, text.Message{FR: "rois", EN: "kings"},
		text.Message{FR: "le roi", EN: "the king"}, text.Message{FR: "aucun roi", EN: "no king"},
		text.Message{FR: "il va sur une case voisine, ou roque avec O-O ou O-O-O", EN: "it goes to a square next to it, or castles with O-O or O-O-O"},
	},
}

// Role names some pieces of a kind: "tour" or "tours".
func Role(r chess.Role, count int) text.Message {
	if count > 1 {
		return roles[r].plural
	}
	return roles[r].name
}

// The names a piece with its article: "la tour".
func The(r chess.Role) text.Message { return roles[r].the }

// Gait says how a piece moves.
func Gait(r chess.Role) text.Message { return text.Labelled.With(roles[r].name, roles[r].gait) }

var sides = [...]struct{ player, pieces, camp text.Message }{
	chess.White: {text.Message{FR: "Blanc", EN: "White"}, text.Message{FR: "Blancs", EN: "White"}, text.Message{FR: "les Blancs", EN: "White"}},
	chess.Black: {text.Message{FR: "Noir", EN: "Black"}, text.Message{FR: "Noirs", EN: "Black"}, text.Message{FR: "les Noirs", EN: "Black"}},
}

// Player names a side's player: "Blanc".
func Player(c chess.Color) text.Message { return sides[c].player }

// Side names a side: "Blancs".
func Side(c chess.Color) text.Message { return sides[c].pieces }

// Camp names a side in a sentence: "les Blancs".
func Camp(c chess.Color) text.Message { return sides[c].camp }

// MoveNumber returns "12." before White's move and "12..." before Black's.
func MoveNumber(number int, turn chess.Color) text.Message {
	if turn == chess.Black {
		return text.Literal(number).Between("", "...")
	}
	return text.Literal(number).Between("", ".")
}

// Notation returns the notation that uses a language's piece letters.
func Notation(letters text.Language) chess.Notation {
	if letters == text.French {
		return chess.French
	}
	return chess.English
}

// endings take the winner and the loser.
var endings = [...]text.Message{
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

var harmlessTimeout = text.Message{
	FR: "Temps écoulé pour {1}, mais {0} n'ont pas de quoi mater : la partie est nulle.",
	EN: "{1} is out of time, but {0} has too little to mate: the game is drawn.",
}

// Ending says why a finished game ended.
func Ending(g *chess.Game) text.Message {
	ending, loser := endings[g.Ending()], g.Turn()
	switch {
	case g.State() == chess.WhiteWins:
		loser = chess.Black
	case g.State() == chess.BlackWins:
		loser = chess.White
	case g.Ending() == chess.ByTimeout:
		ending = harmlessTimeout
	}
	return ending.With(Camp(loser.Other()), Camp(loser))
}
