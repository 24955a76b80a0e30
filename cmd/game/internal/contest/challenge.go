package contest

import (
	"errors"

	"example.com/game/cmd/game/internal/config"
	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/store"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/guessing"
)

// challengeEvent opens a game that comes from a friend's code.
const challengeEvent store.Kind = "challenge"

// challengeVariant scores such games apart, since the player may know the secret.
const challengeVariant store.Variant = "partage"

// IsChallenge reports whether a game comes from a friend's code.
func IsChallenge(active *play.ActiveGame) bool {
	return len(active.Save.Events) > 0 && active.Save.Events[0].Kind == challengeEvent
}

// isChallenge also takes a mistyped code, so that the player is told of the mistake.
func (g Game[C, A]) isChallenge(line console.Line) bool {
	_, err := g.ReadChallenge(line.Text(), new(config.Settings))
	return !errors.Is(err, guessing.ErrNotAChallenge)
}

func (g Game[C, A]) challenge(settings config.Settings, code console.Line) (_ config.Settings, secret C, err error) {
	settings.Difficulty = guessing.CustomDifficulty
	secret, err = g.ReadChallenge(code.Text(), &settings)
	switch {
	case errors.Is(err, guessing.ErrLaterRelease):
		err = challengeTooNew
	case err != nil:
		err = challengeMistyped.With(text.Excerpt(code.Raw()))
	default:
		if err = checkSettings(settings); err != nil { // the libraries take more sizes than the game
			err = challengeUnplayable.With(err)
		}
	}
	return settings, secret, err
}

func (g Game[C, A]) setUpChallenge(active *play.ActiveGame) error {
	settings, secret, err := g.challenge(active.Settings, active.Argument)
	if err != nil {
		return err
	}
	active.Settings = settings
	active.Save.Secrets, active.Save.Events = []string{secret.String()}, []store.Event{{Kind: challengeEvent}}
	return nil
}

// ShareCommand prints the code of one of a finished game's rounds: the last,
// unless a number follows.
func ShareCommand(c *console.Console, rounds int, codeOf func(round int) (string, error)) play.Command {
	command := play.Command{Word: shareWord, Usage: shareUsage, Help: shareHelp, TakesArgument: rounds > 1, Example: shareUsage}
	if rounds > 1 {
		command.Help = shareRoundHelp
	}
	command.Run = func(argument console.Line) (err error) {
		round := rounds
		if argument != "" {
			round, err = play.ParseNumber(argument, 1, rounds)
		} else if rounds == 0 {
			err = noSecretToShare
		}
		if err != nil {
			return err
		}
		code, err := codeOf(round - 1)
		if err == nil {
			c.Verbatim(challengeCode.With(c.Paint(console.Bold, text.Literal(code))))
			c.Say(challengeHowTo)
		}
		return err
	}
	return command
}

// TipAfter says what may be typed once a game is over. A winner has a secret to boast of.
func TipAfter(outcome store.Outcome) text.Message {
	if outcome == store.Won {
		return text.Join(" ", play.ReviewTip, shareTip)
	}
	return play.ReviewTip
}
