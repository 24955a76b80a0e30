// Package arena is the command "game chess match": its flags and its report.
package arena

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"math"
	"time"

	"github.com/spf13/cobra"

	"example.com/game/cmd/game/internal/chessui/arena/match"
	"example.com/game/cmd/game/internal/chessui/arena/record"
	"example.com/game/cmd/game/internal/chessui/arena/stats"
	"example.com/game/cmd/game/internal/chessui/memory"
	"example.com/game/cmd/game/internal/chessui/pgnfile"
	"example.com/game/cmd/game/internal/chessui/phrase"
	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/subcmd"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/pgn"
)

// command is a run of "game chess match".
type command struct {
	*subcmd.Env
	match.Match
	tally            stats.Tally
	nodes            int
	openings, record string
	json             bool
}

// Command returns "game chess match".
func Command(env *subcmd.Env) *cobra.Command {
	m := &command{Env: env, Match: match.Match{Games: 20, Concurrency: 1}}
	cmd := &cobra.Command{
		Use: env.Say(matchUse), Short: env.Say(matchShort), Long: env.Say(matchLong),
		Example: "  game chess match robot:4 robot:3 --games 200\n" +
			"  game chess match robot \"gnuchess --uci\" --tc 2+0.02 --pgn match.pgn\n" +
			"  game chess match \"./new uci\" \"./old uci\" --movetime 0.1 --sprt 0,10 --adjudicate\n" +
			"  game chess match robot stockfish --option2 UCI_LimitStrength=true --option2 UCI_Elo=2800",
		Args: subcmd.Arguments(2, 2), RunE: m.run,
	}
	flags := cmd.Flags()
	flags.Var(subcmd.Number(&m.Games, 1, 1_000_000), "games", env.Say(flagGames))
	flags.Var((*secondsControl)(&m.Control.Clock), "tc", env.Say(flagControl))
	flags.Var((*subcmd.Seconds)(&m.Control.MoveTime), "movetime", env.Say(flagMoveTime))
	flags.Var(subcmd.Number(&m.nodes, 1, math.MaxInt32), "nodes", env.Say(phrase.FlagNodes))
	flags.Var((*subcmd.Seconds)(&m.Control.Margin), "margin", env.Say(flagMargin))
	flags.Var(subcmd.Number(&m.Concurrency, 1, 256), "concurrency", env.Say(flagConcurrency))
	for i := range m.Engines {
		flags.StringArrayVar(&m.Engines[i].Options, fmt.Sprint("option", i+1), nil, env.Say(flagOption.With(i+1)))
	}
	flags.Var(sprtFlag{&m.SPRT}, "sprt", env.Say(flagSPRT))
	flags.BoolVar(&m.Adjudicate, "adjudicate", false, env.Say(flagAdjudicate))
	flags.BoolVar(&m.Chess960, "chess960", false, env.Say(flagChess960))
	flags.StringVar(&m.openings, "openings", "", env.Say(flagOpenings))
	flags.StringVar(&m.record, "pgn", "", env.Say(flagRecord))
	flags.BoolVar(&m.json, "json", false, env.Say(subcmd.FlagJSON))
	return cmd
}

// sprtGames is how long a sequential test may run unless --games says otherwise.
const sprtGames = 20_000

// checkFlags checks the flags together, and fills in the defaults that depend on others.
func (m *command) checkFlags(cmd *cobra.Command) error {
	given, control := cmd.Flags().Changed, &m.Control
	control.Nodes = int64(m.nodes)
	switch {
	case given("tc") && given("movetime"):
		return subcmd.MisuseOf(cmd, subcmd.FlagsExclude.With("--tc", "--movetime"))
	case given("openings") && m.Chess960:
		return subcmd.MisuseOf(cmd, subcmd.FlagsExclude.With("--openings", "--chess960"))
	case given("movetime") && control.MoveTime < time.Millisecond:
		return subcmd.MisuseOf(cmd, moveTimeTooShort)
	case given("movetime") && !given("margin"):
		control.Margin = match.GracePeriod
	case !control.Timed() && control.Nodes == 0:
		control.Clock = chess.TimeControl{Base: 2 * time.Second, Increment: 20 * time.Millisecond}
	}
	if m.SPRT != nil && !given("games") {
		m.Games = sprtGames
	}
	return m.checkMemory()
}

func (m *command) checkMemory() error {
	var own, all int
	for _, engine := range m.Engines {
		needed := min(m.Concurrency, m.Games) * engine.MemoryMB()
		if all += needed; engine.BuiltIn() {
			own += 2 * needed // each game has a new robot, and the last is not freed at once
		}
	}
	return cmp.Or(memory.Check(own, memory.ProcessMB(), "--concurrency"), memory.Check(all, memory.MachineMB(), "--concurrency", "Hash"))
}

func (m *command) run(cmd *cobra.Command, args []string) error {
	m.Engines[0].Command, m.Engines[1].Command = args[0], args[1]
	m.Seed = m.Random().Uint64()
	screen := console.New(cmd.Context(), nil, m.Stderr, m.Stderr, console.Options{Language: m.Language, Plain: m.Plain})
	m.Match.Warn = func(cause text.Message) {
		screen.EndProgress()
		m.Env.Warn(cause)
	}
	if err := m.checkFlags(cmd); err != nil {
		return err
	}
	if err := m.loadOpenings(); err != nil {
		return err
	}
	games := io.Discard
	if m.record != "" {
		file, err := record.Open(m.record, &m.Match, &m.tally)
		if err != nil {
			return err
		}
		defer file.Close() //nolint:errcheck // each write is checked
		games = file
	}
	err := m.Run(cmd.Context(), &m.tally, func(o stats.Outcome) error {
		screen.Progress(m.progress())
		if err := record.Write(games, &m.Match, o); err != nil {
			return text.CannotWrite.With(m.record, text.Cause(err))
		}
		return nil
	})
	screen.EndProgress()
	if m.tally.Games() > 0 { // even after Ctrl-C, the games played are worth their score
		err = errors.Join(err, m.report())
	}
	return err
}

func (m *command) loadOpenings() error {
	if m.openings == "" {
		return nil
	}
	file, err := m.OpenInput(m.openings)
	if err != nil {
		return err
	}
	file = pgnfile.Decompress(file)
	defer file.Close() //nolint:errcheck // only read
	for opening, err := range pgn.NewReader(file).All() {
		var game *chess.Game
		if err == nil {
			game, err = opening.Replay()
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

func (m *command) progress() text.Message {
	t := &m.tally
	line := matchProgress.With(t.Played(), m.Games, t.Wins, t.Draws, t.Losses)
	if m.SPRT != nil {
		return text.Join(", ", line, text.Literal("LLR "+hundredths(m.SPRT.LLR(t.Pairs))))
	}
	return line
}
