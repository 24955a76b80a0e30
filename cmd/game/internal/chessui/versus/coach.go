package versus

import (
	"cmp"

	"example.com/game/cmd/game/internal/chessui/review"
	"example.com/game/cmd/game/internal/chessui/tablecache"
	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/pgn"
	"example.com/game/pkg/chess/robot"
)

// bestMove asks the coach. A game on the clock does not wait for an ending to be solved.
func (g *game) bestMove() (robot.Advice, error) {
	if g.running() {
		g.coach.UseTables(tablecache.Solved())
	} else {
		g.coach.UseTables(tablecache.Tables(g.active.Console))
	}
	return g.coach.Advise(g.active.Context, g.played())
}

func (g *game) advise() (text.Message, error) {
	advice, err := g.bestMove()
	return review.Advice(g.played().Position(), advice, g.notation), err
}

func (g *game) clue() (text.Message, error) {
	advice, err := g.bestMove()
	return review.Clue(g.played().Position(), advice.Move().From), err
}

// coachCommands are those of a game in progress. A loaded game can be reviewed at once.
func (g *game) coachCommands() []play.Command {
	clue := g.active.AdviceCommand(g.clue)
	clue.Word = play.ClueWord
	commands := []play.Command{clue, g.active.AdviceCommand(g.advise).Described(adviceUsage, adviceHelp)}
	if !g.rules.Loaded() {
		return commands
	}
	retry := review.RetryCommand(func() error { return cmp.Or(g.record(play.AdviceEvent, ""), g.retry()) })
	retry.Answers = true // the game's board comes back
	return append(commands, play.Command{Word: play.ReviewWord, Usage: reviewUsage, Help: reviewHelp, Run: func(console.Line) error {
		return cmp.Or(g.record(play.AdviceEvent, ""), g.Review())
	}}, retry)
}

func (g *game) Review() error {
	if err := g.runReview(); err != nil {
		return err
	}
	g.reviewed.Show()
	g.active.Console.Say(annotatedTip)
	return nil
}

func (g *game) retry() error {
	if err := g.runReview(); err != nil {
		return err
	}
	_, err := g.reviewed.Retry()
	return err
}

// runReview reviews the game once. Its blunders are the player's own only if it
// was played here.
func (g *game) runReview() (err error) {
	var own []chess.Color
	if !g.players().RobotsOnly() && !g.rules.Loaded() {
		own = append(own, g.players().Own())
		if !g.players().HumanAgainstRobot() {
			own = append(own, g.players().Own().Other()) // two at one keyboard share a name
		}
	}
	if g.reviewed == nil {
		g.reviewed, err = review.Run(g.active.Session, g.played(), g.notation, own...)
	}
	return err
}

// annotate adds the review, if there has been one, to a record whose main line starts with the moves played.
func (g *game) annotate(record *pgn.Game) {
	if g.reviewed != nil {
		g.reviewed.Annotate(record)
	}
}

// forgetReview is called when the moves change.
func (g *game) forgetReview() { g.reviewed = nil }
