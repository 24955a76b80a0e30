package lock

import (
	"slices"
	"strings"

	"example.com/game/cmd/game/internal/chessui/board"
	"example.com/game/cmd/game/internal/chessui/phrase"
	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/store"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/diagram"
	"example.com/game/pkg/chess/mate"
	"example.com/game/pkg/escape"
)

// moveEvent holds the team's move, then the defence if there is one, in UCI notation.
const moveEvent store.Kind = "move"

type screen struct {
	*play.ActiveGame
	puzzle  puzzle
	attempt *mate.Attempt
	failed  [][]chess.Move // the line of each attempt that did not mate
	clue    text.Message   // the one given in this position
}

func (s *screen) Apply(event store.Event) error {
	first, second, _ := strings.Cut(event.Value, " ")
	move, err := chess.ParseUCI(first)
	if event.Kind != moveEvent || err != nil {
		return play.ErrUnknownEvent
	}
	reply, _ := chess.ParseUCI(second) // Play refuses the zero Move where a reply is due
	if err := s.attempt.Play(move, reply); err != nil {
		return err
	}
	if s.clue = (text.Message{}); s.attempt.Over() && !s.attempt.Solved() {
		s.failed = append(s.failed, s.attempt.Line())
		s.attempt = mate.NewAttempt(s.puzzle.position, s.puzzle.moves)
	}
	return nil
}

func (s *screen) State() escape.LockState {
	switch {
	case s.attempt.Solved():
		return escape.Open
	case len(s.failed) >= s.puzzle.attempts:
		return escape.OutOfAttempts
	}
	return escape.Closed
}

func (s *screen) notation() chess.Notation { return phrase.Notation(s.Config.Chess.Notation) }

func (s *screen) Rules() []text.Message {
	return append([]text.Message{goal.With(phrase.Camp(s.puzzle.position.Turn()), s.puzzle.moves)}, board.Legend(s.Console)...)
}

func (s *screen) Draw(int) {
	var last chess.Move
	if line := s.attempt.Line(); len(line) > 0 {
		last = line[len(line)-1]
	}
	notes := []text.Message{s.lastAnswer(), s.clue}
	board.ShowBeside(s.Console, diagram.Of(s.attempt.Position(), last, s.puzzle.position.Turn()),
		slices.DeleteFunc(notes, text.Message.IsZero)...)
}

// lastAnswer tells the attempt under way, or else the last one that failed.
func (s *screen) lastAnswer() text.Message {
	written := func(line []chess.Move) string { return phrase.Numbered(s.puzzle.position, line, s.notation()) }
	switch line := s.attempt.Line(); {
	case s.attempt.Solved():
		return mated.With(written(line))
	case len(line) > 0:
		return goOn.With(written(line), s.attempt.Left())
	case len(s.failed) > 0:
		return notMate.With(written(s.failed[len(s.failed)-1]))
	}
	return text.Message{}
}

func (s *screen) SayAnswer() {
	if s.State() == escape.Closed && !s.Console.Plain {
		s.Draw(0)
	} else if answer := s.lastAnswer(); !answer.IsZero() {
		s.Console.Say(answer)
	}
}

func (s *screen) Ask(commands ...play.Command) error {
	prompt := board.Prompt{Session: s.Session, Position: s.attempt.Position(), Notation: s.notation(), Play: s.play}
	clue := play.Command{Word: play.ClueWord, Usage: clueUsage, Help: clueHelp, Run: s.giveClue}
	return s.ActiveGame.Ask(play.Question{
		// An example taken from the position could be the solution.
		Prompt: movePrompt.With(len(s.failed)+1, s.puzzle.attempts), Example: text.Literal("e2e4"), Read: prompt.ReadMove,
		Commands: slices.Concat([]play.Command{clue}, prompt.Queries(), commands),
	})
}

func (s *screen) play(move chess.Move) error {
	reply, err := s.attempt.Reply(s.Context, move)
	if err != nil {
		return err
	}
	value := move.String()
	if reply != (chess.Move{}) {
		value += " " + reply.String()
	}
	return s.Record(store.Event{Kind: moveEvent, Value: value})
}

// giveClue names the piece to move. Asked again in the same position, it costs nothing.
func (s *screen) giveClue(console.Line) error {
	if s.clue.IsZero() {
		pos := s.attempt.Position()
		line, err := mate.Find(s.Context, pos, s.attempt.Left())
		if err == nil {
			err = s.Record(store.Event{Kind: play.AdviceEvent})
		}
		if err != nil {
			return err
		}
		if s.clue = tooLate; line != nil {
			s.clue = pieceToMove.With(phrase.The(pos.PieceAt(line[0].From).Role), line[0].From)
		}
	}
	s.Console.Say(s.clue)
	return nil
}
