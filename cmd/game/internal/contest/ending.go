package contest

import (
	"math"

	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/store"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/guessing"
)

func (c *contest[C, A]) Close() error {
	c.redraw(endRows)
	if round := c.state.Computer; round != nil && round.Status() == guessing.Found {
		c.Console.Say(computerFound.With(c.Words.Count.With(round.Played())))
	} else if round != nil && round.Status() == guessing.Failed && c.guesser == nil {
		c.Console.Say(computerMissed.With(c.Words.Count.With(round.Played())))
	}
	result, _ := c.Result()
	if c.guesser == nil {
		c.Console.Say(play.ReviewTip)
		c.SayOutcome(result.Outcome)
		return nil
	}
	c.Console.Say(TipAfter(result.Outcome))
	c.SayOutcome(result.Outcome)
	secret, _ := c.state.Player.Secret()
	c.Console.Say(SecretWas.With(c.rules.ShowCode(secret)))
	return nil
}

func (c *contest[C, A]) BestPlay() text.Message {
	result, _ := c.Result()
	return BestPlay(result.Outcome, c.Par, c.Words.Many)
}

// BestPlay says how many attempts, in the mode's words, the best play needs. Only
// a winner has a figure to compare with it.
func BestPlay(outcome store.Outcome, par float64, attempts text.Message) text.Message {
	if outcome != store.Won || par == 0 {
		return text.Message{}
	}
	tenths := int(math.Round(10 * par))
	return bestPlay.With(decimal.With(tenths/10, tenths%10), attempts)
}

func (c *contest[C, A]) Review() error {
	if c.guesser != nil {
		return c.rules.Review(ReviewYours.With(c.Words.Many), c.state.Player)
	}
	return c.computerRules.Review(reviewComputer.With(c.Words.Many), c.state.Computer)
}

func (c *contest[C, A]) CommandsAfter() []play.Command {
	return []play.Command{ShareCommand(c.Console, 1, func(int) (string, error) { return c.challengeCode() }), c.rulesCommand()}
}

// challengeCode shares the computer's secret or, for a defender, the player's own.
func (c *contest[C, A]) challengeCode() (string, error) {
	if c.guesser != nil {
		return c.guesser.ChallengeCode()
	}
	if secret, typed := c.typedSecret(); typed {
		return c.rules.ChallengeCode(secret)
	}
	if round := c.state.Computer; round != nil && round.Status() == guessing.Found {
		return c.rules.ChallengeCode(round.History()[round.Played()-1].Guess)
	}
	return "", noSecretToShare
}
