package cli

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

	"example.com/game/cmd/game/internal/analysis"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/pgn"
	"example.com/game/pkg/chess/robot"
)

// chessAnalysis is a run of "game chess analyse".
type chessAnalysis struct {
	*app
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

func (a *app) chessAnalyseCommand() *cobra.Command {
	c := &chessAnalysis{app: a, options: robot.Options{Threads: 1, HashMB: 16, Now: time.Now}, limits: robot.Limits{Lines: 1}}
	cmd := &cobra.Command{
		Use: a.say(text.RobotAnalyseUse), Short: a.say(text.RobotAnalyseShort), Aliases: []string{"analyze"},
		Example: "  game chess analyse --fen 'r6k/6pp/7N/8/8/1Q6/8/7K w - -' --lines 3\n  game chess analyse partie.pgn",
		Args:    arguments(0, 1), RunE: c.run,
	}
	flags := cmd.Flags()
	flags.StringVar(&c.fen, "fen", "", a.say(text.RobotFlagFEN))
	flags.Var(number{&c.limits.Depth, 1, 100}, "depth", a.say(text.RobotFlagDepth))
	flags.Var(number{&c.nodes, 1, math.MaxInt32}, "nodes", a.say(text.RobotFlagNodes))
	flags.Var((*seconds)(&c.limits.MoveTime), "time", a.say(text.RobotFlagTime))
	flags.Var(number{&c.limits.Lines, 1, 256}, "lines", a.say(text.RobotFlagLines))
	flags.Var(number{&c.options.Threads, 1, robot.MaxThreads}, "threads", a.say(text.RobotFlagThreads))
	flags.Var(number{&c.options.HashMB, 1, robot.MaxHashMB}, "hash", a.say(text.RobotFlagHash))
	flags.Var(number{&c.only, 1, math.MaxInt32}, "game", a.say(text.RobotFlagGame))
	flags.BoolVar(&c.export, "export", false, a.say(text.RobotFlagExport))
	flags.BoolVar(&c.json, "json", false, a.say(text.FlagJSON))
	return cmd
}

func (c *chessAnalysis) run(cmd *cobra.Command, args []string) (err error) {
	byFEN := cmd.Flags().Changed("fen")
	if byFEN == (len(args) == 1) {
		return misuseOf(cmd, text.RobotNeedsInput)
	}
	for _, other := range []string{"fen", "json"} {
		if c.export && cmd.Flags().Changed(other) {
			return misuseOf(cmd, text.FlagsExclude.With("--export", "--"+other))
		}
	}
	if err := c.checkConfig(c.warn); err != nil {
		return err
	}
	c.notation, c.limits.Nodes = text.ChessNotation(c.config.Chess.Notation), int64(c.nodes)
	if c.robot, err = robot.New(c.options); err != nil {
		return err
	}
	if !byFEN {
		return c.file(cmd.Context(), args[0])
	}
	pos, err := positionArgument(c.fen)
	if err != nil {
		return err
	}
	return c.position(cmd.Context(), pos)
}

func (c *chessAnalysis) position(ctx context.Context, pos chess.Position) error {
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
		return cmp.Or(json.NewEncoder(c.stdout).Encode(analysis.PositionData(pos, found)), err)
	}
	return cmp.Or(c.print(analysis.Lines(pos, found, c.notation)...), err)
}

func (c *chessAnalysis) file(ctx context.Context, name string) error {
	if name == "-" {
		return c.games(ctx, name, c.stdin)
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
func (c *chessAnalysis) games(ctx context.Context, name string, in io.Reader) error {
	var outcome error
	number := 0
	for record, err := range pgn.NewReader(in).All() {
		number++
		switch malformed := errors.As(err, new(*pgn.Error)); {
		case err != nil && !malformed:
			return text.ChessFileCause(name, err)
		case number < c.only:
			continue
		case malformed:
			outcome = errReported
			fmt.Fprintln(c.stderr, c.say(text.Error.With(text.ChessFileCause(name, err))))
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
		return text.ChessMissingGame(name, number)
	}
	return outcome
}

func (c *chessAnalysis) game(ctx context.Context, number int, record *pgn.Game) error {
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
	analysis.Annotate(record, verdicts)
	var annotated strings.Builder
	if err := pgn.Write(&annotated, record); err != nil {
		return err
	}
	if c.json {
		return json.NewEncoder(c.stdout).Encode(analysis.GameData(number, verdicts, annotated.String()))
	}
	if !c.export {
		heading := text.RobotGameHeading.With(number, cmp.Or(record.Tag("White"), "?"), cmp.Or(record.Tag("Black"), "?"), record.Result)
		report := analysis.Report(verdicts, analysis.Style{Notation: c.notation, Plain: c.flags.plain})
		if err := c.print(heading, text.Join("\n", report...).Between("", "\n")); err != nil {
			return err
		}
	}
	_, err = io.WriteString(c.stdout, annotated.String())
	return err
}
