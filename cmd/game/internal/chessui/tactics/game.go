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
	themeEvent    store.Kind = "theme" // what followed TA, for the puzzles to come
	moveEvent     store.Kind = "move"  // right or wrong
	goodMoveEvent store.Kind = "sound" // a move that is not the solution, but that the robot found good
	clueEvent     store.Kind = "clue"
)

// A game is one puzzle.
type game struct {
	active       *play.ActiveGame
	notation     chess.Notation
	puzzle       puzzle.Puzzle
	alternatives []chess.Move // other first moves that the puzzle's file accepts

	// What the events have made.
	attempt *puzzle.Attempt
	tries   int
	// earlier is how the attempt had gone when an alternative replaced it.
	earlier puzzle.Outcome

	// What lasts only as long as the screen.
	before, after puzzle.Progress // the player's
	news          []text.Message  // to be said under the next board
	drawn         bool            // the board on screen is the current one
	blunder       *robot.Verdict  // the one that the puzzle was made from, if it is known
	judge         robot.Robot
}

func (g *game) Apply(event store.Event) error {
	if g.attempt.Over() {
		return play.ErrUnknownEvent
	}
	switch event.Kind {
	case themeEvent:
		g.active.Argument = console.Line(event.Value)
	case clueEvent:
		g.attempt.Clue()
	case play.ResignEvent:
		g.attempt.GiveUp()
	case moveEvent:
		return g.applyMove(event.Value, (*puzzle.Attempt).Play)
	case goodMoveEvent:
		return g.applyMove(event.Value, (*puzzle.Attempt).PlaySound)
	default:
		return play.ErrUnknownEvent
	}
	return nil
}

func (g *game) applyMove(uci string, try func(*puzzle.Attempt, chess.Move) (bool, error)) error {
	m, err := chess.ParseUCI(uci)
	if err != nil {
		return err
	}
	attempt := g.attempt
	if g.isAlternative(m) {
		attempt = puzzle.Puzzle{Position: g.puzzle.Position, Moves: []chess.Move{m}}.Start()
	}
	if _, err := try(attempt, m); err != nil {
		return err
	}
	g.earlier, g.attempt = g.outcome(), attempt
	g.tries++
	return nil
}

func (g *game) isAlternative(m chess.Move) bool {
	return len(g.attempt.Played()) == 0 && slices.Contains(g.alternatives, m)
}

func (g *game) isRight(m chess.Move) bool { return g.attempt.Right(m) || g.isAlternative(m) }

func (g *game) outcome() puzzle.Outcome { return max(g.earlier, g.attempt.Outcome()) }

func (g *game) Open() {
	var err error
	g.before, err = review.Training.Get(g.active.Store, g.active.Player())
	g.active.StoreFailed(err)
	if g.puzzle.Own() {
		blunders, err := review.Blunders.Get(g.active.Store, g.active.Player())
		g.active.StoreFailed(err)
		if v, ok := blunders.Find(g.puzzle); ok {
			g.blunder = &v
		}
	}
	if g.active.Console.Plain {
		g.active.Console.Say(g.heading())
		g.showBoard()
	}
}

func (g *game) Turn() error {
	c, pos := g.active.Console, g.attempt.Position()
	prompt := board.Prompt{Session: g.active.Session, Position: pos, Notation: g.notation, Play: g.try}
	example := text.Literal(g.example(prompt))
	if !g.drawn {
		g.draw()
		c.Say(board.Check(c, pos)...)
		c.Say(g.task()...)
		if len(g.before.Seen) == 0 && g.tries == 0 {
			c.Say(firstTip.With(example))
		}
	}
	return g.active.Ask(play.Question{
		Prompt: movePrompt.With(phrase.Player(pos.Turn())), Example: example, Read: prompt.ReadMove,
		Commands: slices.Concat(g.commands(), prompt.Queries(), prompt.Exports()),
	})
}

// example returns a legal move that does not give the solution away.
func (g *game) example(prompt board.Prompt) chess.Move {
	wrong := slices.DeleteFunc(prompt.Position.LegalMoves(), g.isRight)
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
			Answers: true, Run: g.active.ResignCommand().Run,
		},
		play.Show(g.showBoard, play.BoardWord).Described(boardUsage, boardHelp),
	}
}

func (g *game) clue(console.Line) error {
	if err := cmp.Or(g.active.Record(store.Event{Kind: play.AdviceEvent}), g.active.Record(store.Event{Kind: clueEvent})); err != nil {
		return err
	}
	g.active.Console.Say(review.Clue(g.attempt.Position(), g.attempt.Clue()))
	return nil
}

// try plays a legal move: the defence answers a right one, and a wrong one is refuted.
func (g *game) try(m chess.Move) (err error) {
	c, pos, found := g.active.Console, g.attempt.Position(), len(g.attempt.Played())
	event := store.Event{Kind: moveEvent, Value: m.String()}
	var verdict robot.Verdict
	if g.blunder != nil && m == g.blunder.Played.Move() {
		verdict = *g.blunder
	} else if !g.isRight(m) {
		if verdict, err = g.judge.Judge(g.active.Context, chess.NewGameFrom(pos), m, robot.Limits{}); err != nil {
			return err
		}
		if verdict.Grade == robot.Good {
			event.Kind = goodMoveEvent
		}
	}
	if err := g.active.Record(event); err != nil {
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
	result := store.Result{Outcome: store.Won, Attempts: g.tries, Score: progress.Finish(g.puzzle, g.outcome(), g.active.Now())}
	if g.outcome() == puzzle.Missed {
		result.Outcome = store.Lost
	}
	return result, true
}

// Finish reads the progress again, for another window may have changed it.
func (g *game) Finish(ending *store.Ending) {
	progress, err := review.Training.Get(g.active.Store, g.active.Player())
	g.active.StoreFailed(err)
	g.before = progress
	progress.Finish(g.puzzle, g.outcome(), g.active.Now())
	g.after = progress
	ending.Progress = append(ending.Progress, review.Training.Update(g.active.Player(), progress))
}
