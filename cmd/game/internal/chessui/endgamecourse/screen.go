package endgamecourse

import (
	"errors"
	"slices"

	"example.com/game/cmd/game/internal/chessui/board"
	"example.com/game/cmd/game/internal/chessui/endgameterms"
	"example.com/game/cmd/game/internal/chessui/phrase"
	"example.com/game/cmd/game/internal/chessui/tablecache"
	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/lessons"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/endgame"
	"example.com/game/pkg/chess/endgame/drill"
	"example.com/game/pkg/chess/tablebase"
)

// A screen is one exercise at the console.
type screen struct {
	*play.Session
	notation chess.Notation
	heading  text.Message
	method   []text.Message
	canSwap  bool

	exercise       *drill.Exercise
	refused, helps int
	cluesHere      int // asked for in the current position
	refusedHere    int
	methodTold     bool // where output only scrolls, it is told once a lesson
	opened         bool
}

func newScreen(s *play.Session, heading text.Message) *screen {
	return &screen{Session: s, heading: heading, notation: phrase.Notation(s.Config.Chess.Notation)}
}

// play returns once the exercise is over, with its closing words on the screen.
func (v *screen) play(pos chess.Position, side chess.Color, goal drill.Goal) error {
	for {
		if err := v.attempt(pos, side, goal); !errors.Is(err, errRestart) {
			return err
		}
		v.cluesHere, v.refusedHere = 0, 0
	}
}

var errRestart = errors.New("start the exercise again")

func (v *screen) attempt(pos chess.Position, side chess.Color, goal drill.Goal) (err error) {
	if v.exercise, err = drill.New(v.Context, tablecache.Tables(v.Console), pos, side, goal); err != nil {
		return err
	}
	v.SetHelp(slices.Concat(v.method, []text.Message{rules}, board.Legend(v.Console))...)
	if err := v.showTurn(v.lastReply()...); err != nil {
		return err
	}
	for v.exercise.State() == drill.Playing {
		prompt := board.Prompt{Session: v.Session, Position: v.exercise.Position(), Notation: v.notation, Play: v.try, Mark: v.mark}
		err := v.Ask(play.Question{
			Prompt: movePrompt.With(phrase.Player(side)), Example: text.Literal(prompt.ExampleMove()), Read: prompt.ReadMove,
			Commands: slices.Concat(v.commands(), prompt.Queries(), prompt.Exports()),
		})
		if err != nil {
			return err
		}
	}
	return nil
}

func (v *screen) commands() []play.Command {
	commands := []play.Command{
		{Word: play.ClueWord.Or(play.AdviceWord), Usage: clueUsage, Help: clueHelp, Run: v.clue},
		{Word: play.SolutionWord, Usage: solutionUsage, Help: solutionHelp, Answers: true, Run: v.solution},
		play.Show(v.showBoard, play.BoardWord).Described(boardUsage, boardHelp),
		{Word: lessons.RestartWord, Usage: restartUsage, Help: restartHelp, Run: func(console.Line) error { return errRestart }},
		lessons.BackCommand(),
	}
	if v.canSwap {
		commands = append(commands, play.Command{Word: swapWord, Usage: swapUsage, Help: swapHelp, Run: func(console.Line) error { return errSwapSides }})
	}
	return commands
}

// try plays a legal move, or says why not.
func (v *screen) try(m chess.Move) error {
	pos := v.exercise.Position()
	v.Console.Progress(thinking)
	f, err := v.exercise.Play(v.Context, m)
	switch {
	case err != nil:
		return err
	case !f.Refused:
		return v.advance(v.comment(pos, m, f))
	case v.exercise.State() != drill.Playing:
		return v.showTurn()
	}
	v.refused++
	v.refusedHere++
	why := endgameterms.Sentence(pos, m, f.Reason, v.notation)
	if f.TooSlow {
		why = tooSlow.With(pos.SAN(m, v.notation), f.Lost)
	}
	next, err := v.afterRefusal(f)
	if err == nil {
		v.mark(marked(f.Reason), v.Console.Paint(console.Bad, no.With(why)), next)
	}
	return err
}

// afterRefusal says what to try next. Where a mistake has no term to learn from, it
// gives the idea of the right move.
func (v *screen) afterRefusal(f drill.Feedback) (text.Message, error) {
	if f.TooSlow || f.Reason.Term == endgame.SpoilsResult {
		if m, r, err := v.exercise.Hint(v.Context); err != nil || r.Term != endgame.NoTerm {
			return ideaClue.With(endgameterms.Clause(v.exercise.Position(), m, r, v.notation)), err
		}
	}
	if v.refusedHere > 1 {
		return tryClue, nil
	}
	return tryAgain, nil
}

// comment says what an accepted move achieves, and what it costs if it is not the best.
func (v *screen) comment(pos chess.Position, m chess.Move, f drill.Feedback) text.Message {
	san, explained := pos.SAN(m, v.notation), f.Reason.Term != endgame.NoTerm
	said := endgameterms.Sentence(pos, m, f.Reason, v.notation)
	switch goal := v.exercise.Goal(); {
	case goal == drill.Resist && f.Lost > 0:
		return hastens.With(san, f.Lost)
	case goal == drill.Resist:
		return resists.With(san)
	case f.Lost > 0 && v.justLost() != chess.NoRole:
		return v.Console.Paint(console.Bad, givesAway.With(san, phrase.The(v.justLost()), f.Lost))
	case f.Lost > 0 && explained:
		return quickerExists.With(said, f.Lost)
	case f.Lost > 0:
		return stillWins.With(san, f.Lost)
	case explained:
		return v.Console.Paint(console.Good, yes.With(said))
	case goal == drill.Hold:
		return holds.With(san)
	}
	return keepsWin.With(san)
}

// justLost returns the piece that the reply has taken, if any.
func (v *screen) justLost() chess.Role {
	game, err := chess.Replay(v.exercise.Start(), v.exercise.Moves())
	last := len(v.exercise.Moves()) - 1
	if err != nil || v.exercise.Position().Turn() != v.exercise.Side() {
		return chess.NoRole
	}
	return game.Positions()[last].Captured(v.exercise.Moves()[last]).Role
}

// advance shows the position after a move and its answer.
func (v *screen) advance(comment text.Message) error {
	v.cluesHere, v.refusedHere = 0, 0
	return v.showTurn(append([]text.Message{comment}, v.lastReply()...)...)
}

// clue gives the idea of the best move, then its piece, then the move.
func (v *screen) clue(console.Line) error {
	v.Console.Progress(thinking)
	m, r, err := v.exercise.Hint(v.Context)
	if err != nil {
		return err
	}
	pos := v.exercise.Position()
	if v.cluesHere++; v.cluesHere == 1 {
		v.helps++
	}
	switch v.cluesHere {
	case 1:
		v.mark(marked(r), ideaClue.With(v.idea(pos, m, r)))
	case 2:
		v.mark([]chess.Square{m.From}, pieceClue.With(phrase.The(pos.PieceAt(m.From).Role), m.From))
	default:
		v.mark([]chess.Square{m.From, m.To}, moveClue.With(pos.SAN(m, v.notation)))
	}
	return nil
}

// solution plays the best move for the player.
func (v *screen) solution(console.Line) error {
	pos := v.exercise.Position()
	v.Console.Progress(thinking)
	m, r, err := v.exercise.Hint(v.Context)
	if err == nil {
		_, err = v.exercise.Play(v.Context, m)
	}
	if err != nil {
		return err
	}
	if v.cluesHere == 0 {
		v.helps++
	}
	return v.advance(solutionLine.With(pos.SAN(m, v.notation), v.idea(pos, m, r)))
}

// idea says what the best move does: in the ending's terms if it has one, and
// otherwise by what can be seen and what it is worth.
func (v *screen) idea(pos chess.Position, m chess.Move, r endgame.Reason) text.Message {
	if r.Term != endgame.NoTerm {
		return endgameterms.Clause(pos, m, r, v.notation)
	}
	worth := leadsToMate
	switch goal := v.exercise.Goal(); {
	case goal == drill.Resist:
		worth = delaysMate
	case goal == drill.Hold:
		worth = keepsDraw
	case !tablebase.Covers(pos):
		worth = staysWinning
	}
	switch after, _ := pos.Play(m); {
	case after.InCheck():
		return checksAnd.With(worth)
	case pos.InCheck():
		return escapesAnd.With(worth)
	}
	return quietAnd.With(worth)
}

// marked returns the squares to show for a reason. The area that a move leaves to a
// king is not yet on the board.
func marked(r endgame.Reason) []chess.Square {
	if r.Term == endgame.Confines || r.Term == endgame.DrivesBack {
		return nil
	}
	return r.Squares
}
