package contest

import (
	"errors"
	"strconv"

	"example.com/game/cmd/game/internal/config"
	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/store"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/guessing"
)

// The events of a series, beside secrets and guesses.
const (
	playerEvent   store.Kind = "player"   // a player's name; the first one hides first
	settingsEvent store.Kind = "settings" // how the second player's settings differ from the first's
	roundsEvent   store.Kind = "rounds"   // the length of the series
	helpEvent     store.Kind = "help"     // the guesser had help
)

// series is two players at one keyboard, who take turns at hiding a secret.
type series[C, A Row] struct {
	*play.ActiveGame
	game     Game[C, A]
	players  [2]seriesPlayer[C, A]
	named    int // the players whose name is known
	state    guessing.Series[C, A]
	guessers []*Guesser[C, A] // one for each round begun
}

// seriesPlayer is a player, with the rules under which they guess.
type seriesPlayer[C, A Row] struct {
	Description
	rules    Rules[C, A]
	name     string
	assisted bool
}

func newSeries[C, A Row](active *play.ActiveGame, game Game[C, A]) *series[C, A] {
	s := &series[C, A]{ActiveGame: active, game: game}
	for player := range s.players {
		s.setRules(player, active.Settings)
	}
	return s
}

func (s *series[C, A]) setRules(player int, settings config.Settings) {
	rules := s.game.Rules(s.ActiveGame, settings, guessing.ChallengerMode)
	s.players[player].rules, s.players[player].Description = rules, rules.Describe()
}

// guessingIn returns the player who guesses in a round.
func (s *series[C, A]) guessingIn(round int) *seriesPlayer[C, A] {
	_, guesser := s.state.Roles(round)
	return &s.players[guesser]
}

// current returns the player who guesses in the round in play, or in the next.
func (s *series[C, A]) current() *seriesPlayer[C, A] { return s.guessingIn(s.state.Current()) }

// guesser returns the guesser of the current round.
func (s *series[C, A]) guesser() *Guesser[C, A] { return s.guessers[len(s.guessers)-1] }

func (s *series[C, A]) awaitsSecret() bool { return s.state.Current() == len(s.state.Rounds) }

func (s *series[C, A]) Apply(event store.Event) error {
	hider, _ := s.state.Roles(s.state.Current())
	switch {
	case event.Kind == playerEvent && s.named < 2:
		s.players[s.named].name = event.Value
		s.named++
	case event.Kind == settingsEvent && s.state.Length == 0:
		settings, err := changedSettings(s.Settings, event.Value)
		if err != nil {
			return err
		}
		s.setRules(1, settings)
	case event.Kind == roundsEvent && s.named == 2 && s.state.Length == 0:
		return s.takeLength(event.Value)
	case s.state.Over():
		return guessing.ErrOver
	case event.Kind == secretEvent:
		return s.takeSecret(event.Secret)
	case event.Kind == play.ResignEvent && s.awaitsSecret():
		s.state.Resigned[hider] = true
	case event.Kind == play.ResignEvent:
		s.guesser().Round.Resign()
	case event.Kind == helpEvent:
		s.current().assisted = true
	case !s.awaitsSecret():
		return s.guesser().Apply(event)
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
	if s.Save.ID != 0 { // a resumed game is replayed under its own rules
		s.Argument = s.game.Options.argumentFor(s.Settings, s.players[0].Difficulty, s.players[1].Difficulty) + console.Line(" "+rounds)
	}
	return nil
}

func (s *series[C, A]) takeSecret(secret string) error {
	player := s.current()
	round, err := newRound(player.rules, player.Attempts, secret)
	if err == nil {
		err = s.state.Begin(round)
	}
	if err == nil {
		guesser := GuesserOf(s.ActiveGame, player.rules, round, len(s.guessers))
		guesser.helpEvent = helpEvent
		s.guessers = append(s.guessers, guesser)
	}
	return err
}

func (s *series[C, A]) Turn() error {
	if s.awaitsSecret() {
		return s.askSecret()
	}
	s.redraw(turnRows + s.guesser().extraRows())
	if s.current().RecallsAnswer && s.Console.Redraws() && s.guesser().Round.Played() > 0 {
		s.Console.Say(s.guesser().lastAnswer())
	}
	return s.guesser().askNumbered(RedrawCommand(s.Console, s.listRound), s.rulesCommand(), ResignCommand(s.ActiveGame, resignRoundHelp))
}

func (s *series[C, A]) askSecret() error {
	s.redraw(endRows)
	s.sayLastRound()
	round, guesser := s.state.Current(), s.current()
	hider, _ := s.state.Roles(round)
	s.Console.Say(s.Console.Paint(console.Bold, s.roundTitle(round)))
	if !s.sameRules() {
		s.Console.Say(secretFor.With(guesser.shownName(), guesser.ValidSecret))
	}
	s.Console.Say(hideTip.With(s.players[hider].shownName(), guesser.shownName()))
	return s.Ask(play.Question{
		Prompt: secretPrompt, Example: guesser.CodeExample, Digits: true, Reading: console.Prompt{Secret: true},
		Commands: []play.Command{s.rulesCommand(), ResignCommand(s.ActiveGame, ResignHelp)},
		Read: func(line console.Line) error {
			secret, err := guesser.rules.ReadSecret(line.Text())
			if _, refused := errors.AsType[text.Message](err); refused {
				return secretRefused.With(guesser.ValidSecret) // the usual causes quote a part of it
			}
			if err == nil {
				err = s.Record(store.Event{Kind: secretEvent, Secret: secret.String()})
			}
			if err == nil {
				s.Console.Say(yourTurn.With(guesser.shownName()))
			}
			return err
		},
	})
}

func (s *series[C, A]) sameRules() bool { return s.players[0].Difficulty == s.players[1].Difficulty }

func (s *series[C, A]) rulesCommand() play.Command {
	player := s.current()
	return RulesCommand(s.ActiveGame, seriesHelp, text.Join("\n", s.sizes()...), player.Principle, GuesserPoints.With(player.Words.One))
}

func (s *series[C, A]) Result() (store.Result, bool) { return s.resultOf(0), s.state.Over() }

func (s *series[C, A]) RivalResult() store.Result { return s.resultOf(1) }

func (s *series[C, A]) resultOf(player int) store.Result {
	r := result(s.players[player].Difficulty, s.state.Outcome(player), s.state.Attempts(player), s.state.Points(player))
	r.Player, r.Assisted = s.players[player].name, s.players[player].assisted
	return r
}

func (p *seriesPlayer[C, A]) shownName() text.Message { return play.PlayerName(p.name) }

func (s *series[C, A]) Review() error {
	for i, round := range s.state.Rounds {
		guesser := s.guessingIn(i)
		if err := guesser.rules.Review(reviewOfRound.With(i+1, guesser.shownName()), round); err != nil {
			return err
		}
	}
	return nil
}

func (s *series[C, A]) CommandsAfter() []play.Command {
	share := ShareCommand(s.Console, len(s.guessers), func(round int) (string, error) { return s.guessers[round].ChallengeCode() })
	return []play.Command{share, s.rulesCommand()}
}
