package board

import (
	"example.com/game/cmd/game/internal/chessui/phrase"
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
