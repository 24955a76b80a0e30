package uci

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
	"time"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/robot"
	"example.com/game/pkg/internal/testenv"
)

const mateInOne = "position fen 7k/8/6K1/8/8/8/8/R7 w - - 0 1"

// A gui talks to a running session.
type gui struct {
	*testing.T
	in    *io.PipeWriter
	lines chan string
}

func connect(t *testing.T) *gui {
	t.Parallel()
	commands, in := io.Pipe()
	answers, out := io.Pipe()
	g := &gui{t, in, make(chan string, 1<<14)}
	go func() { out.CloseWithError(Serve(t.Context(), commands, out, Options{Now: time.Now})) }()
	go func() {
		defer close(g.lines)
		for lines := bufio.NewScanner(answers); lines.Scan(); {
			g.lines <- lines.Text()
		}
	}()
	t.Cleanup(g.hangUp)
	g.send("setoption name Hash value 1")
	return g
}

func (g *gui) hangUp() { _ = g.in.Close() }

func (g *gui) send(commands ...string) { fmt.Fprintln(g.in, strings.Join(commands, "\n")) }

// until returns the answers up to the first that starts with prefix. A best
// move that comes unasked is an error.
func (g *gui) until(prefix string) (lines []string) {
	g.Helper()
	for line := range g.lines {
		if lines = append(lines, line); strings.HasPrefix(line, prefix) {
			return lines
		}
		if strings.HasPrefix(line, "bestmove") {
			g.Fatalf("got %q while waiting for %q", line, prefix)
		}
	}
	g.Fatalf("the session ended before %q, with %q", prefix, lines)
	return nil
}

// sync returns all that is said up to the answer to isready.
func (g *gui) sync() []string {
	g.Helper()
	g.send("isready")
	return g.until("readyok")
}

func (g *gui) bestMove() string {
	g.Helper()
	lines := g.until("bestmove")
	return strings.Fields(lines[len(lines)-1])[1]
}

func (g *gui) legalFromStart() {
	g.Helper()
	m, err := chess.ParseUCI(g.bestMove())
	if err != nil || chess.StartingPosition().Validate(m) != nil {
		g.Errorf("best move %v is not legal", m)
	}
}

func TestPitfalls(t *testing.T) {
	data, err := os.ReadFile(testenv.Data(t, "pitfalls.json"))
	if err != nil {
		t.Fatal(err)
	}
	var pitfalls []struct {
		Kind, Fault string
		Input       json.RawMessage
	}
	if err := json.Unmarshal(data, &pitfalls); err != nil {
		t.Fatal(err)
	}
	for _, pitfall := range pitfalls {
		var input string
		if pitfall.Kind != "uci" || json.Unmarshal(pitfall.Input, &input) != nil {
			continue
		}
		t.Run(pitfall.Fault, func(t *testing.T) {
			g := connect(t)
			for command := range strings.Lines(input) {
				switch command = strings.TrimSpace(command); command {
				case "isready":
					g.sync()
				case "go infinite":
					g.send(command)
					time.Sleep(time.Second)
				case "stop":
					g.sync()
					g.send(command)
				default:
					g.send(command)
				}
			}
			if !strings.Contains(input, mateInOne) {
				g.legalFromStart()
			} else if got := g.bestMove(); got != "a1a8" {
				t.Errorf("got %s", got)
			}
			g.sync()
		})
	}
}

func TestInfiniteWaitsForStopEvenWithNothingLeftToSearch(t *testing.T) {
	g := connect(t)
	g.send(mateInOne, "go infinite depth 2")
	g.until("info depth 2")
	g.until("info depth 2") // the final report
	g.sync()
	g.send("stop")
	if got := g.bestMove(); got != "a1a8" {
		t.Errorf("got %s", got)
	}
}

func TestStopWhileIdleSparesTheNextSearch(t *testing.T) {
	g := connect(t)
	g.send("stop", "ponderhit", "go depth 7")
	g.until("info depth 7")
	g.legalFromStart()
}

func TestAnyLimitGivesALegalMove(t *testing.T) {
	g := connect(t)
	for _, limit := range []string{
		"wtime 0 btime 0", "wtime -50 btime 100 winc -1", "movetime 0", "movetime -5", "depth 0", "nodes 0", "nodes 1",
		"wtime 200 btime 200 movestogo 1", "depth 2 wtime 99999999999999999999", "depth 1 banana",
		"wtime 100.5 btime 1e2 winc 0,5", "movetime NaN depth 1", "movetime depth 1", "depth 1 nodes",
	} {
		g.send("go " + limit)
		g.legalFromStart()
	}
}

func TestBestMove(t *testing.T) {
	g := connect(t)
	for _, test := range []struct{ commands, info, want string }{
		{"position startpos moves f2f3 e7e5 g2g4 d8h4\ngo depth 3", "score mate 0", "0000"},
		{"position fen 7k/5Q2/6K1/8/8/8/8/8 b - - 0 1\ngo movetime 10", "score cp 0", "0000"},
		{"position startpos\ngo searchmoves a2a3 depth 3", "pv a2a3", "a2a3"},
		{"go depth 1 searchmoves e2e5", "no legal one", "0000"},
		{"go searchmoves depth 1", "no legal one", "0000"},
		{"go searchmoves joho e2e5 h2h3 depth joho 2", "info depth 2", "h2h3"},
		{"position joho startpos joho moves f2f3 e7e5 joho g2g4\ngo depth 2", "score mate 1", "d8h4"},
		{"position joho fen 7k/8/6K1/8/8/8/8/R7 w - - joho\ngo depth 2", "score mate 1", "a1a8"},
		{mateInOne + " joho moves a1b1\ngo depth 4", "score mate -1", "h8g8"},
		{mateInOne + "\nsetoption joho name MultiPV value 2 joho\ngo depth 2\nsetoption name MultiPV value 1", "multipv 2", "a1a8"},
		{"position fen kbK5/pp6/1P6/8/8/8/8/R7 w - -\ngo mate 2", "score mate 2", "a1a6"},
		{"\ufeff position  fen 7k/8/6K1/8/8/8/8/R7 b - - 0 1 moves\r\ngo\tdepth 4\r", "score mate -1", "h8g8"},
		{"position fen 8/8 w\ngo depth 3", "refused", "0000"},
		{"position startpos\nposition startpos moves e2e5\ngo movetime 5", "refused", "0000"},
		{"position startpos\nposition startpos" + strings.Repeat(" ", longestLine) + "moves e2e4\ngo depth 1", "bytes at most", "0000"},
		{"position fen 4k3/p7/8/8/8/8/8/4K2R w K - 0 1 moves e1h1 e8d8\ngo depth 1 searchmoves f1f7", "pv f1f7", "f1f7"},
		{"position fen 4k3/p7/8/8/8/8/8/4K2R w K - 0 1\ngo depth 1 searchmoves e1h1", "pv e1g1", "e1g1"},
		{"joho " + mateInOne + "\rplease do go depth 2", "score mate 1", "a1a8"},
		{mateInOne + "\nsetoption name multipv value 3\ngo depth 3", "multipv 3", "a1a8"},
		{"setoption name Threads value 2\ngo depth 5", "score mate 1", "a1a8"},
		{"setoption name Skill Level value 1\ngo", "info depth 1 ", "a1a8"},
	} {
		g.send(test.commands)
		if got := strings.Join(g.until("bestmove"), "\n"); !strings.Contains(got, test.info) || !strings.Contains(got, "bestmove "+test.want) {
			t.Errorf("%q: want %q and bestmove %s, got\n%s", test.commands, test.info, test.want, got)
		}
	}
}

func TestPonder(t *testing.T) {
	g := connect(t)
	for _, end := range []string{"ponderhit", "stop"} {
		g.send("go ponder wtime 1 btime 1")
		g.until("info depth 7") // far more than the clock allows
		g.send(end)
		g.legalFromStart()
		g.sync()
	}
}

func TestEachGoGetsOneBestMove(t *testing.T) {
	g := connect(t)
	g.send("go infinite", "go depth 99", mateInOne, "go depth 99")
	g.legalFromStart()
	g.sync()
	g.send("stop")
	g.legalFromStart()
	if got := g.bestMove(); got != "a1a8" {
		t.Errorf("got %s", got)
	}
	g.sync()
}

func TestMalformedCommandsChangeNothing(t *testing.T) {
	g := connect(t)
	g.send(mateInOne)
	for _, command := range []string{
		"banana", "\x1b[2J",
		"setoption", "setoption name Nothing value 1", "setoption name Hash value 0", "setoption name Hash",
		"setoption name Ponder value 2", "setoption name Hash value 2" + strings.Repeat(" ", 3*longestLine) + "0",
	} {
		g.send(command)
		if got := g.sync(); len(got) != 2 || !strings.HasPrefix(got[0], "info string ") || strings.Contains(got[0], "\x1b") {
			t.Errorf("%.40q: got %q", command, got)
		}
	}
	g.send("go depth 2")
	if got := g.bestMove(); got != "a1a8" {
		t.Errorf("got %s", got)
	}
}

func TestARefusedPositionIsNotSearched(t *testing.T) {
	g := connect(t)
	for _, command := range []string{"position", "position fen", "position startpos e2e4", "position startpos moves e2", "position startpos moves e2e4 e2e4"} {
		g.send(mateInOne, command, "go infinite")
		if got := g.sync(); !strings.HasPrefix(got[0], "info string ignored") {
			t.Errorf("%q: got %q", command, got)
		}
		if g.send("stop"); g.bestMove() != "0000" {
			t.Errorf("%q: a move was played", command)
		}
	}
}

func TestABareCRIsAnsweredAtOnce(t *testing.T) {
	g := connect(t)
	fmt.Fprint(g.in, "isready\r")
	g.until("readyok")
}

func TestChess960(t *testing.T) {
	g := connect(t)
	g.send("setoption name UCI_Chess960 value true")
	for _, test := range []struct{ position, move string }{
		{"fen 4k3/p7/8/8/8/8/8/4K2R w K -", "e1h1"},
		{"fen 4k3/p7/8/8/8/8/8/1R2K3 w Q -", "e1b1"},
		{"fen 5kr1/p7/8/8/8/8/8/5KR1 w Gg - 0 1 moves g1g2 a7a6 g2a2", "f8g8"},
	} {
		g.send("position "+test.position, "go depth 2 searchmoves "+test.move)
		if got := strings.Join(g.until("bestmove"), "\n"); !strings.Contains(got, "pv "+test.move) || !strings.Contains(got, "bestmove "+test.move) {
			t.Errorf("%s: got\n%s", test.position, got)
		}
	}
}

func TestTheBookIsUsedOnlyWhenAskedFor(t *testing.T) {
	g := connect(t)
	for _, test := range []struct {
		commands string
		book     bool
	}{
		{"go depth 1", false},
		{"setoption name OwnBook value true\ngo depth 1", true},
		{"go depth 1 searchmoves e2e4", false},
		{"go infinite\nstop", false},
		{"position startpos moves a2a3 h7h5 h2h3\ngo depth 1", false},
	} {
		g.send(test.commands)
		if got := g.until("bestmove"); slices.Contains(got, "info string book move") != test.book || slices.Contains(got, "bestmove 0000") {
			t.Errorf("%q: got %q", test.commands, got)
		}
	}
}

func TestAHashBeyondTheMemoryIsRefused(t *testing.T) {
	var out strings.Builder
	in := strings.NewReader("setoption name Hash value 3\nsetoption name Hash value 2\nisready\n")
	err := Server{Options: Options{Now: time.Now}, MaxHashMB: 2}.Serve(t.Context(), in, &out)
	if want := "info string ignored: a Hash of 3 is beyond this machine's memory, which allows 2; it stays at 2\nreadyok\n"; out.String() != want || err != nil {
		t.Errorf("%q, %v", &out, err)
	}
}

func TestIntroduction(t *testing.T) {
	g := connect(t)
	g.send("uci")
	lines := g.until("uciok")
	for _, want := range []string{"id name game", "option name Skill Level type spin default 8 min 1 max 8", "option name UCI_Chess960 type check default false", "option name OwnBook type check default false"} {
		if !slices.Contains(lines, want) {
			t.Errorf("no %q in %q", want, lines)
		}
	}
}

// lastNodes returns the count of a search's last report.
func (g *gui) lastNodes() (nodes int) {
	g.Helper()
	lines := g.until("bestmove")
	_, count, _ := strings.Cut(lines[len(lines)-2], " nodes ")
	if _, err := fmt.Sscan(count, &nodes); err != nil {
		g.Fatalf("%q: %v", lines, err)
	}
	return nodes
}

func TestEloIsAScaleOfItsOwn(t *testing.T) {
	g := connect(t)
	g.send("setoption name UCI_LimitStrength value true")
	previous := 0
	for _, rating := range []int{300, 2150, 2250, 2350} { // the last three lie between two levels
		g.send(fmt.Sprint("setoption name UCI_Elo value ", rating), "go")
		nodes := g.lastNodes()
		if nodes <= previous {
			t.Errorf("at %d it searches %d nodes, after %d", rating, nodes, previous)
		}
		previous = nodes
	}
}

func TestNodesAreTheTotalOverThreads(t *testing.T) {
	g := connect(t)
	for _, threads := range []int{1, 4} {
		g.send(fmt.Sprint("setoption name Threads value ", threads), "go nodes 40000")
		if got := g.lastNodes(); got < 39_000 || got > 42_000 {
			t.Errorf("%d threads searched %d nodes of 40,000", threads, got)
		}
	}
}

func TestEndOfInputAndQuitEndAnySearch(t *testing.T) {
	t.Parallel()
	for _, input := range []string{"go infinite", "go ponder\n", "go depth 99\n", "go depth 99\nquit\ngo\n"} {
		var out strings.Builder
		err := Serve(t.Context(), strings.NewReader(input), &out, Options{Now: time.Now})
		if err != nil || strings.Count(out.String(), "bestmove") != 1 {
			t.Errorf("%q: %v, with\n%s", input, err, &out)
		}
	}
}

func TestServeReportsWhyItEnded(t *testing.T) {
	broken := errors.New("broken")
	silent, closed := io.Pipe()
	options := Options{Now: time.Now}
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	check := func(got, want error) {
		t.Helper()
		if !errors.Is(got, want) {
			t.Errorf("got %v, want %v", got, want)
		}
	}
	check(Serve(cancelled, silent, io.Discard, options), context.Canceled)
	check(Serve(t.Context(), iotest.ErrReader(broken), io.Discard, options), broken)
	silent.CloseWithError(broken)
	check(Serve(t.Context(), strings.NewReader("uci\n"), closed, options), broken)
	check(Serve(t.Context(), silent, io.Discard, Options{}), robot.ErrNoClock)
}

// FuzzParse checks that no command makes a parser panic, lets a control
// character through, or yields limits that the robot cannot meet with a legal move.
func FuzzParse(f *testing.F) {
	f.Add("startpos moves e2e4 0000 d2d4", "wtime 10 btime -3 movestogo 2 searchmoves e7e5 ponder", "name Hash value 3")
	f.Add("fen 7k/8/6K1/8/8/8/8/R7 w - - 99 1 moves a1a2", "mate 1 nodes 99999999999999999999 x", "name UCI_Elo value 900")
	r := new(robot.Robot)
	f.Fuzz(func(t *testing.T, position, limits, option string) {
		s := session{settings: defaults(), maxHashMB: 64}
		badOption := s.setOption(strings.Fields(option))
		if _, err := robot.NewWithStrength(s.settings.strength(), robot.Options{HashMB: s.settings[hash], Threads: s.settings[threads]}); err != nil {
			t.Fatal(err)
		}
		game, badPosition := parsePosition(strings.Fields(position), s.settings[chess960] == 1)
		if badPosition != nil {
			game = chess.NewGame()
		}
		o := parseGo(strings.Fields(limits), game.Position())
		for _, err := range []error{badOption, badPosition} {
			if err != nil && strings.ContainsFunc(err.Error(), func(r rune) bool { return r < ' ' }) {
				t.Fatalf("control character in %q", err)
			}
		}
		found, err := r.Analyse(t.Context(), game, robot.Limits{Nodes: 300, Depth: o.limits.Depth, Moves: o.limits.Moves})
		wanted := func(m chess.Move) bool { return o.limits.Moves == nil || slices.Contains(o.limits.Moves, m) }
		if slices.ContainsFunc(game.Position().LegalMoves(), wanted) && (err != nil || game.Position().Validate(found.Move()) != nil) {
			t.Fatalf("got %v, %v", found.Move(), err)
		}
	})
}
