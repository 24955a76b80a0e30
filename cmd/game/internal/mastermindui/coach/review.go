package coach

import (
	"example.com/game/cmd/game/internal/contest"
	"example.com/game/cmd/game/internal/mastermindui/pegs"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/guessing"
	"example.com/game/pkg/mastermind"
	"example.com/game/pkg/mastermind/solver"
)

// Review prints a summary of a round, which may be nil, then a word on each guess.
func (c Coach) Review(title text.Message, round *mastermind.Round) error {
	words := pegs.AttemptWords()
	c.Console.Say(title)
	if round == nil || round.Played() == 0 {
		c.Console.Say(words.NoneToReview)
		return nil
	}
	comments, err := c.comments(round)
	if err != nil {
		return err
	}
	summary := contest.ReviewSummary{Found: round.Status() == guessing.Found}
	var details []text.Message
	rows := c.Draw(pegs.BoardOf(round, c.Hints))
	for i, turn := range round.History() {
		comment := comments[i]
		summary.Add(comment.Better.Len() > 0 && !nearlyBest(comment), len(comment.Ignored) > 0, comment.After == 1 && !c.Solves(turn.Answer))
		details = append(details, rows[i], secretsLeft.With(comment.Before, comment.After))
		if len(comment.Ignored) > 0 {
			details = append(details, contest.ReviewRuledOut.With(words.Name(comment.Ignored...)))
		}
		if nearlyBest(comment) {
			details = append(details, veryNearTheBest)
		}
		details = append(details, c.verdict(comment))
	}
	c.Console.Say(summary.Lines(words)...)
	c.Console.Blank()
	c.Console.Say(details...)
	return nil
}

func (c Coach) comments(round *mastermind.Round) ([]solver.Comment, error) {
	if c.Hints.Placed() {
		return review(c, mastermind.MarkedHistory(round))
	}
	return review(c, round.History())
}

func review[A solver.Answer](c Coach, history []guessing.Turn[mastermind.Code, A]) ([]solver.Comment, error) {
	if c.PossibleOnly {
		return solver.ReviewPossible(c.Rules, history)
	}
	return solver.ReviewVariant(c.Variant, history)
}

// nearlyBest reports whether a guess is too close to the better one to be held
// against the player: it may leave a quarter more secrets, at most.
func nearlyBest(c solver.Comment) bool {
	return c.WorstCase > c.BetterWorstCase && 4*c.WorstCase <= 5*c.BetterWorstCase
}

func (c Coach) verdict(comment solver.Comment) text.Message {
	switch better := c.ShowCode(comment.Better); {
	case comment.Better.Len() == 0 && len(comment.Ignored) > 0:
		return goodProbe
	case comment.Better.Len() == 0:
		return contest.ReviewGood
	case comment.Before == 1:
		return onlyOneLeft.With(better)
	case comment.BetterWorstCase == comment.WorstCase:
		return couldHaveWon.With(better)
	default:
		return betterGuess.With(better, comment.BetterWorstCase, comment.WorstCase)
	}
}
