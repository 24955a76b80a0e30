package board

import (
	"example.com/game/cmd/game/internal/chessui/phrase"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/chess"
)

func (p Prompt) explainRules() {
	for role := chess.King; role >= chess.Pawn; role-- {
		p.Console.Say(phrase.Gait(role).Between("- ", "."))
	}
	p.Console.Say(rulesOfPlay, castlingRule, enPassantRule, stalemateRule)
	if p.Position.IsChess960() {
		p.Console.Say(chess960Rule)
	}
}

// What the player reads.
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
