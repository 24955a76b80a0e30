package board

import (
	"slices"

	"example.com/game/cmd/game/internal/chessui/phrase"
	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/chess"
)

// cancel leaves a question about a move without playing it.
var cancel = play.Command{Word: play.UndoWord, Answers: true, Run: func(console.Line) error { return nil }}

// askWhich lists the moves that fit a line: with their notation, unless it was in words.
func (p Prompt) askWhich(candidates []chess.Move, spoken bool) error {
	pos, heading := p.position(), severalFit
	if spoken {
		heading = severalPossible
	}
	p.Console.Say(heading)
	for i, m := range candidates {
		if spoken {
			p.Console.Say(spokenCandidate.With(i+1, phrase.Move(pos, m)))
		} else {
			p.Console.Say(candidateLine.With(i+1, pos.SAN(m, p.Notation), phrase.Move(pos, m)))
		}
	}
	return p.Ask(play.Question{
		Prompt: whichPrompt.With(len(candidates)), Example: text.Literal(1), Digits: true, Commands: []play.Command{cancel},
		Reading: console.Prompt{Deadline: p.Deadline},
		Read: func(line console.Line) error {
			if m, _, err := p.parse(line.Text()); err == nil {
				return p.Play(m)
			}
			m, err := p.choose(candidates, line)
			switch {
			case err != nil:
				return err
			case pos.Validate(m) != nil: // a promotion is all that a candidate can lack
				return p.askPromotion(m)
			}
			return p.Play(m)
		},
	})
}

// choose reads a candidate's number, or the square or the name of its piece.
func (p Prompt) choose(candidates []chess.Move, line console.Line) (chess.Move, error) {
	square, _ := chess.ParseSquare(line.Text())
	role, _ := chess.ParseRole(line.Text())
	named := slices.DeleteFunc(slices.Clone(candidates), func(m chess.Move) bool {
		return m.From != square && p.position().PieceAt(m.From).Role != role
	})
	if len(named) == 1 {
		return named[0], nil
	}
	n, err := play.ParseNumber(line, 1, len(candidates))
	if err != nil {
		return chess.Move{}, err
	}
	return candidates[n-1], nil
}

func (p Prompt) askPromotion(m chess.Move) error {
	letters := map[string]chess.Role{
		"": chess.Queen, "d": chess.Queen, "q": chess.Queen, "t": chess.Rook,
		"f": chess.Bishop, "b": chess.Bishop, "c": chess.Knight, "n": chess.Knight,
	}
	// All in French, R is meant for "roi" or "reine", and must not give a rook.
	if p.Notation == chess.English || p.Console.Language == text.English {
		letters["r"] = chess.Rook
	}
	return p.Ask(play.Question{
		Prompt: promotionPrompt, Example: queenLetter, Commands: []play.Command{cancel},
		Reading: console.Prompt{Deadline: p.Deadline},
		Read: func(line console.Line) error {
			role, err := chess.ParseRole(line.Folded())
			if err != nil {
				role = letters[line.Folded()]
			}
			if m.Promotion = role; p.position().Validate(m) != nil {
				return text.NotExpected.With(text.Excerpt(line.Raw()), promotions)
			}
			return p.Play(m)
		},
	})
}
