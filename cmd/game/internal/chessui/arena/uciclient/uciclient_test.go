package uciclient

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"example.com/game/pkg/chess"
)

func TestWhatAnEngineIsTold(t *testing.T) {
	start, _ := chess.ParseFEN("4k3/8/8/8/8/8/8/4K2R w K -")
	game, _ := chess.Replay(start, []chess.Move{{From: chess.E1, To: chess.G1}})
	for chess960, want := range map[bool]string{false: " moves e1g1", true: " moves e1h1"} {
		if got := positionCommand(game, chess960); !strings.HasSuffix(got, want) {
			t.Errorf("%q, want %q", got, want)
		}
	}
	for limits, want := range map[Limits]string{
		{MoveTime: 400 * time.Millisecond, Nodes: 7}: "go movetime 400 nodes 7",
		{White: time.Second, Black: 1}:               "go wtime 1000 btime 1 winc 0 binc 0",
	} {
		if got := goCommand(limits); got != want {
			t.Errorf("%q, want %q", got, want)
		}
	}
}

func TestParseInfo(t *testing.T) {
	for line, want := range map[string]Info{
		"info score cp -12 upperbound nodes 5": {5, -12, true},
		"info score mate -3":                   {0, -mateScore, true},
		"info score cp 9 multipv 2 nodes 5":    {Nodes: 5},
		"info string cp 3 nodes 5":             {},
		"info nodes":                           {},
	} {
		if got := parseInfo(line); got != want {
			t.Errorf("%q is %+v, want %+v", line, got, want)
		}
	}
}

func TestALongLineIsCutAndTheNextIsRead(t *testing.T) {
	p := &process{lines: make(chan string, 8)}
	p.listen(strings.NewReader("info " + strings.Repeat("bestmove ", maxLineBytes) + "\r\nbestmove e2e4"))
	var lengths []int
	words, err := p.await(t.Context(), "bestmove", &Timer{Limit: time.Hour}, func(line string) { lengths = append(lengths, len(line)) })
	if got := fmt.Sprint(lengths, words, err); got != "[65536] [e2e4] <nil>" {
		t.Error(got)
	}
}

func FuzzEngineLines(f *testing.F) {
	f.Add("option name Style type combo default a var a var b c", "b c")
	f.Add("info multipv 1 score mate -2 nodes 5", "0\nquit")
	f.Fuzz(func(t *testing.T, line, value string) {
		if info := parseInfo(line); max(info.Score, -info.Score) > mateScore {
			t.Fatal(info)
		}
		o, _ := parseOption(line)
		e := Engine{options: map[string]option{"a": o}}
		if command, _ := e.optionCommand("a=" + value); strings.ContainsAny(command, "\r\n") {
			t.Fatalf("two commands in %q", command)
		}
	})
}
