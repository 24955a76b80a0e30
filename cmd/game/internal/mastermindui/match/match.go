// Package match is Manches: several rounds of Mastermind, played for points.
package match

import (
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
)

// Entry returns the mode's entry.
func Entry() play.Entry {
	return rules.Entry(play.Entry{
		Code: "MA", Names: []string{"manches", "rounds"}, Group: pegs.GameName, Label: label, Summary: summary,
		Variants: contest.Variants(), Arguments: contest.DifficultyArguments(), SetUpEvents: []store.Kind{draftEvent},
		CheckArgument: func(_ *play.Session, argument console.Line) error {
			_, _, err := parseDifficulty(argument)
			return err
		},
		SetUp: setUp, Load: load,
	})
}

type match struct {
	*play.ActiveGame
	mastermind.Match
	screens []*round.Screen
	draft   mastermind.Code
}

// gameOf returns the game that the manches.* settings describe. It is played with colours.
func gameOf(active *play.ActiveGame) rules.Game {
	settings, own := active.Settings, active.Settings.Match.Board
	settings.Mastermind.Board = own
	game := rules.New(active, settings)
	game.View = pegs.NewView(active.Console, mastermind.Rules{Pegs: own.Pegs, Colors: own.Colors})
	return game
}

func load(active *play.ActiveGame) (play.Game, error) {
	game := gameOf(active)
	m := &match{ActiveGame: active, Match: mastermind.Match{Hints: game.Hints}}
	for i := range active.Settings.Match.Rounds {
		screen, err := round.New(active, game, i)
		if err != nil {
			return nil, err
		}
		m.Rounds, m.screens = append(m.Rounds, screen.Round), append(m.screens, screen)
	}
	if active.Save.ID != 0 { // a resumed game is replayed at its own difficulty
		active.Argument = console.Line(contest.VariantOf(game.Difficulty))
	}
	return m, nil
}

func (m *match) over() bool { return m.Current() == len(m.Rounds) }

func (m *match) Apply(event store.Event) error {
	if m.over() {
		return guessing.ErrOver
	}
	screen := m.screens[m.Current()]
	switch event.Kind {
	case draftEvent:
		return m.setDraft(screen, event.Value)
	case play.ResignEvent:
		screen.Round.Resign()
	default:
		if err := screen.Guesser.Apply(event); err != nil || event.Kind != contest.GuessEvent {
			return err
		}
	}
	m.draft = mastermind.Code{}
	return nil
}

func (m *match) Help() []text.Message { return []text.Message{goal, m.screens[0].Help(), draftHelp} }

func (m *match) Open() {}

func (m *match) Turn() error {
	current := m.Current()
	screen := m.screens[current]
	if screen.NeedsHeading() {
		m.drawHeading(current)
	}
	screen.Draw()
	m.Console.Say(m.draftLines(screen)...)
	begun := current > 0 || screen.Round.Played() > 0
	commands := append(m.draftCommands(screen), contest.DifficultyCommands(m.ActiveGame, begun)...)
	commands = append(commands, rulesCommand(m.ActiveGame), contest.ResignCommand(m.ActiveGame, nextRoundHelp))
	err := screen.Ask(func(line console.Line) error { return m.readPegs(screen, line) }, commands...)
	if err == nil && m.Current() > current && !m.over() {
		return m.endRound(current)
	}
	return err
}

// drawHeading puts the title on one row where a terminal is too short for a banner.
func (m *match) drawHeading(current int) {
	const bannerRows, draftRows = 3, 2
	c, screen := m.Console, m.screens[current]
	title := contest.RoundTitle.With(current+1, len(m.Rounds))
	var lines []text.Message
	if current == 0 && screen.Round.Played() == 0 {
		lines = contest.DifficultyLines(m.ActiveGame, true)
	}
	lines = append(append(lines, screen.Tips()...), screen.DeveloperLines()...)
	if c.Redraws() && bannerRows+contest.RowsOf(c, lines...)+1+screen.Rows()+draftRows > c.Height() {
		c.Redraw()
		c.Say(append(lines, text.Join(m.Separator(), c.Paint(console.Bold, title), runningScore.With(m.Total())))...)
		return
	}
	m.Heading(title)
	c.Say(append(lines, runningScore.With(m.Total()))...)
}

func rulesCommand(active *play.ActiveGame) play.Command {
	return gameOf(active).RulesCommand(goal, pointsRule)
}

func (m *match) endRound(index int) error {
	screen := m.screens[index]
	if screen.NeedsHeading() {
		m.Heading(contest.RoundTitle.With(index+1, len(m.Rounds)))
	}
	screen.DrawBoard()
	m.Console.Blank()
	verdict := m.Console.Paint(console.Bad, roundLost)
	if screen.Round.Status() == guessing.Found {
		verdict = m.Console.Paint(console.Good, roundWon)
	}
	m.Console.Say(verdict, contest.SecretWas.With(screen.ShowCode(screen.Secret())), roundScore.With(m.Points(screen.Round)))
	return m.Console.WaitKey(play.PressKey)
}

func (m *match) Result() (store.Result, bool) {
	result := store.Result{Variant: contest.VariantOf(m.Settings.Difficulty), Outcome: store.Lost, Score: m.Total()}
	if m.Won() {
		result.Outcome = store.Won
	}
	for _, played := range m.Rounds {
		result.Attempts += played.Played()
	}
	return result, m.over()
}

func (m *match) Close() error {
	if err := m.endRound(len(m.Rounds) - 1); err != nil {
		return err
	}
	m.Heading(round.GameOver)
	if m.Settings.Player != "" {
		m.Console.Say(playerLine.With(play.PlayerName(m.Player())))
	}
	for i, screen := range m.screens {
		secret, points := screen.ShowCode(screen.Secret()), m.Points(screen.Round)
		line := roundMissed.With(i+1, secret, points)
		if screen.Round.Status() == guessing.Found {
			line = roundFound.With(i+1, secret, pegs.AttemptCount.With(screen.Round.Played()), points)
		}
		m.Console.Say(line)
	}
	m.Console.Say(totalScore.With(m.Total()))
	result, _ := m.Result()
	m.SayOutcome(result.Outcome)
	m.Rule()
	return nil
}

func (m *match) Review() error {
	for i, screen := range m.screens {
		if err := screen.Review(contest.RoundTitle.With(i+1, len(m.screens)), screen.Round); err != nil {
			return err
		}
	}
	return nil
}

func (m *match) Progress() text.Message {
	return contest.RoundTitle.With(min(m.Current()+1, len(m.Rounds)), len(m.Rounds))
}

func (m *match) LastMove() text.Message {
	return m.screens[min(m.Current(), len(m.screens)-1)].Guesser.LastMove()
}

func (m *match) CommandsAfter() []play.Command {
	share := contest.ShareCommand(m.Console, len(m.screens), func(i int) (string, error) { return m.screens[i].Guesser.ChallengeCode() })
	return []play.Command{share, rulesCommand(m.ActiveGame)}
}

func (m *match) BestPlay() text.Message {
	result, _ := m.Result()
	return contest.BestPlay(result.Outcome, m.screens[0].Par(m.Hints), attemptsPerRound)
}
