// Package drill holds the two exercises that Étude sets on a game: recalling a
// repertoire, and guessing the moves that were played.
package drill

import (
	"errors"
	"slices"

	"example.com/game/cmd/game/internal/chessui/board"
	"example.com/game/cmd/game/internal/chessui/phrase"
	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/diagram"
	"example.com/game/pkg/chess/opening"
)

// errStop ends an exercise before its last question.
var errStop = errors.New("the exercise was stopped")

// stopWord has the spellings that a player may try to get back to the study.
var stopWord = play.BackWord.Or(play.ResignWord).Or(play.Word{Spellings: []string{"stop", "fin", "end"}})

// screen is what the two exercises share: a board at which one side is asked for a move.
type screen struct {
	*play.Session
	side     chess.Color
	notation chess.Notation
	news     []text.Message // to be said under the next board
}

func newScreen(session *play.Session, side chess.Color, notation chess.Notation, rules ...text.Message) screen {
	own := *session // with a help of its own
	own.SetGameHelp(append(board.Legend(own.Console), rules...)...)
	return screen{Session: &own, side: side, notation: notation}
}

func (s *screen) tell(news ...text.Message) { s.news = append(s.news, news...) }

// leave returns what is still to be said under the study's board, then a summary.
// Where nothing is erased, the answer to the last move comes first.
func (s *screen) leave(summary ...text.Message) []text.Message {
	if s.Console.Redraws() {
		return append(s.news, summary...)
	}
	s.Console.Say(s.news...)
	return summary
}

// tellComment adds an annotator's comment to the news, within a few rows.
func (s *screen) tellComment(comment string) {
	const most = 3
	s.tell(phrase.Comment(s.Console, comment, most, text.Literal("…"))...)
}

// draw shows the end of a game, then the news. A screen reader has no board.
func (s *screen) draw(title text.Message, game *chess.Game, marked ...chess.Square) {
	c, pos := s.Console, game.Position()
	c.Redraw()
	if !c.Plain {
		var last chess.Move
		if moves := game.Moves(); len(moves) > 0 {
			last = moves[len(moves)-1]
		}
		var beside []text.Message
		if named, found := opening.Of(game); found {
			beside = append(beside, phrase.Opening(named))
		}
		if last != (chess.Move{}) {
			const shown = 24
			beside = append(beside, text.Literal(s.lastMoves(game, shown)))
		}
		d := diagram.Of(pos, last, s.side)
		d.Marked = marked
		c.Say(c.Cut(c.Paint(console.Bold, title), c.Width()-1))
		board.ShowBeside(c, d, beside...)
	}
	c.Say(append(s.news, board.Check(c, pos)...)...)
	s.news = nil
}

// lastMoves writes some half-moves from the end of a game.
func (s *screen) lastMoves(game *chess.Game, count int) string {
	first := max(0, len(game.Moves())-count)
	return phrase.Numbered(game.Positions()[first], game.Moves()[first:], s.notation)
}

func (s *screen) label(pos chess.Position, m chess.Move) string {
	return phrase.Numbered(pos, []chess.Move{m}, s.notation)
}

// announce says the last half-moves of a game, which the player did not type.
func (s *screen) announce(game *chess.Game, count int) {
	switch last := len(game.Moves()) - 1; {
	case count == 1:
		s.tell(phrase.Announcement(game.Positions()[last], game.Moves()[last], s.notation))
	case count > 1:
		s.tell(lineGoesOn.With(s.lastMoves(game, count)))
	}
}

// introduce says how a position was reached, when it does not follow from the last.
func (s *screen) introduce(heading text.Message, game *chess.Game) {
	count := len(game.Moves())
	if count > 0 {
		// Those who see the board have the moves beside it.
		const shown = 4
		if !s.Console.Plain {
			count = min(count, shown)
		}
		s.tell(heading.With(s.lastMoves(game, count)))
	} else {
		s.tell(fromTheStart)
	}
	if s.Console.Plain && game.Positions()[0] != chess.StartingPosition() {
		s.tell(board.Pieces(game.Position())...)
	}
}

// askMove returns the player's move, or the zero Move if they give up on it.
func (s *screen) askMove(game *chess.Game) (move chess.Move, err error) {
	prompt := s.prompt(game, func(m chess.Move) error {
		move = m
		return nil
	})
	err = s.ask(game, prompt, prompt.ReadMove)
	return move, err
}

func (s *screen) prompt(game *chess.Game, take func(chess.Move) error) board.Prompt {
	return board.Prompt{Session: s.Session, Position: game.Position(), Notation: s.notation, Play: take}
}

func (s *screen) ask(game *chess.Game, prompt board.Prompt, read func(console.Line) error) error {
	c := s.Console
	showBoard := func() { board.Show(c, diagram.Of(game.Position(), chess.Move{}, s.side)) }
	showMoves := func() {
		if len(game.Moves()) == 0 {
			c.Say(board.NoHistory)
			return
		}
		c.Say(text.Literal(s.lastMoves(game, len(game.Moves()))))
	}
	commands := []play.Command{
		{Word: play.SolutionWord, Answers: true, Usage: solutionUsage, Help: solutionHelp, Run: func(console.Line) error { return nil }},
		{Word: stopWord, Usage: stopUsage, Help: stopHelp, Run: func(console.Line) error { return errStop }},
		play.Show(showBoard, play.BoardWord).Described(boardUsage, boardHelp),
		play.Show(showMoves, play.HistoryWord),
	}
	return s.Ask(play.Question{
		Prompt: movePrompt.With(phrase.Player(s.side)), Example: text.Literal(prompt.ExampleMove()),
		Read: read, Commands: slices.Concat(commands, prompt.Queries(), prompt.Exports()),
	})
}
