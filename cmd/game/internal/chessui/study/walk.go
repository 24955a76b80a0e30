package study

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/game/cmd/game/internal/chessui/phrase"
	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/pgn"
	"example.com/game/pkg/chess/tree"
)

func (s *study) forward(count console.Line) error {
	return s.step((*tree.Node).Next, count, alreadyAtEnd)
}

func (s *study) backward(count console.Line) error {
	return s.step((*tree.Node).Parent, count, alreadyAtStart)
}

// step goes some half-moves one way, or as far as it can. To stay put is no
// error: an arrow that is held down gets there.
func (s *study) step(next func(*tree.Node) *tree.Node, count console.Line, stuck text.Message) error {
	steps, err := parseCount(count, pgn.MaxMoves)
	if err != nil {
		return err
	}
	if next(s.node) == nil {
		s.tell(stuck)
	}
	for ; steps > 0 && next(s.node) != nil; steps-- {
		s.node = next(s.node)
	}
	return nil
}

// parseCount reads how many times a word is to act: once, unless it says.
func parseCount(argument console.Line, most int) (int, error) {
	if argument == "" {
		return 1, nil
	}
	return play.ParseNumber(argument, 1, most)
}

func (s *study) toStart(console.Line) error {
	s.node = s.tree.Root()
	return nil
}

func (s *study) toEnd(console.Line) error {
	s.node = s.node.End()
	return nil
}

// parseMoveNumber reads "23" or "23." for White's move, and "23..." for Black's.
func parseMoveNumber(line console.Line) (number int, side chess.Color, ok bool) {
	typed := strings.ReplaceAll(line.Text(), " ", "")
	digits := strings.TrimRight(typed, ".")
	if len(typed)-len(digits) > 1 {
		side = chess.Black
	}
	number, err := strconv.Atoi(digits)
	return number, side, err == nil && number >= 0
}

// jump goes to a move by its number. It stays on the current line, unless only the game gets that far.
func (s *study) jump(argument console.Line) error {
	number, side, ok := parseMoveNumber(argument)
	if !ok {
		return noMoveNumber
	}
	start, mainLine := s.tree.Root(), s.tree.Root().End().Line()
	steps := 2*(number-start.Position().FullmoveNumber()) + int(side) - int(start.Position().Turn())
	if number == 0 {
		return s.toStart("")
	}
	for _, line := range [][]*tree.Node{s.node.End().Line(), mainLine} {
		if 0 <= steps && steps < len(line) && number <= chess.MaxCounter+pgn.MaxMoves {
			s.node = line[steps]
			return nil
		}
	}
	if len(mainLine) == 0 {
		return noMoves
	}
	return noSuchMove.With(phrase.MoveNumber(number, side), s.label(mainLine[0]), s.label(start.End()))
}

// leaveVariation goes to the position that the current variation branches from.
func (s *study) leaveVariation(console.Line) error {
	first := variationStart(s.node)
	if first == nil {
		return onMainLine
	}
	s.node = first.Parent()
	return nil
}

// variationStart returns the first move of the innermost variation that holds a
// node, or nil on the main line.
func variationStart(node *tree.Node) *tree.Node {
	for ; node.Parent() != nil; node = node.Parent() {
		if node.Parent().Next() != node {
			return node
		}
	}
	return nil
}

// alternatives returns the other moves that are recorded in the place of a node's.
func alternatives(node *tree.Node) []*tree.Node {
	if node.Parent() == nil {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(node.Parent().Children()), func(other *tree.Node) bool { return other == node })
}

// listVariations offers the lines that part here or, if none does, all those that
// leave the current line.
func (s *study) listVariations(console.Line) error {
	heading, lines := variationsHere, alternatives(s.node)
	if next := s.node.Children(); len(next) > 1 {
		lines = append(lines, next...)
	}
	if len(lines) == 0 {
		heading = variationsElsewhere
		for _, node := range s.node.End().Line() {
			lines = append(lines, alternatives(node)...)
		}
	}
	if len(lines) == 0 {
		s.Console.Say(noVariation)
		return nil
	}
	s.Console.Say(heading)
	for i, first := range lines {
		s.Console.Say(s.numbered(i+1, s.firstMoves(first)))
	}
	s.offer(len(lines), func(i int) error {
		s.node = lines[i]
		return nil
	})
	return nil
}

// numbered returns a row of a list to choose from.
func (s *study) numbered(number int, row string) text.Message {
	return s.Console.Cut(text.Literal(fmt.Sprintf("%3d) %s", number, row)), s.Console.Width()-1)
}

// offer lets a number from 1 choose among the rows just listed, whose index it passes on.
func (s *study) offer(count int, choose func(index int) error) {
	s.Console.Say(s.Console.Paint(console.Faint, chooseLine))
	s.offered = func(number int) error {
		if number < 1 || number > count {
			return text.NotExpected.With(number, text.NumberRange.With(1, count))
		}
		return choose(number - 1)
	}
}
