// Package classic is Nouvelle Partie: one round of Mastermind against the computer's secret.
package classic

import (
	"slices"

	"example.com/game/cmd/game/internal/config"
	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/contest"
	"example.com/game/cmd/game/internal/mastermindui/pegs"
	"example.com/game/cmd/game/internal/mastermindui/round"
	"example.com/game/cmd/game/internal/mastermindui/rules"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/store"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/guessing"
	"example.com/game/pkg/mastermind"
	"example.com/game/pkg/mastermind/solver"
)

// Entry returns the menu's first entry.
func Entry() play.Entry {
	options := append(rules.GuesserOptions(), contest.Option{
		Spellings: []string{"diable", "devil"}, Argument: play.Argument{Example: devilOption, Help: devilHelp},
		Apply: func(s *config.Settings) { s.Mastermind.Devil = true },
	})
	return rules.Modes(nil, options).Contest(rules.Entry(play.Entry{
		Code: "1", Names: []string{"nouvelle partie", "nouvelle", "mastermind", "new game", "new"},
		Label: label, Summary: summary, Tip: optionsTip,
		Load: func(active *play.ActiveGame) (play.Game, error) { return New(active) },
	}), guessing.ChallengerMode)
}

// Game is the round. The devil holds a secret too, but each guess's event names
// the one that it swaps to.
type Game struct {
	*round.Screen
	active *play.ActiveGame
	// Heading, if any, replaces the lines on the difficulty, and FixedDifficulty says
	// why none may be chosen.
	Heading, FixedDifficulty text.Message
}

// New starts the round against the save's secret.
func New(active *play.ActiveGame) (*Game, error) {
	game := rules.New(active, active.Settings)
	game.Devil = active.Settings.Mastermind.Devil
	screen, err := round.New(active, game, 0)
	return &Game{Screen: screen, active: active}, err
}

// Apply implements [play.Game].
func (g *Game) Apply(event store.Event) error {
	if event.Kind == play.ResignEvent {
		g.Round.Resign()
		return nil
	}
	if event.Kind == contest.GuessEvent && event.Secret != "" {
		secret, err := g.ParseCode(event.Secret)
		if err == nil {
			err = g.Hints.SwapSecret(g.Round, secret)
		}
		if err != nil {
			return err
		}
	}
	return g.Guesser.Apply(event)
}

// Help implements [play.Game].
func (g *Game) Help() []text.Message { return []text.Message{contest.ChallengerHelp, g.Game.Help()} }

// Open implements [play.Game]. Each turn draws the whole screen.
func (g *Game) Open() {}

// Turn implements [play.Game].
func (g *Game) Turn() error {
	if g.NeedsHeading() {
		g.drawHeading()
	}
	g.Draw()
	commands := contest.DifficultyCommands(g.active, g.Round.Played() > 0)
	if !g.FixedDifficulty.IsZero() {
		commands = contest.FixedDifficultyCommands(g.FixedDifficulty)
	}
	return g.Ask(g.readGuess, append(commands, g.rulesCommand(), contest.ResignCommand(g.active, contest.ResignHelp))...)
}

// drawHeading drops the banner where a terminal is too short for it.
func (g *Game) drawHeading() {
	const bannerRows = 3
	c, tips := g.Console, g.introduction()
	c.Redraw()
	c.Say(tips...)
	if !c.Redraws() || contest.RowsOf(c, tips...)+bannerRows+g.Rows() <= c.Height() {
		g.active.Banner(title, 4)
	}
}

func (g *Game) introduction() (lines []text.Message) {
	switch {
	case !g.Heading.IsZero():
		lines = append(lines, g.Heading)
	case g.Round.Played() == 0:
		if g.Difficulty != guessing.CustomDifficulty {
			lines = append(lines, g.Describe().Size(g.Attempts))
		}
		lines = append(lines, contest.DifficultyLines(g.active, false)...)
	}
	lines = append(lines, g.Tips()...)
	if g.Devil {
		lines = append(lines, devilRule)
	}
	return slices.Concat(lines, g.DeveloperLines())
}

func (g *Game) rulesCommand() play.Command {
	return g.RulesCommand(attemptsRule.With(g.Attempts), contest.GuesserPoints.With(pegs.AttemptWords().One))
}

func (g *Game) readGuess(line console.Line) error {
	guess, err := g.ReadCode(line.Text())
	if err != nil {
		return err
	}
	if !g.Devil {
		return g.Guesser.Play(guess, "")
	}
	secret, err := solver.DevilSecret(g.Rules, g.Hints, g.Round, guess)
	if err != nil {
		return err
	}
	return g.Guesser.Play(guess, secret.String())
}

// Result implements [play.Game].
func (g *Game) Result() (store.Result, bool) {
	return contest.Result(g.active, guessing.Contest[mastermind.Code, mastermind.Feedback]{Player: g.Round})
}

// Close implements [play.Game].
func (g *Game) Close() error {
	result, _ := g.Result()
	g.DrawEnd(contest.TipAfter(result.Outcome))
	return nil
}

// DrawEnd shows the final board and some lines, above the end screen.
func (g *Game) DrawEnd(lines ...text.Message) {
	c := g.Console
	c.Clear()
	g.DrawBoard()
	if !c.Redraws() { // twelve attempts fill a terminal without it
		c.Blank()
	}
	c.Say(lines...)
	g.active.Banner(round.GameOver, 7)
	result, _ := g.Result()
	g.active.SayOutcome(result.Outcome)
	c.Say(contest.SecretWas.With(g.ShowCode(g.Secret())))
	g.active.Rule()
}

// Review implements [play.Reviewer].
func (g *Game) Review() error {
	return g.Game.Review(contest.ReviewYours.With(pegs.AttemptWords().Many), g.Round)
}

// Progress implements [play.Game].
func (g *Game) Progress() text.Message { return pegs.AttemptWords().Played.With(g.Round.Played()) }

// LastMove implements [play.LastMoveReporter].
func (g *Game) LastMove() text.Message { return g.Guesser.LastMove() }

// CommandsAfter implements [play.PostGameCommander].
func (g *Game) CommandsAfter() []play.Command {
	share := contest.ShareCommand(g.Console, 1, func(int) (string, error) { return g.Guesser.ChallengeCode() })
	return []play.Command{share, g.rulesCommand()}
}

// BestPlay implements [play.BestPlayReporter]. The devil is no random secret, so it has no figure.
func (g *Game) BestPlay() text.Message {
	if g.Devil {
		return text.Message{}
	}
	result, _ := g.Result()
	return contest.BestPlay(result.Outcome, g.Par(g.Hints), pegs.AttemptWords().Many)
}
