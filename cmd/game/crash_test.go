//go:build unix

package main

import (
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"example.com/game/cmd/game/internal/store"
)

// opening is the start of a game of one mode: it answers the first questions,
// then makes moves, none of which ends the game.
type opening struct {
	args, questions, moves []string
}

var openings = []opening{
	{[]string{"1"}, nil, []string{"RRRRR", "RVBOP", "conseil", "BBBBB"}},
	{[]string{"1", "--set", "mastermind.adversaire=diable"}, nil, []string{"RRVVB", "JJOOP", "RVBJO"}},
	{[]string{"CH"}, nil, []string{"0000", "1111", "conseil", "2222"}},
	{[]string{"DE", "--set", "plusmoins.niveau=facile"}, nil, []string{"", "==+=", "annuler", "=+=="}},
	{[]string{"DU", "--set", "plusmoins.niveau=facile"}, nil, []string{"0909", "1111", "", "2222", ""}},
	{[]string{"MA"}, []string{"Léa", "", "", "", "", ""}, []string{"RV", "BJ", "valider", "R", "effacer", "MMMM"}},
	{[]string{"MD", "--set", "mastermind.niveau=moyen"}, nil, []string{"", "1 1", "annuler", "0 2", "1 0"}},
	{[]string{"MU", "--set", "mastermind.niveau=facile"}, nil, []string{"POJBV", "RRRRR", "", "VVVVV", ""}},
	{[]string{"AS", "--set", "mastermind.pions=3"}, nil, []string{"RVB 1 1", "RRV 1 1", "annuler 1", "JJJ 0 0"}},
	{[]string{"DJ"}, nil, []string{"RRRRR", "VVVVV", "BBBBB"}},
	{[]string{"EC"}, []string{"H", "H"}, []string{"e4", "e5", "annuler", "c5", "Cf3"}},
	{[]string{"EC"}, []string{"H", "R", "1"}, []string{"a3", "h3", "annuler", "g3"}},
}

// begin starts the game, and waits for the prompt that follows its first moves.
func (o opening) begin(u user, moves int) *dialogue {
	game := u.talk(append([]string{"--seed", "1"}, o.args...)...)
	game.prompt()
	for _, line := range slices.Concat(o.questions, o.moves[:moves]) {
		game.send(line + "\n")
		game.prompt()
	}
	return game
}

func (u user) savedEvents() []store.Event {
	saves, err := u.store().Saves()
	must(u, err)
	if len(saves) != 1 {
		u.Fatalf("%d saves, want 1", len(saves))
	}
	return saves[0].Events
}

// undisturbed returns the stored events after each move of a game left in peace.
func (o opening) undisturbed(t *testing.T) (events [][]store.Event, prompts []string) {
	u := newUser(t)
	game := o.begin(u, 0)
	for i, move := range o.moves {
		game.send(move + "\n")
		screen := game.prompt()
		events, prompts = append(events, u.savedEvents()), append(prompts, lastLine(screen))
		if strings.Contains(screen, "Erreur") || i > 0 && len(events[i]) <= len(events[i-1]) {
			t.Fatalf("%q was not saved:\n%s", move, screen)
		}
	}
	return events, prompts
}

func lastLine(screen string) string { return screen[strings.LastIndex(screen, "\n")+1:] }

func isPrefix(short, long []store.Event) bool {
	return len(short) <= len(long) && slices.Equal(short, long[:len(short)])
}

func TestKilledGamesResumeWithEveryAcknowledgedMove(t *testing.T) {
	t.Parallel()
	killsPerOpening := 200/len(openings) + 1
	if testing.Short() {
		killsPerOpening = 2
	}
	for seed, o := range openings {
		t.Run(o.args[0], func(t *testing.T) {
			t.Parallel()
			events, prompts := o.undisturbed(t)
			random := rand.New(rand.NewPCG(uint64(seed), 0))
			for range killsPerOpening {
				u, last := newUser(t), random.IntN(len(o.moves)-1)
				game := o.begin(u, last+1)
				game.send(o.moves[last+1] + "\n")
				time.Sleep(time.Duration(random.IntN(1500)) * time.Microsecond) // about as long as a save
				must(t, game.cmd.Process.Kill())
				game.exitCode()

				kept := u.savedEvents()
				if !isPrefix(events[last], kept) || !isPrefix(kept, events[last+1]) {
					t.Fatalf("kept %v, want from %v to %v", kept, events[last], events[last+1])
				}
				stdout, stderr := u.run(u.command("game", "RP"), "\n")
				prompt := lastLine(strings.TrimSuffix(stdout, "\n"))
				if stderr != "" || prompt != prompts[last] && prompt != prompts[last+1] {
					t.Fatalf("resumed at %q, want %q or the next:\n%s%s", prompt, prompts[last], stdout, stderr)
				}
			}
		})
	}
}

func TestEightGamesAtOnceLoseNoScore(t *testing.T) {
	t.Parallel()
	const programs, gamesEach = 8, 5
	u := newUser(t)
	var running sync.WaitGroup
	for range programs {
		cmd := u.command("game", "CH", "--set", "plusmoins.chiffres=9")
		cmd.Stdin = strings.NewReader(strings.Repeat("123456789\nabandon\no\n", gamesEach))
		running.Go(func() {
			if out, err := cmd.CombinedOutput(); err != nil || strings.Contains(string(out), "Attention") {
				t.Errorf("%v\n%s", err, out)
			}
		})
	}
	running.Wait()
	results, err := u.store().Results()
	must(t, err)
	totals, err := u.store().Totals()
	must(t, err)
	saves, err := u.store().Saves()
	must(t, err)
	if len(results) != programs*gamesEach || totals[0].Games != len(results) || len(saves) > 0 {
		t.Errorf("%d results, totals %v, %d saves left", len(results), totals, len(saves))
	}
}
