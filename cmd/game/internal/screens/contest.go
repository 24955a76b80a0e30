package screens

import (
	"fmt"
	"math/rand/v2"
	"strconv"

	"example.com/game/cmd/game/internal/config"
	"example.com/game/cmd/game/internal/store"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/guessing"
)

// row is a code or an answer. Its String form is the one that saves hold.
type row interface {
	comparable
	fmt.Stringer
}

// codeGame is Mastermind or Recherche +/-, as Challenger, Défenseur and Duel see it.
type codeGame[C, A row] interface {
	guessing.Rules[C, A]
	Random(*rand.Rand) C
	terms() terms
	newAI() (codebreaker[C, A], error)
	// readCode and readAnswer refuse with a [text.Message].
	readCode(typed string) (C, error)
	readSecret(typed string) (C, error)
	readAnswer(typed string) (A, error)
	showCode(C) text.Message
	showAnswer(A) text.Message
	// showHint shows the computer's answer to the player's guess.
	showHint(secret C, turn guessing.Turn[C, A]) text.Message
	explainWrongAnswer(secret, guess C, got, want A) text.Message
	// possibleAnswer returns an answer to a guess that contradicts no earlier one.
	possibleAnswer(history []guessing.Turn[C, A], guess C) (A, error)
	advise(*guessing.Round[C, A]) (text.Message, error)
}

// terms are the facts and the words in which one code game differs from the other.
type terms struct {
	attempts           int
	attemptsKey        config.Key
	introduction       []text.Message
	help, answerPrompt text.Message
	codeExample        text.Message
	answersInDigits    bool
	// redraws clears a terminal at each turn; otherwise turns follow one another.
	redraws bool
	// reviewTip is shown at the end of a game that offers "analyse".
	reviewTip text.Message
}

type codebreaker[C, A row] interface {
	guessing.Guesser[C, A]
	// WorstCase returns the most guesses needed, or 0 if that is not known.
	WorstCase() int
}

// sides says who guesses in a contest.
type sides struct{ player, computer bool }

var (
	challenger = sides{player: true}
	defender   = sides{computer: true}
	duel       = sides{player: true, computer: true}
)

// The events of the code games.
const (
	guessEvent    store.Kind = "guess"    // the player's guess
	secretEvent   store.Kind = "secret"   // the player's secret, empty if kept in the head
	proposalEvent store.Kind = "proposal" // the computer's guess
	answerEvent   store.Kind = "answer"   // the player's answer to it
)

// contest is a game of Challenger, Défenseur or Duel.
type contest[C, A row] struct {
	*sitting
	terms
	sides sides
	rules codeGame[C, A]
	ai    codebreaker[C, A]

	mine     *guessing.Round[C, A] // the player guesses; nil in Défenseur
	theirs   *guessing.Round[C, A] // the computer guesses; nil until the player has a secret
	proposal *C                    // the computer's guess that awaits an answer
	resigned bool
}

// drawSecret is the setUp of a contest.
func drawSecret[C, A row](t *sitting, rules codeGame[C, A], who sides) error {
	if who.player {
		t.save.Secrets = []string{rules.Random(t.Random).String()}
	}
	return nil
}

func newContest[C, A row](t *sitting, rules codeGame[C, A], who sides) (c *contest[C, A], err error) {
	c = &contest[C, A]{sitting: t, terms: rules.terms(), sides: who, rules: rules}
	if who.player {
		if c.mine, err = savedRound(t, 0, rules, c.attempts); err != nil {
			return nil, err
		}
	}
	if who.computer {
		c.ai, err = rules.newAI()
	}
	return c, err
}

// savedRound starts a round against one of the save's secrets.
func savedRound[C, A row](t *sitting, index int, rules codeGame[C, A], attempts int) (*guessing.Round[C, A], error) {
	if index >= len(t.save.Secrets) {
		return nil, guessing.ErrNoSecret
	}
	secret, err := rules.readSecret(t.save.Secrets[index])
	if err != nil {
		return nil, err
	}
	return guessing.NewRound(rules, attempts, secret)
}

// playGuess applies the value of a guessEvent to a round.
func playGuess[C, A row](rules codeGame[C, A], round *guessing.Round[C, A], value string) error {
	guess, err := rules.readCode(value)
	if err == nil {
		_, err = round.Guess(guess)
	}
	return err
}

func (c *contest[C, A]) apply(event store.Event) error {
	switch {
	case event.Kind == resignEvent:
		c.resigned = true
		return nil
	case event.Kind == guessEvent && c.mine != nil:
		return playGuess(c.rules, c.mine, event.Value)
	case event.Kind == secretEvent && c.awaitsSecret():
		return c.takeSecret(event.Secret)
	case event.Kind == proposalEvent && c.theirs != nil:
		guess, err := c.rules.readCode(event.Value)
		if err == nil {
			c.proposal = &guess
		}
		return err
	case event.Kind == answerEvent && c.proposal != nil:
		return c.takeAnswer(event.Value)
	case event.Kind == undoEvent && c.theirs != nil:
		return c.goBackTo(event.Value)
	}
	return errUnknownEvent
}

func (c *contest[C, A]) awaitsSecret() bool { return c.sides.computer && c.theirs == nil }

func (c *contest[C, A]) takeSecret(typed string) (err error) {
	if typed == "" {
		c.theirs, err = guessing.NewOpenRound(c.rules, c.attempts)
		return err
	}
	secret, err := c.rules.readSecret(typed)
	if err == nil {
		c.theirs, err = guessing.NewRound(c.rules, c.attempts, secret)
	}
	return err
}

func (c *contest[C, A]) takeAnswer(typed string) error {
	answer, err := c.rules.readAnswer(typed)
	if err == nil {
		err = c.theirs.Record(*c.proposal, answer)
	}
	if err == nil {
		c.proposal = nil
	}
	return err
}

// goBackTo takes back the answers from one attempt on. The computer's guess at
// that attempt stands, to be answered again.
func (c *contest[C, A]) goBackTo(number string) error {
	attempt, err := strconv.Atoi(number)
	for err == nil && c.theirs.Played() >= attempt {
		var turn guessing.Turn[C, A]
		if turn, err = c.theirs.Undo(); err == nil {
			c.proposal = &turn.Guess
		}
	}
	return err
}

// standing returns the round to play next, or nil and the outcome.
func (c *contest[C, A]) standing() (next *guessing.Round[C, A], outcome store.Outcome) {
	if c.sides == duel {
		both := guessing.Duel[C, A]{First: c.mine, Second: c.theirs}
		outcomes := map[*guessing.Round[C, A]]store.Outcome{c.mine: store.Won, c.theirs: store.Lost, nil: store.Draw}
		return both.Next(), outcomes[both.Winner()]
	}
	round := c.counted()
	switch status := round.Status(); {
	case status == guessing.Playing:
		return round, ""
	case (status == guessing.Found) == c.sides.player:
		return nil, store.Won
	}
	return nil, store.Lost
}

// counted returns the round whose attempts enter the scores.
func (c *contest[C, A]) counted() *guessing.Round[C, A] {
	if c.sides.player {
		return c.mine
	}
	return c.theirs
}

func (c *contest[C, A]) played() int {
	if c.counted() == nil {
		return 0
	}
	return c.counted().Played()
}

func (c *contest[C, A]) result() (store.Result, bool) {
	result := store.Result{Outcome: store.Lost, Attempts: c.played()}
	if c.resigned || c.awaitsSecret() {
		return result, c.resigned
	}
	next, outcome := c.standing()
	result.Outcome, result.Score = outcome, c.played() // a defender scores for holding out
	if c.sides.player {
		result.Score = guesserScore(c.mine)
	}
	return result, next == nil
}

// guesserScore is 1 for finding the secret, and 1 more for each attempt to spare.
func guesserScore[C, A row](round *guessing.Round[C, A]) int {
	if round.Status() != guessing.Found {
		return 0
	}
	return 1 + round.Left()
}

func (c *contest[C, A]) progress() text.Message { return text.AttemptsPlayed.With(c.played()) }
