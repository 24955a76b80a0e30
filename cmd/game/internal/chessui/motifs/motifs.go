// Package motifs names the coach's motifs, for the review, the threats and the puzzles alike.
package motifs

import (
	"example.com/game/cmd/game/internal/chessui/phrase"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/coach"
)

// Tactic names a combination and its targets: "une fourchette sur le roi et la
// tour". It is the zero Message for a motif that is none.
func Tactic(r coach.Reason) text.Message {
	if int(r.Motif) >= len(tactics) || tactics[r.Motif].IsZero() {
		return text.Message{}
	}
	name, first := tactics[r.Motif], r.Targets[0].Role
	switch {
	case r.Motif == coach.DiscoveredAttack && first == chess.King:
		return discoveredCheck
	case r.Motif != coach.Fork && r.Motif != coach.Skewer:
		return name.With(phrase.The(first))
	case first == r.Targets[1].Role:
		return name.With(both.With(phrase.Role(first, 2)))
	}
	return name.With(text.List([]text.Message{phrase.The(first), phrase.The(r.Targets[1].Role)}))
}

// Moves writes a few moves with no numbers, to be read in a sentence.
func Moves(pos chess.Position, moves []chess.Move, notation chess.Notation) text.Message {
	words := make([]text.Message, len(moves))
	for i, m := range moves {
		words[i] = text.Literal(pos.SAN(m, notation))
		pos, _ = pos.Play(m)
	}
	return text.Join(" ", words...)
}
