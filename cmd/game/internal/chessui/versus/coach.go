package versus

import (
	"cmp"

	"example.com/game/cmd/game/internal/chessui/review"
	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/chess/pgn"
	"example.com/game/pkg/chess/robot"
)

// coaching is what the coach keeps between two commands.
type coaching struct {
	coach    robot.Robot // apart from the players, whose games its searches would change
	verdicts []robot.Verdict
}

func (g *game) advise() (text.Message, error) {
	advice, err := g.coach.Advise(g.t.Context, g.state)
	return review.Advice(g.state.Position(), advice, g.notation), err
}

// coachCommands are those of a game in progress. A loaded game can be reviewed at once.
func (g *game) coachCommands() []play.Command {
	commands := []play.Command{g.t.AdviceCommand(g.advise).Described(adviceUsage, adviceHelp)}
	if !g.loaded {
		return commands
	}
	return append(commands, play.Command{Names: play.ReviewNames, Usage: reviewUsage, Help: reviewHelp, Run: func(console.Line) error {
		return cmp.Or(g.record(play.AdviceEvent, ""), g.Review())
	}})
}

func (g *game) Review() (err error) {
	c := g.t.Console
	if g.verdicts == nil {
		c.Progress(thinking)
		if g.verdicts, err = g.coach.Review(g.t.Context, g.state, robot.Limits{}); err != nil {
			return err
		}
	}
	c.Say(review.Report(g.verdicts, review.Style{Notation: g.notation, Width: min(c.Width(), 80), Plain: c.Plain})...)
	c.Say(annotatedTip)
	return nil
}

// annotate adds the review, if there has been one, to a record whose main line starts with the moves played.
func (g *game) annotate(record *pgn.Game) {
	if g.verdicts != nil {
		review.Annotate(record, g.verdicts)
	}
}

// forgetReview is called when the moves change.
func (g *game) forgetReview() { g.verdicts = nil }

// What the player reads.
var (
	annotatedTip = text.Message{FR: "« sauver FICHIER » écrit la partie avec ces annotations.", EN: "\"save FILE\" writes the game with these annotations."}
	adviceUsage  = text.Message{FR: "conseil", EN: "hint"}
	adviceHelp   = text.Message{FR: "l'avis du robot", EN: "the robot's advice"}
	reviewUsage  = text.Message{FR: "analyse", EN: "analyse"}
	reviewHelp   = text.Message{FR: "revoir la partie", EN: "review the game"}
)
