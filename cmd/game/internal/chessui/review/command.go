package review

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"example.com/game/cmd/game/internal/chessui/phrase"
	"example.com/game/cmd/game/internal/subcmd"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/pgn"
	"example.com/game/pkg/chess/robot"
)

// analysis is a run of "game chess analyse".
type analysis struct {
	*subcmd.Env
	fen          string
	options      robot.Options
	limits       robot.Limits
	nodes, only  int
	export, json bool

	robot    *robot.Robot
	notation chess.Notation
}

// positionNodes is the effort spent on a position by default: about two
// seconds' work, and the same answer every time.
const positionNodes = 2_000_000

// Command returns "game chess analyse".
func Command(env *subcmd.Env) *cobra.Command {
	c := &analysis{Env: env, options: robot.Options{Threads: 1, HashMB: 16, Now: time.Now}, limits: robot.Limits{Lines: 1}}
	cmd := &cobra.Command{
		Use: env.Say(analyseUse), Short: env.Say(analyseShort), Aliases: []string{"analyze"},
		Example: "  game chess analyse --fen 'r6k/6pp/7N/8/8/1Q6/8/7K w - -' --lines 3\n  game chess analyse partie.pgn",
		Args:    subcmd.Arguments(0, 1), RunE: c.run,
	}
	flags := cmd.Flags()
	flags.StringVar(&c.fen, "fen", "", env.Say(flagFEN))
	flags.Var(subcmd.Number(&c.limits.Depth, 1, 100), "depth", env.Say(flagDepth))
	flags.Var(subcmd.Number(&c.nodes, 1, math.MaxInt32), "nodes", env.Say(phrase.FlagNodes))
	flags.Var((*subcmd.Seconds)(&c.limits.MoveTime), "time", env.Say(flagTime))
	flags.Var(subcmd.Number(&c.limits.Lines, 1, 256), "lines", env.Say(flagLines))
	flags.Var(subcmd.Number(&c.options.Threads, 1, robot.MaxThreads), "threads", env.Say(flagThreads))
	flags.Var(subcmd.Number(&c.options.HashMB, 1, robot.MaxHashMB), "hash", env.Say(flagHash))
	flags.Var(subcmd.Number(&c.only, 1, math.MaxInt32), "game", env.Say(flagGame))
	flags.BoolVar(&c.export, "export", false, env.Say(flagExport))
	flags.BoolVar(&c.json, "json", false, env.Say(subcmd.FlagJSON))
	return cmd
}

func (c *analysis) run(cmd *cobra.Command, args []string) (err error) {
	byFEN := cmd.Flags().Changed("fen")
	if byFEN == (len(args) == 1) {
		return subcmd.MisuseOf(cmd, needsInput)
	}
	for _, other := range []string{"fen", "json"} {
		if c.export && cmd.Flags().Changed(other) {
			return subcmd.MisuseOf(cmd, subcmd.FlagsExclude.With("--export", "--"+other))
		}
	}
	if err := c.CheckConfig(c.Warn); err != nil {
		return err
	}
	c.notation, c.limits.Nodes = phrase.Notation(c.Config.Chess.Notation), int64(c.nodes)
	if c.robot, err = robot.New(c.options); err != nil {
		return err
	}
	if !byFEN {
		return c.file(cmd.Context(), args[0])
	}
	pos, err := chess.ParsePosition(c.fen)
	if err != nil {
		return subcmd.Misuse(phrase.Cause(err))
	}
	return c.position(cmd.Context(), pos)
}

func (c *analysis) position(ctx context.Context, pos chess.Position) error {
	limits := c.limits
	if limits.Depth == 0 && limits.Nodes == 0 && limits.MoveTime == 0 {
		limits.Nodes = positionNodes
	}
	// Ctrl-C still shows what has been found.
	found, err := c.robot.Analyse(ctx, chess.NewGameFrom(pos), limits)
	if errors.Is(err, robot.ErrNoMove) {
		err = nil
	}
	if c.json {
		return cmp.Or(json.NewEncoder(c.Stdout).Encode(PositionData(pos, found)), err)
	}
	return cmp.Or(c.Print(Lines(pos, found, c.notation)...), err)
}

func (c *analysis) file(ctx context.Context, name string) error {
	if name == "-" {
		return c.games(ctx, name, c.Stdin)
	}
	file, err := os.Open(name)
	if err != nil {
		if pos, notPosition := chess.ParsePosition(name); notPosition == nil && !c.export {
			return c.position(ctx, pos) // --fen was forgotten
		}
		return text.CannotRead.With(name, text.Cause(err))
	}
	defer file.Close() //nolint:errcheck // only read
	return c.games(ctx, name, file)
}

// games reviews each game of a file. A bad one is reported, and the rest go on.
func (c *analysis) games(ctx context.Context, name string, in io.Reader) error {
	var outcome error
	number := 0
	for record, err := range pgn.NewReader(in).All() {
		number++
		switch malformed := errors.As(err, new(*pgn.Error)); {
		case err != nil && !malformed:
			return phrase.FileCause(name, err)
		case number < c.only:
			continue
		case malformed:
			outcome = subcmd.ErrReported
			fmt.Fprintln(c.Stderr, c.Say(text.Error.With(phrase.FileCause(name, err))))
		default:
			if err := c.game(ctx, number, record); err != nil {
				return err
			}
		}
		if number == c.only {
			break
		}
	}
	if number < max(1, c.only) {
		return phrase.MissingGame(name, number)
	}
	return outcome
}

func (c *analysis) game(ctx context.Context, number int, record *pgn.Game) error {
	game, err := record.Replay()
	if err != nil {
		return err
	}
	if len(record.Moves) == 0 && !c.export && !c.json { // a puzzle
		return c.position(ctx, game.Position())
	}
	verdicts, err := c.robot.Review(ctx, game, c.limits)
	if err != nil {
		return err
	}
	Annotate(record, verdicts)
	var annotated strings.Builder
	if err := pgn.Write(&annotated, record); err != nil {
		return err
	}
	if c.json {
		return json.NewEncoder(c.Stdout).Encode(GameData(number, verdicts, annotated.String()))
	}
	if !c.export {
		heading := gameHeading.With(number, cmp.Or(record.Tag("White"), "?"), cmp.Or(record.Tag("Black"), "?"), record.Result)
		report := Report(verdicts, Style{Notation: c.notation, Plain: c.Plain})
		if err := c.Print(heading, text.Join("\n", report...).Between("", "\n")); err != nil {
			return err
		}
	}
	_, err = io.WriteString(c.Stdout, annotated.String())
	return err
}
