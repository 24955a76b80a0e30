package arena

import (
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"os/exec"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"example.com/game/cmd/game/internal/chessui/phrase"
	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/subcmd"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/pgn"
)

// engineMatch is a run of "game chess match".
type engineMatch struct {
	*subcmd.Env
	Match
	tally            Tally
	nodes            int
	openings, record string
	json             bool
}

// Command returns "game chess match".
func Command(env *subcmd.Env) *cobra.Command {
	m := &engineMatch{Env: env, Match: Match{Games: 20, Concurrency: 1}}
	cmd := &cobra.Command{
		Use: env.Say(matchUse), Short: env.Say(matchShort), Long: env.Say(matchLong),
		Example: "  game chess match robot:4 robot:3 --games 200\n" +
			"  game chess match robot \"gnuchess --uci\" --tc 2+0.02 --pgn match.pgn\n" +
			"  game chess match robot stockfish --option2 UCI_LimitStrength=true --option2 UCI_Elo=2800",
		Args: subcmd.Arguments(2, 2), RunE: m.run,
	}
	flags := cmd.Flags()
	flags.Var(subcmd.Number(&m.Games, 1, 1_000_000), "games", env.Say(flagGames))
	flags.Var((*secondsControl)(&m.Control.TimeControl), "tc", env.Say(flagControl))
	flags.Var(subcmd.Number(&m.nodes, 1, math.MaxInt32), "nodes", env.Say(phrase.FlagNodes))
	flags.Var((*subcmd.Seconds)(&m.Control.Margin), "margin", env.Say(flagMargin))
	flags.Var(subcmd.Number(&m.Concurrency, 1, 256), "concurrency", env.Say(flagConcurrency))
	for i := range m.Entrants {
		flags.StringArrayVar(&m.Entrants[i].Options, fmt.Sprint("option", i+1), nil, env.Say(flagOption.With(i+1)))
	}
	flags.StringVar(&m.openings, "openings", "", env.Say(flagOpenings))
	flags.StringVar(&m.record, "pgn", "", env.Say(flagRecord))
	flags.BoolVar(&m.json, "json", false, env.Say(subcmd.FlagJSON))
	return cmd
}

func (m *engineMatch) run(cmd *cobra.Command, args []string) error {
	m.Entrants[0].Engine, m.Entrants[1].Engine = args[0], args[1]
	m.Seed, m.Control.Nodes = m.Random().Uint64(), int64(m.nodes)
	if m.Control.Base == 0 && m.nodes == 0 {
		m.Control.TimeControl = chess.TimeControl{Base: 2 * time.Second, Increment: 20 * time.Millisecond}
	}
	if err := m.loadOpenings(); err != nil {
		return err
	}
	record := io.Discard
	if m.record != "" {
		file, err := m.resume()
		if err != nil {
			return err
		}
		defer file.Close() //nolint:errcheck // each write is checked
		record = file
	}
	err := m.Run(cmd.Context(), &m.tally, func(o Outcome) error {
		m.showProgress()
		if err := m.Record(record, o); err != nil {
			return text.CannotWrite.With(m.record, text.Cause(err))
		}
		return nil
	})
	if m.tally.Games() > 0 { // even after Ctrl-C, the games played are worth their score
		err = errors.Join(err, m.report())
	}
	if bad, ok := errors.AsType[*StartError](err); ok {
		return explainStartError(bad)
	}
	return err
}

func (m *engineMatch) loadOpenings() error {
	if m.openings == "" {
		return nil
	}
	file, err := os.Open(m.openings)
	if err != nil {
		return text.CannotRead.With(m.openings, text.Cause(err))
	}
	defer file.Close() //nolint:errcheck // only read
	for record, err := range pgn.NewReader(file).All() {
		var game *chess.Game
		if err == nil {
			game, err = record.Replay()
		}
		if err != nil {
			return phrase.FileCause(m.openings, err)
		}
		if m.Openings = append(m.Openings, game); 2*len(m.Openings) >= m.Games {
			break
		}
	}
	if len(m.Openings) == 0 {
		return phrase.NoGame.With(m.openings)
	}
	return nil
}

// resume opens the record for appending, and counts the games that it holds.
func (m *engineMatch) resume() (*os.File, error) {
	file, err := os.OpenFile(m.record, os.O_RDWR|os.O_CREATE|os.O_APPEND, 0o644)
	if err != nil {
		return nil, text.CannotWrite.With(m.record, text.Cause(err))
	}
	if info, err := file.Stat(); err == nil && info.Size() == 0 { // new, or a pipe that a read would wait on
		return file, nil
	}
	if err = m.Resume(file, &m.tally); err == nil {
		return file, nil
	}
	_ = file.Close()
	if foreign, ok := errors.AsType[*ForeignGameError](err); ok {
		return nil, otherMatch.With(m.record, foreign.Number, foreign.Tag)
	}
	return nil, phrase.FileCause(m.record, err)
}

func (m *engineMatch) showProgress() {
	if t := &m.tally; console.IsTerminal(m.Stderr) && !m.Plain {
		fmt.Fprint(m.Stderr, m.Say(matchProgress.With(t.Games(), m.Games, t.Wins, t.Draws, t.Losses)), "\r")
	}
}

func explainStartError(bad *StartError) error {
	switch bad.Problem {
	case BadLevel:
		return subcmd.Misuse(text.NotExpected.With(text.Excerpt(bad.Engine), levels))
	case BadOption:
		return subcmd.Misuse(badOption.With(bad.Engine, bad.Option))
	case NotUCI:
		return notUCI.With(bad.Engine)
	}
	if errors.Is(bad.Err, exec.ErrNotFound) || strings.TrimSpace(bad.Engine) == "" {
		return cannotRun.With(bad.Engine, noProgram)
	}
	return cannotRun.With(bad.Engine, text.Cause(bad.Err))
}

// secondsControl is a time control with both parts in seconds, as engines are tested.
type secondsControl chess.TimeControl

func (c *secondsControl) Set(typed string) error {
	base, increment, found := strings.Cut(typed, "+")
	if !found {
		increment = "0"
	}
	if (*subcmd.Seconds)(&c.Base).Set(base) != nil || (*subcmd.Seconds)(&c.Increment).Set(increment) != nil || c.Base == 0 {
		return text.NotExpected.With(text.Excerpt(typed), controlForm)
	}
	return nil
}

func (c *secondsControl) String() string { return "" }
func (c *secondsControl) Type() string   { return "clock" }
