//go:build unix

package main

import (
	"regexp"
	"strings"
	"testing"
	"time"
)

func chessForTwo(u user, lines ...string) *dialogue {
	game := u.talk("EC", "--plain")
	game.prompt()
	for _, line := range append([]string{"H", "H"}, lines...) {
		game.send(line + "\n")
		game.prompt()
	}
	return game
}

func TestAFallenFlagLosesTheGame(t *testing.T) {
	t.Parallel()
	game := chessForTwo(newUser(t), "pendule 0.02")
	time.Sleep(1300 * time.Millisecond) // the clock gives 1.2 s
	game.send("e4\n")
	if screen := game.prompt(); strings.Contains(screen, "joue e4") || !strings.Contains(screen, "État : victoire_J2") {
		t.Errorf("a late move:\n%s", screen)
	}
}

func TestAResumedGameKeepsItsClock(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	game := chessForTwo(u, "pendule 30+600", "e4")
	game.send("quitter\n")
	game.exitCode()
	// White has gained its increment, and Black has not.
	stdout, _ := u.run(u.command("game", "RP", "--plain"), "\n")
	if !regexp.MustCompile(`Blancs (39|40):\d\d.*Noirs (29|30):\d\d`).MatchString(stdout) {
		t.Errorf("resumed with:\n%s", stdout)
	}
}
