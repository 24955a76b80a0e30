package board

import (
	"errors"
	"slices"
	"strings"
	"time"

	"example.com/game/cmd/game/internal/chessui/phrase"
	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/chess"
)

// Prompt is a position at which the player types.
type Prompt struct {
	*play.Session
	Position chess.Position
	Notation chess.Notation
	// Play is handed each legal move that is read.
	Play func(chess.Move) error
	// Deadline, if any, ends a question about the move with [console.ErrTimeUp].
	Deadline time.Time
}

// ExampleMove returns a legal move, the best known one where it can be played, or
// the zero Move if there is none.
func (p Prompt) ExampleMove() chess.Move {
	moves := p.Position.LegalMoves()
	if len(moves) == 0 {
		return chess.Move{}
	}
	return moves[max(0, slices.IndexFunc(moves, func(m chess.Move) bool {
		return m == chess.Move{From: chess.E2, To: chess.E4} || m == chess.Move{From: chess.E7, To: chess.E5}
	}))]
}

// ReadMove is the Read of a question that takes a move. It asks what the line
// leaves in doubt, then hands the legal move to Play, unless the player cancels.
func (p Prompt) ReadMove(line console.Line) error {
	pos := p.Position
	m, err := pos.ParseMove(line.Text(), p.Notation)
	refusal, refused := errors.AsType[*chess.MoveError](err)
	switch {
	case err == nil:
		return p.Play(m)
	case refused && refusal.Reason == chess.PromotionNeeded:
		return p.askPromotion(refusal.Move)
	case refused && refusal.Reason == chess.Ambiguous && differentRoles(pos, refusal.Candidates):
		return p.askWhich(refusal.Candidates)
	}
	_, ifShifted := pos.ParseMove(shifted.Replace(line.Text()), p.Notation)
	if !refused && (ifShifted == nil || errors.As(ifShifted, &refusal)) {
		return play.UseShift
	}
	return phrase.Cause(err)
}

// shifted gives the digits of a French keyboard's top row.
var shifted = strings.NewReplacer("&", "1", "é", "2", `"`, "3", "'", "4", "(", "5", "-", "6", "è", "7", "_", "8")

// differentRoles tells a doubt about case ("CXD4") from a move that needs its square.
func differentRoles(pos chess.Position, moves []chess.Move) bool {
	return slices.ContainsFunc(moves, func(m chess.Move) bool { return pos.PieceAt(m.From) != pos.PieceAt(moves[0].From) })
}

// cancel is "annuler" at a question about a move that is not yet played.
var cancel = play.Command{Word: play.UndoWord, Answers: true, Run: func(console.Line) error { return nil }}

func (p Prompt) askWhich(candidates []chess.Move) error {
	pos := p.Position
	p.Console.Say(severalFit)
	for i, m := range candidates {
		p.Console.Say(candidateLine.With(i+1, pos.SAN(m, p.Notation), phrase.Move(pos, m)))
	}
	return p.Ask(play.Question{
		Prompt: whichPrompt.With(len(candidates)), Example: text.Literal(1), Digits: true, Commands: []play.Command{cancel},
		Reading: console.Prompt{Deadline: p.Deadline},
		Read: func(line console.Line) error {
			if m, err := pos.ParseMove(line.Text(), p.Notation); err == nil {
				return p.Play(m)
			}
			n, err := play.ParseNumber(line, 1, len(candidates))
			if err != nil {
				return err
			}
			if pos.Validate(candidates[n-1]) != nil { // all that a candidate can lack
				return p.askPromotion(candidates[n-1])
			}
			return p.Play(candidates[n-1])
		},
	})
}

func (p Prompt) askPromotion(m chess.Move) error {
	roles := map[chess.Role][]string{
		chess.Queen: {"", "d", "q", "dame", "reine", "queen"}, chess.Rook: {"t", "tour", "rook"},
		chess.Bishop: {"f", "b", "fou", "bishop"}, chess.Knight: {"c", "n", "cavalier", "knight"},
	}
	// All in French, R is meant for "roi" or "reine", and must not give a rook.
	if p.Notation == chess.English || p.Console.Language == text.English {
		roles[chess.Rook] = append(roles[chess.Rook], "r")
	}
	return p.Ask(play.Question{
		Prompt: promotionPrompt, Example: queenLetter, Commands: []play.Command{cancel},
		Reading: console.Prompt{Deadline: p.Deadline},
		Read: func(line console.Line) error {
			for role, names := range roles {
				if slices.Contains(names, line.Folded()) {
					m.Promotion = role
					return p.Play(m)
				}
			}
			return text.NotExpected.With(text.Excerpt(line.Raw()), promotions)
		},
	})
}
