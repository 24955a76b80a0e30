package review

import (
	"slices"

	"example.com/game/cmd/game/internal/chessui/board"
	"example.com/game/cmd/game/internal/chessui/phrase"
	"example.com/game/cmd/game/internal/chessui/tablecache"
	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/diagram"
	"example.com/game/pkg/chess/robot"
)

var (
	retryWord = play.Word{ID: "mistake", Spellings: []string{"erreur", "erreurs", "mistake", "mistakes"}}
	nextWord  = play.Word{ID: "next", Spellings: []string{"suivant", "next"}}
)

// RetryCommand returns the command that retries a mistake, for a screen whose run calls [Review.Retry].
func RetryCommand(run func() error) play.Command {
	return play.Command{Word: retryWord, Usage: retryUsage, Help: retryHelp, Run: func(console.Line) error { return run() }}
}

// Retry goes to the next mistake and lets the player look for a
// better move, at a prompt of its own. After the last it starts again. It returns
// the half-move last shown, or refuses with a [text.Message] if there is none.
func (r *Review) Retry() (ply int, err error) {
	if len(r.retries) == 0 {
		return 0, nothingToRetry
	}
	for more := true; more && err == nil; r.retried = (r.retried + 1) % len(r.retries) {
		ply = r.retries[r.retried]
		more, err = r.retry(ply)
	}
	return ply, err
}

// A retry is one mistake being tried again.
type retry struct {
	*Review
	before  *chess.Game
	verdict robot.Verdict
	judge   robot.Robot
	done    bool
	skipped bool // for the next mistake
}

func (r *Review) retry(ply int) (skipped bool, err error) {
	trial := &retry{Review: r, verdict: r.Verdicts[ply]}
	if trial.before, err = chess.Replay(r.Game.Positions()[0], r.Game.Moves()[:ply]); err != nil {
		return false, err
	}
	trial.judge.UseTables(tablecache.Tables(r.session.Console))
	trial.draw(ply)
	session := *r.session // with a help of its own
	session.SetGameHelp(retryWays)
	prompt := board.Prompt{Session: &session, Position: trial.verdict.Position, Notation: r.Notation, Play: trial.try}
	question := play.Question{
		Prompt: retryPrompt, Example: text.Literal(prompt.ExampleMove()), Commands: slices.Concat(trial.commands(), prompt.Queries(), prompt.Exports()),
		Read: func(line console.Line) error {
			if trial.done = line == ""; trial.done {
				return nil
			}
			return prompt.ReadMove(line)
		},
	}
	for !trial.done && err == nil {
		err = session.Ask(question)
	}
	return trial.skipped, err
}

func (r *retry) draw(ply int) {
	c, v := r.session.Console, r.verdict
	var lastMove chess.Move
	if ply > 0 {
		lastMove = r.Game.Moves()[ply-1]
	}
	c.Redraw()
	board.Show(c, diagram.Of(v.Position, lastMove, v.Position.Turn()))
	c.Say(board.Check(c, v.Position)...)
	c.Say(retryTitle.With(r.retried+1, len(r.retries), phrase.Camp(v.Position.Turn()), graded(v, r.Notation)), retryWays)
}

func (r *retry) commands() []play.Command {
	c, v := r.session.Console, r.verdict
	leaving := func(then func(), word play.Word) play.Command {
		return play.Command{Word: word, Answers: true, Run: func(console.Line) error {
			r.done = true
			then()
			return nil
		}}
	}
	return []play.Command{
		play.Show(func() { c.Say(Clue(v.Position, v.Best.Move().From)) }, play.ClueWord.Or(play.AdviceWord)).Described(ClueUsage, ClueHelp),
		leaving(func() { r.conclude() }, play.SolutionWord).Described(SolutionUsage, SolutionHelp),
		leaving(func() { r.skipped = true }, nextWord.Or(retryWord)).Described(retryUsage, skipHelp),
		leaving(func() {}, play.BackWord).Described(backUsage, backHelp),
	}
}

// try accepts any move that the review would have called good.
func (r *retry) try(m chess.Move) (err error) {
	v, c := r.verdict, r.session.Console
	switch m {
	case v.Best.Move():
		v.Grade = robot.Good
	case v.Played.Move():
		c.Say(playedInGame)
	default:
		if v, err = r.judge.Judge(r.session.Context, r.before, m, robot.Limits{}); err != nil {
			return err
		}
	}
	if r.done = v.Grade == robot.Good; r.done {
		r.conclude(c.Paint(console.Good, wellDone.With(v.Position.SAN(m, r.Notation))))
	} else {
		c.Say(Refutation(v, r.Notation), tryAgain)
	}
	return nil
}

// conclude tells the whole story, which stays in sight if the caller draws its own board.
func (r *retry) conclude(lines ...text.Message) {
	lines = append(lines, Verdict(r.verdict, r.Notation)...)
	if r.retried+1 < len(r.retries) {
		lines = append(lines, nextTip)
	}
	r.session.Console.Notify(text.Join("\n", lines...))
}
