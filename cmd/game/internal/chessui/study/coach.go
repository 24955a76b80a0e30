package study

import (
	"fmt"
	"slices"
	"strings"

	"example.com/game/cmd/game/internal/chessui/pgnfile"
	"example.com/game/cmd/game/internal/chessui/phrase"
	"example.com/game/cmd/game/internal/chessui/review"
	"example.com/game/cmd/game/internal/chessui/versus"
	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/robot"
)

// A search is bounded by work, so that a position always gets the same lines.
const (
	evalNodes = 600_000
	evalLines = 3
	evalPlies = 8 // the rest of a line is mostly guesswork
)

// hasMoves refuses a position in which there is nothing to look for.
func (s *study) hasMoves() error {
	if pos := s.node.Position(); len(pos.LegalMoves()) == 0 {
		return nothingToPlay.With(phrase.Ending(chess.NewGameFrom(pos)))
	}
	return nil
}

// evaluate is "eval".
func (s *study) evaluate(console.Line) error {
	if err := s.hasMoves(); err != nil {
		return err
	}
	c, pos := s.Console, s.node.Position()
	s.coach.Reset()
	found, err := s.coach.Analyse(s.Context, s.node.Game(), robot.Limits{
		Nodes: evalNodes, Lines: evalLines, Progress: func(r robot.Result) { c.Progress(thinking.With(r.Depth)) },
	})
	if err != nil {
		return err
	}
	lines := append([]robot.Line{found.Line}, found.Alternatives...)
	c.Say(bestLines.With(found.Depth))
	for i, line := range lines {
		lines[i].Moves = line.Moves[:min(len(line.Moves), evalPlies)]
		row := fmt.Sprintf("%6v  %s", review.ForWhite(pos, line.Score), phrase.Numbered(pos, lines[i].Moves, s.notation))
		c.Say(s.numbered(i+1, row))
	}
	s.offer(len(lines), func(i int) error {
		var moves []string
		for _, m := range lines[i].Moves {
			moves = append(moves, m.String())
		}
		return s.do(edit{Kind: moveEdit, Text: strings.Join(moves, " ")})
	})
	return nil
}

func (s *study) advice() []play.Command {
	return []play.Command{prints(func(console.Line) error {
		if err := s.hasMoves(); err != nil {
			return err
		}
		advice, err := s.coach.Advise(s.Context, s.node.Game())
		if err == nil {
			s.Console.Say(review.Advice(s.node.Position(), advice, s.notation))
		}
		return err
	}, play.AdviceNames...).Command}
}

type reviewed []robot.Verdict

func (s *study) review(console.Line) error {
	game := s.tree.Root().End().Game()
	verdicts, err := s.coach.Review(s.Context, game, robot.Limits{})
	if err != nil {
		return err
	}
	record := s.tree.PGN()
	review.Annotate(record, verdicts)
	annotated, err := pgnfile.Text(record)
	if err != nil {
		return err
	}
	s.reviewed = slices.Clone(verdicts)
	return s.do(edit{Kind: reviewEdit, Text: annotated})
}

func (s *study) nextMistake(console.Line) error {
	for i, node := range s.tree.Root().End().Line() {
		if i >= len(s.node.Line()) && i < len(s.reviewed) && s.reviewed[i].Grade >= robot.Mistake {
			s.node = node
			break
		}
	}
	return nil
}

// playOn is "jouer": the player takes the side to move. The study waits for the game's end.
func (s *study) playOn(console.Line) error {
	game := s.node.Game()
	if game.State() != chess.Ongoing {
		return nothingToPlay.With(phrase.Ending(game))
	}
	return versus.PlayOn(s.Session, game, game.Turn())
}

// What the player reads.
var (
	thinking      = text.Message{FR: "Le robot réfléchit… profondeur {0}", EN: "The robot is thinking… depth {0}"}
	bestLines     = text.Message{FR: "Meilleures lignes (+ favorise les Blancs ; profondeur {0}) :", EN: "Best lines (+ favours White; depth {0}):"}
	nothingToPlay = text.Message{FR: "il n'y a plus rien à jouer ici. {0}", EN: "there is nothing left to play here. {0}"}
)
