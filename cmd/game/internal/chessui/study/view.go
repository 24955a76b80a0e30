package study

import (
	"slices"
	"strings"

	"example.com/game/cmd/game/internal/chessui/board"
	"example.com/game/cmd/game/internal/chessui/phrase"
	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/diagram"
	"example.com/game/pkg/chess/opening"
	"example.com/game/pkg/chess/pgn"
	"example.com/game/pkg/chess/tree"
)

// draw shows the study. The comment gets the rows that the rest leaves.
func (s *study) draw() {
	c := s.Console
	top, move := s.topRows(), s.wrapped(slices.Concat(s.moveLines(), s.drawings())...)
	bottom := s.wrapped(slices.Concat(s.choices(), s.news, s.tip())...)
	free := max(1, c.Height()-len(top)-len(move)-len(bottom)-1)
	s.offered = nil
	c.Redraw()
	c.Verbatim(slices.Concat(top, move, s.commentRows(free), bottom)...)
	if !s.introduced && s.isBlank() {
		s.offerOwnGames(free)
	}
	s.news, s.introduced = nil, true
}

func (s *study) sayNews() {
	s.Console.Say(s.news...)
	s.news = nil
}

func (s *study) wrapped(messages ...text.Message) (rows []text.Message) {
	for _, message := range messages {
		rows = append(rows, s.Console.Wrap(message, s.Console.Width())...)
	}
	return rows
}

func (s *study) diagram() diagram.Diagram {
	if s.draft != nil {
		return diagram.Diagram{Board: *s.draft, Bottom: s.Bottom}
	}
	d := diagram.Of(s.node.Position(), s.node.Move(), s.Bottom)
	for _, mark := range s.node.Marks() {
		d.Marked = append(d.Marked, mark.Square)
	}
	return d
}

// drawings lists what an annotator drew on the board, on two rows at most.
func (s *study) drawings() []text.Message {
	if s.draft != nil {
		return nil
	}
	lines := phrase.Drawings(s.node)
	for i, line := range lines {
		lines[i] = console.Pick(s.Console, s.Console.Cut(line, s.Console.Width()-1), line, line)
	}
	return lines
}

func (s *study) commentRows(most int) []text.Message {
	if s.draft != nil {
		return nil
	}
	return s.wrapped(phrase.Comment(s.Console, commentOn(s.node), most, moreComment)...)
}

// topRows returns the title, the players and the board, with the score sheet beside
// it if it fits. A screen reader hears the players once, and no board.
func (s *study) topRows() []text.Message {
	c := s.Console
	heading := text.Join(" · ", append([]text.Message{c.Paint(console.Bold, title)}, s.source()...)...)
	if c.Plain {
		return s.wrapped(s.spokenIntroduction(heading)...)
	}
	rows, under := board.Rows(c, s.diagram()), s.wrapped(s.openingName()...)
	const gap, narrowest = 3, 20
	if width := c.Width() - c.Columns(rows[1]) - gap - 1; console.Pick(c, width >= narrowest, false, false) {
		rows, under = c.Beside(rows, s.panel(len(rows), width), gap), make([]text.Message, 1)
	} else {
		heading = text.Join(" · ", append([]text.Message{heading}, s.about()...)...)
	}
	cut := func(row text.Message) []text.Message { return []text.Message{c.Cut(row, c.Width()-1)} }
	return slices.Concat(cut(heading), cut(s.playerLine(s.Bottom.Other())), rows, cut(s.playerLine(s.Bottom)), under)
}

func (s *study) spokenIntroduction(heading text.Message) []text.Message {
	if s.introduced {
		return nil
	}
	lines := append([]text.Message{heading}, s.about()...)
	if s.namesPlayers() {
		lines = append(lines, s.playerLine(chess.White), s.playerLine(chess.Black))
	}
	if pos := s.node.Position(); pos != chess.StartingPosition() && s.draft == nil {
		lines = append(lines, board.Pieces(pos)...)
	}
	return lines
}

func (s *study) showBoard() { board.Show(s.Console, s.diagram()) }

func (s *study) flip(console.Line) error {
	s.Bottom = s.Bottom.Other()
	s.tell(board.SeenFrom(s.Bottom))
	return nil
}

// moveLines says the move that led here, and what it did.
func (s *study) moveLines() []text.Message {
	c, node, pos := s.Console, s.node, s.node.Position()
	if s.draft != nil {
		return []text.Message{beingSetUp.With(phrase.Side(s.draft.SideToMove())), s.whyInvalid()}
	}
	line := startLine.With(phrase.Side(pos.Turn()))
	if node.Parent() != nil {
		line = moveLine.With(c.Paint(console.Bold, text.Literal(s.label(node))), phrase.Move(node.Parent().Position(), node.Move()))
	}
	if !node.OnMainLine() {
		line = text.Join(" · ", c.Paint(console.Accent, inVariation), line)
	}
	if score := evaluation(node); score != "" {
		line = text.Join(" ", line, text.Literal("("+score+")"))
	}
	if len(pos.LegalMoves()) == 0 {
		return []text.Message{line, phrase.Ending(chess.NewGameFrom(pos))}
	}
	return append([]text.Message{line}, board.Check(c, pos)...)
}

// evaluation returns the score that an annotator left on a move, as players write it.
func evaluation(node *tree.Node) string {
	score, _, _ := strings.Cut(node.Command("eval"), ",") // some add the depth
	if score != "" && '0' <= score[0] && score[0] <= '9' {
		return "+" + score
	}
	return score
}

func commentOn(node *tree.Node) string {
	return strings.TrimSpace((&tree.Node{Comment: node.Before}).Text() + " " + node.Text())
}

// choices says where the player can go from here.
func (s *study) choices() (lines []text.Message) {
	node, next := s.node, s.node.Children()
	// A screen reader has no board to show the opening by, so it hears each new name.
	if named, found := opening.At(node.Position()); found && s.Console.Plain && s.draft == nil {
		lines = append(lines, phrase.Opening(named))
	}
	if others := alternatives(node); len(others) > 0 {
		lines = append(lines, insteadLine.With(s.labels(others)))
	}
	switch {
	case len(next) > 1:
		return append(lines, forkLine.With(s.label(next[0]), s.labels(next[1:]), len(next)-1))
	case len(next) == 1:
		return append(lines, nextLine.With(s.label(next[0])))
	case node.OnMainLine() && s.tree.Result != pgn.Unfinished:
		return append(lines, endOfGame.With(s.tree.Result))
	}
	return lines
}

// tip tells how to move about, at the first game that has moves.
func (s *study) tip() []text.Message {
	if s.tipped || s.tree.Root().Next() == nil {
		return nil
	}
	s.tipped = true
	return []text.Message{s.Console.Paint(console.Faint, console.Pick(s.Console, arrowsTip, wordsTip, wordsTip))}
}

// isBlank reports whether the study is that of no game at all.
func (s *study) isBlank() bool {
	root := s.tree.Root()
	return root.Next() == nil && root.Position() == chess.StartingPosition() && s.draft == nil && s.Origin.Path == ""
}
