package contest

import (
	"errors"
	"strconv"

	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/store"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/guessing"
)

// The events of a series, beside secrets and guesses.
const (
	playerEvent store.Kind = "player" // a player's name; the first one hides first
	roundsEvent store.Kind = "rounds" // the length of the series
	helpEvent   store.Kind = "help"   // the guesser had help
)

// series is two players at one keyboard, who take turns at hiding a secret.
type series[C, A Row] struct {
	*play.ActiveGame
	Description
	rules    Rules[C, A]
	names    []string
	state    guessing.Series[C, A]
	guesser  *Guesser[C, A] // of the last round begun
	assisted [2]bool
}

func newSeries[C, A Row](t *play.ActiveGame, rules Rules[C, A]) *series[C, A] {
	return &series[C, A]{ActiveGame: t, Description: rules.Describe(), rules: rules}
}

func (s *series[C, A]) awaitsSecret() bool { return s.state.Current() == len(s.state.Rounds) }

func (s *series[C, A]) Apply(event store.Event) error {
	hider, guesser := s.state.Roles(s.state.Current())
	switch {
	case event.Kind == playerEvent && len(s.names) < 2:
		s.names = append(s.names, event.Value)
	case event.Kind == roundsEvent && len(s.names) == 2 && s.state.Length == 0:
		return s.takeLength(event.Value)
	case s.state.Over():
		return guessing.ErrOver
	case event.Kind == secretEvent:
		return s.takeSecret(event.Secret)
	case event.Kind == play.ResignEvent && s.awaitsSecret():
		s.state.Resigned[hider] = true
	case event.Kind == play.ResignEvent:
		s.guesser.Round.Resign()
	case event.Kind == GuessEvent && !s.awaitsSecret():
		return s.guesser.Apply(event)
	case event.Kind == helpEvent:
		s.assisted[guesser] = true
	default:
		return play.ErrUnknownEvent
	}
	return nil
}

func (s *series[C, A]) takeLength(rounds string) error {
	length, _ := strconv.Atoi(rounds)
	state := guessing.Series[C, A]{Length: length}
	if err := state.Validate(); err != nil {
		return err
	}
	s.state = state
	s.Argument = console.Line(difficultyWord(s.Settings) + " " + rounds) // for a replay of a resumed game
	return nil
}

func (s *series[C, A]) takeSecret(secret string) error {
	round, err := newRound(s.rules, s.Attempts, secret)
	if err == nil {
		err = s.state.Begin(round)
	}
	if err == nil {
		s.guesser = &Guesser[C, A]{Round: round, t: s.ActiveGame, rules: s.rules, index: s.state.Current(), helpEvent: helpEvent}
	}
	return err
}

func (s *series[C, A]) Turn() error {
	if s.awaitsSecret() {
		return s.askSecret()
	}
	s.redraw(turnRows)
	if s.RecallsAnswer && Drawn(s.Console) && s.guesser.Round.Played() > 0 {
		s.Console.Say(s.guesser.lastAnswer())
	}
	return s.guesser.askNumbered(s.rulesCommand(), ResignCommand(s.ActiveGame, resignRoundHelp))
}

func (s *series[C, A]) askSecret() error {
	s.redraw(endRows)
	s.sayLastRound()
	round := s.state.Current()
	hider, guesser := s.state.Roles(round)
	s.Console.Say(s.Console.Paint(console.Bold, s.roundTitle(round)), hideTip.With(s.name(hider), s.name(guesser)))
	return s.Ask(play.Question{
		Prompt: secretPrompt, Example: s.CodeExample, Digits: true, Reading: console.Prompt{Secret: true},
		Commands: []play.Command{s.rulesCommand(), ResignCommand(s.ActiveGame, ResignHelp)},
		Read: func(line console.Line) error {
			secret, err := s.rules.ReadSecret(line.Text())
			if _, refused := errors.AsType[text.Message](err); refused {
				return secretRefused.With(s.ValidSecret) // the usual causes quote a part of it
			}
			if err == nil {
				err = s.Record(store.Event{Kind: secretEvent, Secret: secret.String()})
			}
			if err == nil {
				s.Console.Say(yourTurn.With(s.name(guesser)))
			}
			return err
		},
	})
}

func (s *series[C, A]) rulesCommand() play.Command {
	return RulesCommand(s.ActiveGame, seriesHelp, s.Size(s.Attempts), s.Principle, GuesserPoints.With(attemptWord))
}

func (s *series[C, A]) Result() (store.Result, bool) { return s.resultOf(0), s.state.Over() }

func (s *series[C, A]) RivalResult() store.Result { return s.resultOf(1) }

func (s *series[C, A]) resultOf(player int) store.Result {
	r := result(s.ActiveGame, s.state.Outcome(player), s.state.Attempts(player), s.state.Points(player))
	r.Player, r.Assisted = s.storedName(player), s.assisted[player]
	return r
}

// storedName is empty only in a save that has lost its first events.
func (s *series[C, A]) storedName(player int) string {
	if player >= len(s.names) {
		return ""
	}
	return s.names[player]
}

func (s *series[C, A]) name(player int) text.Message { return play.PlayerName(s.storedName(player)) }

func (s *series[C, A]) Review() error {
	for i, round := range s.state.Rounds {
		_, guesser := s.state.Roles(i)
		if err := s.rules.Review(reviewOfRound.With(i+1, s.name(guesser)), round); err != nil {
			return err
		}
	}
	return nil
}

func (s *series[C, A]) CommandsAfter() []play.Command { return []play.Command{s.rulesCommand()} }
