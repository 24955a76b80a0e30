package tactics

import (
	"cmp"
	"slices"

	"example.com/game/cmd/game/internal/chessui/board"
	"example.com/game/cmd/game/internal/chessui/phrase"
	"example.com/game/cmd/game/internal/chessui/review"
	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/store"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/puzzle"
	"example.com/game/pkg/chess/robot"
)

const (
	themeEvent store.Kind = "theme" // of the puzzles to come
	moveEvent  store.Kind = "move"  // right or wrong
	soundEvent store.Kind = "sound" // a move that is not the solution, but that the robot found good
	clueEvent  store.Kind = "clue"
)

// A game is one puzzle.
type game struct {
	t        *play.ActiveGame
	notation chess.Notation
	puzzle   puzzle.Puzzle

	// What the events have made.
	attempt *puzzle.Attempt
	tries   int

	// What lasts only as long as the screen.
	before, after puzzle.Progress // the player's
	news          []text.Message  // to be said under the next board
	drawn         bool            // the board on screen is the current one
	judge         robot.Robot
}

func (g *game) Apply(event store.Event) error {
	if g.attempt.Over() {
		return play.ErrUnknownEvent
	}
	switch event.Kind {
	case themeEvent:
		g.t.Argument = console.Line(event.Value)
	case clueEvent:
		g.attempt.Clue()
	case play.ResignEvent:
		g.attempt.GiveUp()
	case moveEvent:
		return g.applyMove(event.Value, g.attempt.Play)
	case soundEvent:
		return g.applyMove(event.Value, g.attempt.PlaySound)
	default:
		return play.ErrUnknownEvent
	}
	return nil
}

func (g *game) applyMove(uci string, try func(chess.Move) (bool, error)) error {
	m, err := chess.ParseUCI(uci)
	if err == nil {
		_, err = try(m)
	}
	if err == nil {
		g.tries++
	}
	return err
}

func (g *game) Open() {
	var err error
	g.before, err = review.Training.Get(g.t.Store, g.t.Player())
	g.t.StoreFailed(err)
	if g.t.Console.Plain {
		g.t.Console.Say(g.heading())
		g.showBoard()
	}
}

func (g *game) Turn() error {
	c, pos := g.t.Console, g.attempt.Position()
	prompt := board.Prompt{Session: g.t.Session, Position: pos, Notation: g.notation, Play: g.try}
	example := text.Literal(g.example(prompt))
	if !g.drawn {
		g.draw()
		c.Say(board.Check(c, pos)...)
		c.Say(g.goal())
		if len(g.before.Seen) == 0 && g.tries == 0 {
			c.Say(firstTip.With(example))
		}
	}
	return g.t.Ask(play.Question{
		Prompt: movePrompt.With(phrase.Player(pos.Turn())), Example: example, Read: prompt.ReadMove,
		Commands: slices.Concat(g.commands(), prompt.Queries(), prompt.Exports()),
	})
}

// example returns a legal move that does not give the solution away.
func (g *game) example(prompt board.Prompt) chess.Move {
	wrong := slices.DeleteFunc(prompt.Position.LegalMoves(), g.attempt.Right)
	if len(wrong) == 0 {
		return prompt.ExampleMove()
	}
	return wrong[0]
}

func (g *game) commands() []play.Command {
	return []play.Command{
		{Word: play.ClueWord.Or(play.AdviceWord), Usage: review.ClueUsage, Help: review.ClueHelp, Run: g.clue},
		{
			Word: play.SolutionWord.Or(play.ResignWord), Usage: review.SolutionUsage, Help: review.SolutionHelp,
			Answers: true, Run: g.t.ResignCommand().Run,
		},
		play.Show(g.showBoard, play.BoardWord).Described(boardUsage, boardHelp),
	}
}

func (g *game) clue(console.Line) error {
	if err := cmp.Or(g.t.Record(store.Event{Kind: play.AdviceEvent}), g.t.Record(store.Event{Kind: clueEvent})); err != nil {
		return err
	}
	g.t.Console.Say(review.Clue(g.attempt.Position(), g.attempt.Clue()))
	return nil
}

// try plays a legal move: the defence answers a right one, and a wrong one is refuted.
func (g *game) try(m chess.Move) (err error) {
	c, pos, found := g.t.Console, g.attempt.Position(), len(g.attempt.Played())
	event := store.Event{Kind: moveEvent, Value: m.String()}
	var verdict robot.Verdict
	if !g.attempt.Right(m) {
		if verdict, err = g.judge.Judge(g.t.Context, chess.NewGameFrom(pos), m, robot.Limits{}); err != nil {
			return err
		}
		if verdict.Grade == robot.Good {
			event.Kind = soundEvent
		}
	}
	if err := g.t.Record(event); err != nil {
		return err
	}
	played := g.attempt.Played()[found:]
	if len(played) == 0 {
		c.Say(c.Paint(console.Bad, review.Refutation(verdict, g.notation)), tryAgain)
		return nil
	}
	g.news, g.drawn = []text.Message{c.Paint(console.Good, rightMove.With(pos.SAN(m, g.notation)))}, false
	if len(played) > 1 {
		pos, _ = pos.Play(m)
		g.news = append(g.news, phrase.Announcement(pos, played[1], g.notation))
	}
	return nil
}

func (g *game) Result() (store.Result, bool) {
	if !g.attempt.Over() {
		return store.Result{}, false
	}
	progress := g.before
	result := store.Result{Outcome: store.Won, Attempts: g.tries, Score: progress.Finish(g.puzzle, g.attempt.Outcome(), g.t.Now())}
	if g.attempt.Outcome() == puzzle.Missed {
		result.Outcome = store.Lost
	}
	return result, true
}

// Finish reads the progress again, for another window may have changed it.
func (g *game) Finish(ending *store.Ending) {
	progress, err := review.Training.Get(g.t.Store, g.t.Player())
	g.t.StoreFailed(err)
	g.before = progress
	progress.Finish(g.puzzle, g.attempt.Outcome(), g.t.Now())
	g.after = progress
	ending.Progress = append(ending.Progress, review.Training.Update(g.t.Player(), progress))
}
