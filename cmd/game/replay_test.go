package main

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"regexp"
	"strings"
	"time"

	"example.com/game/cmd/game/internal/cli"
)

// typedMark stands before what the player types in a transcript.
const typedMark = "⌨"

// homeMenu matches the whole home menu, up to its prompt.
var homeMenu = regexp.MustCompile(`(?m)^(?:=+\n +)?Mastermind\n(?:=+\n)?1\. (?:Nouvelle Partie|New Game)\n(?:.*\n)*?(?:Et aussi|And also).*\n(?:.*(?:\(RP\)|\(DJ\)).*\n)?(?:=+\n)?`)

// replay is the program "replay TRANSCRIPT ARGUMENT...". It runs the game on the
// typed lines of a transcript, and prints the transcript of that run.
//
// $OPPONENT is the computer's script; see [scripted]. $NOW, in RFC 3339, stops the
// time, and $TICK is then how long each line takes to type. The home menu is cut
// to "[menu]", unless MENU=whole, so that a new entry changes one transcript.
func replay() {
	transcript, err := os.ReadFile(os.Args[1])
	if err != nil {
		panic(err)
	}
	player, world := new(typist), scripted(os.Getenv("OPPONENT"))
	for line := range strings.Lines(string(transcript)) {
		if _, typed, found := strings.Cut(line, typedMark); found {
			player.lines = append(player.lines, strings.TrimSuffix(typed, "\n"))
		}
	}
	if player.now, err = time.Parse(time.RFC3339, os.Getenv("NOW")); err == nil {
		player.tick, _ = time.ParseDuration(os.Getenv("TICK"))
		world.Now = func() time.Time { return player.now }
	}
	code := cli.Run(world, os.Args[2:], player, &player.screen, os.Stderr)
	screen := player.screen.String()
	if os.Getenv("MENU") != "whole" {
		screen = homeMenu.ReplaceAllString(screen, "[menu]\n")
	}
	fmt.Print(screen)
	os.Exit(code)
}

// typist types one line each time the game reads, and shows it on the screen.
type typist struct {
	lines  []string
	screen bytes.Buffer
	now    time.Time
	tick   time.Duration
}

func (t *typist) Read(p []byte) (int, error) {
	if len(t.lines) == 0 {
		return 0, io.EOF
	}
	line := t.lines[0]
	t.lines, t.now = t.lines[1:], t.now.Add(t.tick)
	t.screen.WriteString(typedMark + line)
	return copy(p, line+"\n"), nil
}
