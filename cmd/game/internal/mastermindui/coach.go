package mastermindui

import (
	"example.com/game/cmd/game/internal/contest"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/guessing"
	"example.com/game/pkg/mastermind"
	"example.com/game/pkg/mastermind/solver"
)

// codeView draws codes: in the game's colours, or in those of a real board.
type codeView interface {
	ShowCode(mastermind.Code) text.Message
	historyLines(*mastermind.Round) []text.Message
}

// advice returns the guess to play. Placed marks tell more than the counts, so
// the solver reasons from them where the player sees them.
func (g pegGame) advice(round *mastermind.Round) (solver.Advice, error) {
	if g.Hints.Placed() {
		return adviceAfter(g, mastermind.MarkedHistory(round))
	}
	return adviceAfter(g, round.History())
}

func adviceAfter[A solver.Answer](g pegGame, history []guessing.Turn[mastermind.Code, A]) (solver.Advice, error) {
	if g.consistentOnly() {
		return solver.AdvisePossible(g.Rules, history)
	}
	return solver.Advise(g.Rules, history)
}

func (g pegGame) Advise(round *mastermind.Round) (text.Message, error) {
	advice, err := g.advice(round)
	return g.describeAdvice(g, advice), err
}

func (g pegGame) describeAdvice(view codeView, advice solver.Advice) text.Message {
	if advice.Remaining == 1 {
		return onlySecretAdvice.With(view.ShowCode(advice.Guess))
	}
	message := pegsAdvice.With(view.ShowCode(advice.Guess), advice.Remaining, advice.WorstCase, g.worded(thisGuess, thisAttempt))
	if !advice.Possible {
		message = probeAdvice.With(message)
	}
	return message
}

func (g pegGame) PossibleAnswer(history []mastermind.Turn, guess mastermind.Code) (mastermind.Feedback, error) {
	answer, _, err := solver.DevilAnswer(g.Rules, history, guess)
	return answer, err
}

// Review is "analyse": a summary of a round, then a word on each guess.
func (g pegGame) Review(title text.Message, round *mastermind.Round) error {
	return g.reviewIn(g, title, round)
}

func (g pegGame) reviewIn(view codeView, title text.Message, round *mastermind.Round) error {
	c := g.t.Console
	c.Say(title)
	if round == nil || round.Played() == 0 {
		c.Say(g.worded(contest.NothingToReview, noAttemptToReview))
		return nil
	}
	comments, err := g.comments(round)
	if err != nil {
		return err
	}
	var summary contest.ReviewSummary
	var details []text.Message
	lines := view.historyLines(round)
	for i, turn := range round.History() {
		comment := comments[i]
		summary.Note(comment.Better.Len() > 0 && !nearlyBest(comment), len(comment.Ignored) > 0, comment.After == 1 && !g.Solves(turn.Answer))
		details = append(details, lines[i], reviewLeft.With(comment.Before, comment.After))
		if len(comment.Ignored) > 0 {
			details = append(details, contest.ReviewRuledOut.With(g.NameAttempts(comment.Ignored)))
		}
		if nearlyBest(comment) {
			details = append(details, reviewNearlyBest)
		}
		details = append(details, verdict(view, comment))
	}
	c.Say(summary.Lines(g.NameAttempts)...)
	c.Blank()
	c.Say(details...)
	return nil
}

func (g pegGame) comments(round *mastermind.Round) ([]solver.Comment, error) {
	if g.Hints.Placed() {
		return commentsOn(g, mastermind.MarkedHistory(round))
	}
	return commentsOn(g, round.History())
}

func commentsOn[A solver.Answer](g pegGame, history []guessing.Turn[mastermind.Code, A]) ([]solver.Comment, error) {
	if g.consistentOnly() {
		return solver.ReviewPossible(g.Rules, history)
	}
	return solver.Review(g.Rules, history)
}

// nearlyBest reports whether a guess is too close to the better one to be held
// against the player: it may leave a quarter more secrets, at most.
func nearlyBest(c solver.Comment) bool {
	return c.WorstCase > c.BetterWorstCase && 4*c.WorstCase <= 5*c.BetterWorstCase
}

func verdict(view codeView, comment solver.Comment) text.Message {
	switch better := view.ShowCode(comment.Better); {
	case comment.Better.Len() == 0 && len(comment.Ignored) > 0:
		return reviewGoodProbe
	case comment.Better.Len() == 0:
		return contest.ReviewGood
	case comment.Before == 1:
		return reviewMissed.With(better)
	case comment.BetterWorstCase == comment.WorstCase:
		return reviewCouldWin.With(better)
	default:
		return reviewBetter.With(better, comment.BetterWorstCase, comment.WorstCase)
	}
}
