package screens

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/chess"
)

func (g *chessGame) humanTurn() error {
	g.draw()
	example := text.Literal(g.exampleMove())
	if !g.tipped {
		g.tipped = true
		g.t.Console.Say(text.ChessFirstTip.With(example))
	}
	if g.offered {
		g.t.Console.Say(text.ChessDrawOffered)
	}
	g.startThinking()
	err := g.t.ask(question{
		prompt: text.ChessMovePrompt.With(text.ChessPlayer(g.game.Turn())), example: example,
		read: g.readMove, words: g.words(),
	})
	if err != nil {
		return cmp.Or(err, g.chargeTime()) // leaving gives no time back
	}
	return nil
}

// exampleMove returns a legal move: the best known one, where it can be played.
func (g *chessGame) exampleMove() chess.Move {
	moves := g.game.Position().LegalMoves()
	return moves[max(0, slices.IndexFunc(moves, func(m chess.Move) bool {
		return m == chess.Move{From: chess.E2, To: chess.E4} || m == chess.Move{From: chess.E7, To: chess.E5}
	}))]
}

// readMove sees every line first, words too, so it is where a fallen flag is noticed.
func (g *chessGame) readMove(line console.Line) error {
	if err := g.chargeTime(); err != nil || g.over() {
		return err
	}
	pos := g.game.Position()
	m, err := pos.ParseMove(line.Text(), g.notation)
	refusal, refused := errors.AsType[*chess.MoveError](err)
	switch {
	case err == nil:
		return g.play(m)
	case refused && refusal.Reason == chess.PromotionNeeded:
		return g.askPromotion(refusal.Move)
	case refused && refusal.Reason == chess.Ambiguous && differentRoles(pos, refusal.Candidates):
		return g.askWhich(refusal.Candidates)
	}
	_, ifShifted := pos.ParseMove(shifted.Replace(line.Text()), g.notation)
	if !refused && (ifShifted == nil || errors.As(ifShifted, &refusal)) {
		return text.UseShift
	}
	return text.ChessCause(err)
}

// shifted gives the digits of a French keyboard's top row.
var shifted = strings.NewReplacer("&", "1", "é", "2", `"`, "3", "'", "4", "(", "5", "-", "6", "è", "7", "_", "8")

// differentRoles tells a doubt about case ("CXD4") from a move that needs its square.
func differentRoles(pos chess.Position, moves []chess.Move) bool {
	return slices.ContainsFunc(moves, func(m chess.Move) bool { return pos.PieceAt(m.From) != pos.PieceAt(moves[0].From) })
}

// cancelWord is "annuler" at a question about a move that is not yet played.
var cancelWord = word{names: undoNames, answers: true, run: func(console.Line) error { return nil }}

func (g *chessGame) askWhich(candidates []chess.Move) error {
	pos := g.game.Position()
	g.t.Console.Say(text.ChessSeveralFit)
	for i, m := range candidates {
		g.t.Console.Say(text.ChessCandidate.With(i+1, pos.SAN(m, g.notation), text.ChessMove(pos, m)))
	}
	return g.t.ask(question{
		prompt: text.ChessWhichPrompt.With(len(candidates)), example: text.Literal(1), digits: true, words: []word{cancelWord},
		read: func(line console.Line) error {
			if m, err := pos.ParseMove(line.Text(), g.notation); err == nil {
				return g.play(m)
			}
			n, err := parseNumber(line, 1, len(candidates))
			if err != nil {
				return err
			}
			if pos.Validate(candidates[n-1]) != nil { // all that a candidate can lack
				return g.askPromotion(candidates[n-1])
			}
			return g.play(candidates[n-1])
		},
	})
}

func (g *chessGame) askPromotion(m chess.Move) error {
	roles := map[chess.Role][]string{
		chess.Queen: {"", "d", "q", "dame", "reine", "queen"}, chess.Rook: {"t", "tour", "rook"},
		chess.Bishop: {"f", "b", "fou", "bishop"}, chess.Knight: {"c", "n", "cavalier", "knight"},
	}
	// All in French, R is meant for "roi" or "reine", and must not give a rook.
	if g.notation == chess.English || g.t.Console.Language == text.English {
		roles[chess.Rook] = append(roles[chess.Rook], "r")
	}
	return g.t.ask(question{
		prompt: text.ChessPromotionPrompt, example: text.ChessQueenLetter, words: []word{cancelWord},
		read: func(line console.Line) error {
			for role, names := range roles {
				if slices.Contains(names, line.Folded()) {
					m.Promotion = role
					return g.play(m)
				}
			}
			return text.NotExpected.With(text.Excerpt(line.Raw()), text.ChessPromotions)
		},
	})
}

// play makes a legal move, unless the mover's time has run out.
func (g *chessGame) play(m chess.Move) error {
	if err := g.chargeTime(); err != nil || g.over() {
		return err
	}
	if err := g.record(moveEvent, m.String()); err != nil {
		return err
	}
	g.announceLastMove()
	return nil
}
