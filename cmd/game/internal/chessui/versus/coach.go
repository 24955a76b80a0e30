package versus

import (
	"cmp"

	"example.com/game/cmd/game/internal/chessui/review"
	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/pgn"
	"example.com/game/pkg/chess/robot"
)

// coaching is what the coach keeps between two commands.
type coaching struct {
	coach    robot.Robot // apart from the players, whose games its searches would change
	reviewed *review.Review
}

func (g *game) advise() (text.Message, error) {
	advice, err := g.coach.Advise(g.t.Context, g.state)
	return review.Advice(g.state.Position(), advice, g.notation), err
}

func (g *game) clue() (text.Message, error) {
	advice, err := g.coach.Advise(g.t.Context, g.state)
	return review.Clue(g.state.Position(), advice.Move().From), err
}

// coachCommands are those of a game in progress. A loaded game can be reviewed at once.
func (g *game) coachCommands() []play.Command {
	clue := g.t.AdviceCommand(g.clue)
	clue.Word = play.ClueWord
	commands := []play.Command{clue, g.t.AdviceCommand(g.advise).Described(adviceUsage, adviceHelp)}
	if !g.loaded {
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
	g.t.Console.Say(annotatedTip)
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
	if !g.robotsOnly() && !g.loaded {
		own = append(own, g.ownSide())
		if !g.humanAgainstRobot() {
			own = append(own, g.ownSide().Other()) // two at one keyboard share a name
		}
	}
	if g.reviewed == nil {
		g.reviewed, err = review.Run(g.t.Session, g.state, g.notation, own...)
	}
	return err
}

// annotate adds the review, if there has been one, to a record whose main line starts with the moves played.
func (g *game) annotate(record *pgn.Game) {
	if g.reviewed != nil {
		review.Annotate(record, g.reviewed.Verdicts)
	}
}

// forgetReview is called when the moves change.
func (g *game) forgetReview() { g.reviewed = nil }
