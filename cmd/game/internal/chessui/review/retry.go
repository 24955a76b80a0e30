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
	"example.com/game/pkg/chess/robot"
)

var (
	retryWord = play.Word{ID: "mistake", Spellings: []string{"erreur", "erreurs", "mistake", "mistakes"}}
	nextWord  = play.Word{ID: "next", Spellings: []string{"suivant", "next"}}
)

// RetryCommand is "erreur", for a screen whose run calls [Review.Retry].
func RetryCommand(run func() error) play.Command {
	return play.Command{Word: retryWord, Usage: retryUsage, Help: retryHelp, Run: func(console.Line) error { return run() }}
}

// Retry is "erreur": it goes to the next mistake and lets the player look for a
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
	t := &retry{Review: r, verdict: r.Verdicts[ply]}
	if t.before, err = chess.Replay(r.Game.Positions()[0], r.Game.Moves()[:ply]); err != nil {
		return false, err
	}
	t.judge.UseTables(tablecache.Tables(r.session.Console))
	t.draw(ply)
	session := *r.session // with a help of its own
	session.SetGameHelp(retryWays)
	prompt := board.Prompt{Session: &session, Position: t.verdict.Position, Notation: r.Notation, Play: t.try}
	question := play.Question{
		Prompt: retryPrompt, Example: text.Literal(prompt.ExampleMove()), Commands: slices.Concat(t.commands(), prompt.Queries(), prompt.Exports()),
		Read: func(line console.Line) error {
			if t.done = line == ""; t.done {
				return nil
			}
			return prompt.ReadMove(line)
		},
	}
	for !t.done && err == nil {
		err = session.Ask(question)
	}
	return t.skipped, err
}

func (t *retry) draw(ply int) {
	c, v := t.session.Console, t.verdict
	view := board.View{Position: v.Position, Bottom: v.Position.Turn()}
	if ply > 0 {
		view.LastMove = t.Game.Moves()[ply-1]
	}
	c.Redraw()
	view.Show(c)
	c.Say(board.Check(c, v.Position)...)
	c.Say(retryTitle.With(t.retried+1, len(t.retries), phrase.Camp(v.Position.Turn()), graded(v, t.Notation)), retryWays)
}

func (t *retry) commands() []play.Command {
	c, v := t.session.Console, t.verdict
	leaving := func(then func(), word play.Word) play.Command {
		return play.Command{Word: word, Answers: true, Run: func(console.Line) error {
			t.done = true
			then()
			return nil
		}}
	}
	return []play.Command{
		play.Show(func() { c.Say(Clue(v.Position, v.Best.Move().From)) }, play.ClueWord.Or(play.AdviceWord)).Described(ClueUsage, ClueHelp),
		leaving(func() { t.conclude() }, play.SolutionWord).Described(SolutionUsage, SolutionHelp),
		leaving(func() { t.skipped = true }, nextWord.Or(retryWord)).Described(retryUsage, skipHelp),
		leaving(func() {}, play.BackWord).Described(backUsage, backHelp),
	}
}

// try accepts any move that the review would have called good.
func (t *retry) try(m chess.Move) (err error) {
	v, c := t.verdict, t.session.Console
	switch m {
	case v.Best.Move():
		v.Grade = robot.Good
	case v.Played.Move():
		c.Say(playedInGame)
	default:
		if v, err = t.judge.Judge(t.session.Context, t.before, m, robot.Limits{}); err != nil {
			return err
		}
	}
	if t.done = v.Grade == robot.Good; t.done {
		t.conclude(c.Paint(console.Good, wellDone.With(v.Position.SAN(m, t.Notation))))
	} else {
		c.Say(Refutation(v, t.Notation), tryAgain)
	}
	return nil
}

// conclude tells the whole story, which stays in sight if the caller draws its own board.
func (t *retry) conclude(lines ...text.Message) {
	lines = append(lines, Verdict(t.verdict, t.Notation)...)
	if t.retried+1 < len(t.retries) {
		lines = append(lines, nextTip)
	}
	t.session.Console.Notify(text.Join("\n", lines...))
}
