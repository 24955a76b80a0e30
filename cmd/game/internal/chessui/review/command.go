package review

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"example.com/game/cmd/game/internal/chessui/memory"
	"example.com/game/cmd/game/internal/chessui/pages"
	"example.com/game/cmd/game/internal/chessui/phrase"
	"example.com/game/cmd/game/internal/chessui/tablecache"
	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/page"
	"example.com/game/cmd/game/internal/subcmd"
	"example.com/game/pkg/chess"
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
	html         string // the file of the page
	player       string

	robot    *robot.Robot
	reviewer reviewer
	summary  pages.Summary
	notation chess.Notation
	onPage   []pages.Game
	progress *console.Console // on the standard error
}

// positionNodes is the effort spent on a position by default: about two
// seconds' work, and the same answer every time.
const positionNodes = 2_000_000

// Command returns "game chess analyse".
func Command(env *subcmd.Env) *cobra.Command {
	c := &analysis{Env: env, options: robot.Options{Threads: 1, HashMB: 16, Now: time.Now}, limits: robot.Limits{Lines: 1}}
	cmd := &cobra.Command{
		Use: env.Say(analyseUse), Short: env.Say(analyseShort), Aliases: []string{"analyze"},
		Example: "  game chess analyse --fen 'r6k/6pp/7N/8/8/1Q6/8/7K w - -' --lines 3\n  game chess analyse partie.pgn\n  game chess analyse parties.pgn --player Tom",
		Args:    subcmd.Arguments(0, 1), RunE: c.run,
	}
	flags := cmd.Flags()
	flags.StringVar(&c.fen, "fen", "", env.Say(flagFEN))
	flags.Var(subcmd.Number(&c.limits.Depth, 1, 100), "depth", env.Say(flagDepth))
	flags.Var(subcmd.Number(&c.nodes, 1, math.MaxInt32), "nodes", env.Say(phrase.FlagNodes))
	flags.Var((*subcmd.Seconds)(&c.limits.MoveTime), "time", env.Say(flagTime))
	flags.Var(subcmd.Number(&c.limits.Lines, 1, 256), "lines", env.Say(flagLines))
	flags.Var(subcmd.Number(&c.options.Threads, 1, robot.MaxThreads), "threads", env.Say(flagThreads))
	flags.Var(subcmd.Number(&c.options.HashMB, 1, robot.AddressableHashMB), "hash", env.Say(flagHash))
	flags.Var(subcmd.Number(&c.only, 1, math.MaxInt32), "game", env.Say(flagGame))
	flags.StringVar(&c.player, "player", "", env.Say(flagPlayer))
	flags.BoolVar(&c.export, "export", false, env.Say(flagExport))
	flags.StringVar(&c.html, "html", "", env.Say(flagHTML))
	flags.BoolVar(&c.json, "json", false, env.Say(subcmd.FlagJSON))
	return cmd
}

func (c *analysis) run(cmd *cobra.Command, args []string) (err error) {
	byFEN := cmd.Flags().Changed("fen")
	if byFEN == (len(args) == 1) {
		return subcmd.MisuseOf(cmd, needsInput)
	}
	if err := c.checkFlags(cmd); err != nil {
		return err
	}
	if err := c.CheckConfig(c.Warn); err != nil {
		return err
	}
	c.notation, c.limits.Nodes = phrase.Notation(c.Config.Chess.Notation), int64(c.nodes)
	if c.html != "" {
		c.notation = pages.Notation(c.Config)
	}
	if err := memory.Check(c.options.HashMB, memory.ProcessMB(), "--hash"); err != nil {
		return err
	}
	c.progress = console.New(cmd.Context(), nil, c.Stderr, c.Stderr, console.Options{Language: c.Language, Plain: c.Plain})
	if c.robot, err = robot.New(c.options); err != nil {
		return err
	}
	if !cmd.Flags().Changed("threads") {
		c.options.Threads = reviewThreads() // a review is the same on any number, unlike a position's search
	}
	if !cmd.Flags().Changed("hash") {
		c.options.HashMB = 0
	}
	c.reviewer = reviewer{c.progress, c.options, c.limits}
	if !byFEN {
		return c.savePage(c.file(cmd.Context(), args[0]))
	}
	pos, err := chess.ParsePosition(c.fen)
	if err != nil {
		return subcmd.Misuse(phrase.Cause(err))
	}
	return c.position(cmd.Context(), pos)
}

// checkFlags refuses what cannot work, before any game is reviewed.
func (c *analysis) checkFlags(cmd *cobra.Command) error {
	c.player = strings.TrimSpace(c.player)
	if cmd.Flags().Changed("fen") {
		c.player = "" // there it only names who is at the keyboard, as for any command
	}
	for _, rule := range []struct {
		flag     string
		given    bool
		excludes []string
	}{
		{"export", c.export, []string{"fen", "json"}},
		{"html", c.html != "", []string{"fen", "json", "export"}},
		{"player", c.player != "", []string{"export", "game"}},
	} {
		if i := slices.IndexFunc(rule.excludes, cmd.Flags().Changed); rule.given && i >= 0 {
			return subcmd.MisuseOf(cmd, subcmd.FlagsExclude.With("--"+rule.flag, "--"+rule.excludes[i]))
		}
	}
	if c.html == "" {
		return nil
	}
	return page.CheckTarget(c.html)
}

// savePage writes the games gathered for --html, even if another game of the file was bad.
func (c *analysis) savePage(outcome error) error {
	if len(c.onPage) == 0 || outcome != nil && !errors.Is(outcome, subcmd.ErrReported) {
		return outcome
	}
	return cmp.Or(page.Save(c.Env, c.html, pages.Review{Summary: c.summary, Games: c.onPage, Notation: c.notation}.Write), outcome)
}

func (c *analysis) position(ctx context.Context, pos chess.Position) error {
	limits := c.limits
	if limits.Depth == 0 && limits.Nodes == 0 && limits.MoveTime == 0 {
		limits.Nodes = positionNodes
	}
	c.robot.UseTables(tablecache.Tables(c.progress))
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
