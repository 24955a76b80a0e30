package board

import (
	"slices"

	"example.com/game/cmd/game/internal/chessui/motifs"
	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/coach"
)

// listThreats names the attackers of a square or, given none, what the opponent threatens.
func (p Prompt) listThreats(argument console.Line) error {
	square, err := squareArgument(argument)
	if err != nil {
		return err
	}
	pos := p.position()
	switch {
	case square == chess.NoSquare:
		return p.sayAllThreats()
	case pos.PieceAt(square).Role == chess.NoRole:
		p.Console.Say(p.attackers(theSquare.With(square), pos.Attackers(square, pos.Turn().Other())))
	default:
		p.Console.Say(p.attackers(thePieceOn(pos, square), pos.Threats(square)))
	}
	return nil
}

// sayAllThreats gives the real threats, the worst first, then the attacks that are none.
func (p Prompt) sayAllThreats() error {
	pos := p.position()
	threats, err := coach.Threats(p.Context, pos)
	if err != nil {
		return err
	}
	for _, threat := range threats {
		p.Console.Say(p.describeThreat(threat))
	}
	if len(threats) == 0 {
		p.Console.Say(noDanger.With(yourPieces))
	}
	var safe []chess.Square
	for square := range chess.NoSquare {
		if len(pos.Threats(square)) > 0 && pos.PieceAt(square).Color == pos.Turn() &&
			!slices.ContainsFunc(threats, func(t coach.Threat) bool { return t.Square == square }) {
			safe = append(safe, square)
		}
	}
	if len(safe) > 0 && (len(threats) == 0 || threats[0].Motif != coach.AllowsMate) {
		p.Console.Say(p.Console.Paint(console.Faint, emptyThreat.With(ThePiecesOn(pos, safe))))
	}
	return nil
}

func (p Prompt) describeThreat(t coach.Threat) text.Message {
	if t.Motif == coach.Hangs {
		return p.attackers(thePieceOn(p.position(), t.Square), t.Attackers)
	}
	pos, _ := p.position().Position() // only a whole position has other threats
	passed, _ := pos.Pass()
	moves := motifs.Moves(passed, t.Moves, p.Notation)
	if t.Motif == coach.AllowsMate {
		return mateThreat.With(t.Mate, moves)
	}
	return tacticThreat.With(motifs.Tactic(t.Reason), moves)
}

func (p Prompt) attackers(target text.Message, attackers []chess.Square) text.Message {
	if len(attackers) == 0 {
		return noDanger.With(target)
	}
	return danger.With(target, ThePiecesOn(p.position(), attackers))
}
