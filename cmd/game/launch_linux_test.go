package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
)

func build(tb testing.TB, source string) string {
	tb.Helper()
	program := filepath.Join(tb.TempDir(), "game")
	if out, err := exec.Command("go", "build", "-o", program, source).CombinedOutput(); err != nil {
		tb.Fatalf("%v\n%s", err, out)
	}
	return program
}

// BenchmarkLaunch times a whole run that ends at the first prompt, with both
// configuration files present, against an empty Go program.
func BenchmarkLaunch(b *testing.B) {
	u := newUser(b)
	must(b, os.WriteFile(filepath.Join(u.home, "empty.go"), []byte("package main\nfunc main() {}"), 0o600))
	for _, name := range []string{"config.properties", "logging.yaml"} {
		content, err := os.ReadFile("../../" + name)
		must(b, err)
		must(b, os.WriteFile(filepath.Join(u.home, name), content, 0o600))
	}
	game, empty := build(b, "."), build(b, filepath.Join(u.home, "empty.go"))
	times := map[string][]time.Duration{}
	for b.Loop() {
		for _, program := range []string{game, empty} {
			cmd, start := u.command(program), time.Now()
			must(b, cmd.Run())
			times[program] = append(times[program], time.Since(start))
		}
	}
	median := func(program string) float64 {
		slices.Sort(times[program])
		return times[program][len(times[program])/2].Seconds() * 1000
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(median(game), "game-ms")
	b.ReportMetric(median(empty), "empty-ms")
	b.ReportMetric(median(game)/median(empty), "x-empty")
	b.ReportMetric(peakAtPrompt(u, game), "peak-MB")
}

// peakAtPrompt asks /proc, because the usage that Wait returns counts the parent's memory.
func peakAtPrompt(u user, program string) float64 {
	game := u.talkTo(u.command(program))
	game.prompt()
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", game.cmd.Process.Pid))
	must(u, err)
	_, peak, _ := strings.Cut(string(status), "VmHWM:")
	var kilobytes float64
	_, err = fmt.Sscan(peak, &kilobytes)
	must(u, err)
	return kilobytes / 1024
}
