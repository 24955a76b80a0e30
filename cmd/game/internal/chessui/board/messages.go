package board

import "example.com/game/cmd/game/internal/text"

// The messages that several screens share.
var (
	pieceOn = text.Message{FR: "{0} en {1}", EN: "{0} on {1}"}
)

// Board messages.
var (
	noPiece       = text.Message{FR: "aucune pièce", EN: "no piece"}
	starsOn       = text.Message{FR: "{0|Étoile|Étoiles} en {1}.", EN: "{0|Star|Stars} on {1}."}
	markedSquares = text.Message{FR: "{0|Case marquée|Cases marquées} : {1}.", EN: "Marked {0|square|squares}: {1}."}
	lettersLegend = text.Message{
		FR: "Sur l'échiquier : K roi, Q dame, T tour, F fou, C cavalier, P pion, puis B blanc ou N noir. [ ] dernier coup, ! ! échec.",
		EN: "On the board: K king, Q queen, T rook, F bishop, C knight, P pawn, then B white or N black. [ ] last move, ! ! check.",
	}
)

// Prompt messages.
var (
	promotionPrompt = text.Message{FR: "Promotion (D, T, F, C) [D] : ", EN: "Promotion (Q, R, B, N) [Q]: "}
	promotions      = text.Message{FR: "D (dame), T (tour), F (fou) ou C (cavalier)", EN: "Q (queen), R (rook), B (bishop) or N (knight)"}
	queenLetter     = text.Message{FR: "D", EN: "Q"}
	severalFit      = text.Message{FR: "Plusieurs coups s'écrivent ainsi :", EN: "Several moves are written so:"}
	candidateLine   = text.Message{FR: "{0}. {1} : {2}", EN: "{0}. {1}: {2}"}
	whichPrompt     = text.Message{FR: "Lequel (1-{0}) : ", EN: "Which one (1-{0}): "}
)

// Questions messages.
var (
	noMoveFor     = text.Message{FR: "Aucun coup possible pour {0}.", EN: "There is no legal move for {0}."}
	theSquare     = text.Message{FR: "la case {0}", EN: "the square {0}"}
	yourPieces    = text.Message{FR: "vos pièces", EN: "your pieces"}
	danger        = text.Message{FR: "Danger pour {0} : {1}.", EN: "Danger for {0}: {1}."}
	noDanger      = text.Message{FR: "Aucun danger pour {0}.", EN: "No danger for {0}."}
	movesExample  = text.Message{FR: "coups {0}", EN: "moves {0}"}
	dangerExample = text.Message{FR: "danger e4", EN: "danger e4"}
)

// The lines of "aide".
var (
	movesUsage  = text.Message{FR: "coups [case]", EN: "moves [square]"}
	movesHelp   = text.Message{FR: "les coups possibles", EN: "the legal moves"}
	dangerUsage = text.Message{FR: "danger [case]", EN: "danger [square]"}
	dangerHelp  = text.Message{FR: "les pièces qui attaquent", EN: "the pieces that attack"}
	rulesUsage  = text.Message{FR: "regles", EN: "rules"}
	rulesHelp   = text.Message{FR: "la marche des pièces, le roque, le pat", EN: "how the pieces move, castling, stalemate"}
	fenUsage    = text.Message{FR: "fen, echiquier", EN: "fen, list"}
	fenHelp     = text.Message{FR: "la position en FEN, en liste", EN: "the position as a FEN, as a list"}
)

// Rules messages.
var (
	rulesOfPlay = text.Message{
		FR: "Un roi attaqué est en échec : il faut parer l'attaque. Si c'est impossible, il est mat et la partie est perdue. Un pion qui atteint la dernière rangée devient la pièce de votre choix.",
		EN: "A king under attack is in check, which must be met. If it cannot be, it is mate and the game is lost. A pawn that reaches the last rank becomes the piece you choose.",
	}
	castlingRule = text.Message{
		FR: "Le roque : le roi fait deux pas vers une tour, qui saute par-dessus lui. Ni l'un ni l'autre ne doit avoir bougé, le chemin doit être libre, et le roi ne doit être en échec ni avant, ni pendant, ni après. Tapez « petit roque » ou « grand roque ».",
		EN: "Castling: the king takes two steps towards a rook, which jumps over it. Neither may have moved, the way must be clear, and the king may not be in check before, on the way or after. Type O-O or O-O-O.",
	}
	enPassantRule = text.Message{
		FR: "La prise en passant : un pion qui avance de deux cases et se pose à côté d'un pion adverse peut être pris, au coup suivant seulement, comme s'il n'en avait fait qu'une.",
		EN: "En passant: a pawn that goes two squares and lands beside an enemy pawn can be taken, on the next move only, as if it had gone one.",
	}
	stalemateRule = text.Message{
		FR: "Le pat : qui n'a plus aucun coup sans être en échec est pat, et la partie est nulle. Elle l'est aussi à la troisième répétition, ou après 50 coups sans prise ni coup de pion.",
		EN: "Stalemate: a side that has no move and is not in check is stalemated, and the game is drawn. So it is at the third repetition, or after 50 moves with no capture or pawn move.",
	}
	chess960Rule = text.Message{
		FR: "Aux échecs 960, le roi et la tour qui roquent arrivent sur leurs cases habituelles (g et f, ou c et d), d'où qu'ils partent.",
		EN: "In Chess960 the king and the rook castle to their usual squares (g and f, or c and d), wherever they start.",
	}
)

// Words messages.
var (
	// NoHistory is "historique" before the first move.
	NoHistory = text.Message{FR: "Aucun coup n'a été joué.", EN: "No move has been played."}
	seenFrom  = text.Message{FR: "Échiquier vu du côté des {0}.", EN: "The board is seen from {0}'s side."}
)
