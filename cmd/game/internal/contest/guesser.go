package contest

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/store"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/guessing"
)

// GuessEvent holds a player's guess.
const GuessEvent store.Kind = "guess"

// Guesser is a player at one round: it takes the guesses and offers the help, the
// same way in every mode.
type Guesser[C, A Row] struct {
	Round *guessing.Round[C, A]

	t         *play.ActiveGame
	rules     Rules[C, A]
	index     int        // of the round in its game
	helpEvent store.Kind // marks the game, or this player alone, as assisted
	remark    text.Message
}

// NewGuesser starts the round against one of the save's secrets.
func NewGuesser[C, A Row](t *play.ActiveGame, rules Rules[C, A], index int) (*Guesser[C, A], error) {
	if index >= len(t.Save.Secrets) {
		return nil, guessing.ErrNoSecret
	}
	round, err := newRound(rules, rules.Describe().Attempts, t.Save.Secrets[index])
	return &Guesser[C, A]{Round: round, t: t, rules: rules, index: index, helpEvent: play.AdviceEvent}, err
}

func newRound[C, A Row](rules Rules[C, A], attempts int, savedSecret string) (*guessing.Round[C, A], error) {
	secret, err := rules.ReadSecret(savedSecret)
	if err != nil {
		return nil, err
	}
	return guessing.NewRound(rules, attempts, secret)
}

// Apply plays a GuessEvent.
func (g *Guesser[C, A]) Apply(event store.Event) error {
	guess, err := g.rules.ReadCode(event.Value)
	if err == nil {
		_, err = g.Round.Guess(guess)
	}
	return err
}

// Ask asks for a guess, with the help and the mode's own commands.
func (g *Guesser[C, A]) Ask(prompt text.Message, read func(console.Line) error, commands ...play.Command) error {
	g.SayRemark()
	description := g.rules.Describe()
	q := play.Question{Prompt: prompt, Digits: true, Read: read, Commands: append(g.helpCommands(), commands...)}
	// In strict play, an example that is sure to be accepted would be a hint.
	if !description.Strict || g.Round.Played() == 0 {
		q.Example = description.CodeExample
	}
	return g.t.Ask(q)
}

// Play records a guess, and the secret that the codemaker swaps to, if any. A guess
// that is ruled out is refused in strict play, and may otherwise get a remark.
func (g *Guesser[C, A]) Play(guess C, newSecret string) error {
	var remark text.Message
	if fault, ruledOut := errors.AsType[*guessing.RuledOutError](g.rules.CheckStrict(g.Round, guess)); ruledOut {
		code, attempt := g.rules.ShowCode(guess), g.rules.NameAttempts([]int{fault.Attempt})
		cause := guessContradicts.With(code, attempt)
		if fault.Repeated {
			cause = guessRepeated.With(code, attempt)
		}
		if g.rules.Describe().Strict {
			return strictRefusal.With(cause)
		}
		if fault.Repeated || g.t.Settings.Difficulty == guessing.EasyDifficulty {
			remark = cause
		}
	}
	err := g.t.Record(store.Event{Kind: GuessEvent, Value: guess.String(), Secret: newSecret})
	if err == nil {
		g.remark = remark
	}
	return err
}

// askNumbered asks for a guess under its number, and says its answer.
func (g *Guesser[C, A]) askNumbered(commands ...play.Command) error {
	prompt := guessPrompt.With(g.Round.Played()+1, g.Round.Played()+g.Round.Left())
	return g.Ask(prompt, func(line console.Line) error {
		guess, err := g.rules.ReadCode(line.Text())
		if err == nil {
			err = g.Play(guess, "")
		}
		if err == nil {
			g.t.Console.Say(g.lastAnswer())
		}
		return err
	}, commands...)
}

func (g *Guesser[C, A]) lastAnswer() text.Message {
	secret, _ := g.Round.Secret()
	last := g.Round.History()[g.Round.Played()-1]
	return guessAnswered.With(g.rules.ShowCode(last.Guess), g.rules.ShowHint(secret, last))
}

// SayRemark says, once, the remark on the last guess. It waits for the next
// prompt, so that drawing the board does not wipe it.
func (g *Guesser[C, A]) SayRemark() {
	if !g.remark.IsZero() {
		g.t.Console.Say(text.Labelled.With(g.t.Console.Paint(console.Accent, remarkLabel), g.remark))
		g.remark = text.Message{}
	}
}

// LastMove returns the last guess, or the zero Message.
func (g *Guesser[C, A]) LastMove() text.Message { return lastGuess(g.rules, g.Round) }

func lastGuess[C, A Row](rules Rules[C, A], round *guessing.Round[C, A]) text.Message {
	if round == nil || round.Played() == 0 {
		return text.Message{}
	}
	return rules.ShowCode(round.History()[round.Played()-1].Guess)
}

func (g *Guesser[C, A]) helpCommands() []play.Command {
	advise := func() (text.Message, error) { return g.rules.Advise(g.Round) }
	clue := func() (text.Message, error) { return g.rules.Clue(g.Round, g.cluesAsked()) }
	return []play.Command{
		g.helpCommand(play.ClueWord, g.cluePrefix()+strconv.Itoa(g.Round.Played()), clue).Described(clueUsage, clueHelp),
		g.helpCommand(play.AdviceWord, "", advise).Described(adviceUsage, adviceHelp),
	}
}

// cluePrefix starts the value of a clue's event, which ends with the attempts played.
func (g *Guesser[C, A]) cluePrefix() string { return fmt.Sprintf("clue %d ", g.index) }

// cluesAsked returns the attempts that were played at each clue of the round.
func (g *Guesser[C, A]) cluesAsked() (asked []int) {
	for _, event := range g.t.Save.Events {
		if number, found := strings.CutPrefix(event.Value, g.cluePrefix()); found && event.Kind == g.helpEvent {
			played, _ := strconv.Atoi(number)
			asked = append(asked, min(max(played, 0), g.Round.Played()))
		}
	}
	return asked
}

// helpCommand shows some help, and marks the player as assisted.
func (g *Guesser[C, A]) helpCommand(word play.Word, value string, help func() (text.Message, error)) play.Command {
	return play.Command{Word: word, Run: func(console.Line) error {
		message, err := help()
		if err == nil {
			err = g.t.Record(store.Event{Kind: g.helpEvent, Value: value})
		}
		if err == nil {
			g.t.Console.Say(message)
		}
		return err
	}}
}
