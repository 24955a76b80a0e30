package opening_test

import (
	"strings"
	"testing"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/opening"
	"example.com/game/pkg/chess/tree"
)

func TestFind(t *testing.T) {
	for name, want := range map[string]string{
		"sicilienne": "Sicilian Defense", "Sicilian defence": "Sicilian Defense", "la défense SICILIENNE": "Sicilian Defense",
		"caro": "Caro-Kann Defense", "francaise": "French Defense", "espagnole": "Ruy Lopez", "ruy lopez": "Ruy Lopez",
		"italienne": "Italian Game", "anglaise": "English Opening", "gambit dame": "Queen's Gambit", "queens gambit": "Queen's Gambit",
		"gambit du roi": "King's Gambit", "king's indian": "King's Indian Defense", "slave": "Slav Defense",
		"najdorf": "Sicilian Defense: Najdorf Variation", "b90": "Sicilian Defense: Najdorf Variation",
		"": "", "défense": "", "parties": "", "sicilienne.pgn": "", "sic": "", "960": "", "5+3": "", "e4": "",
	} {
		line, found := opening.Find(name)
		if line.Opening.English != want || found != (want != "") {
			t.Errorf("%q is %q, want %q", name, line.Opening.English, want)
		}
		if game, err := chess.Replay(chess.StartingPosition(), line.Moves); err != nil {
			t.Error(err)
		} else if reached, _ := opening.At(game.Position()); reached != line.Opening {
			t.Errorf("the moves of %q reach %v", name, reached)
		}
	}
}

func TestRecordHoldsTheLinesOfOneOpening(t *testing.T) {
	line, _ := opening.Find("sicilienne")
	lines, err := tree.FromPGN(line.Record())
	if err != nil {
		t.Fatal(err)
	}
	names := map[string]bool{}
	for node := range lines.All() {
		if named, found := opening.At(node.Position()); found && node.Position().Ply() >= 2 {
			if names[named.English] = true; !strings.HasPrefix(named.English, "Sicilian") {
				t.Errorf("%v is among the Sicilians", named)
			}
		}
	}
	if len(names) < 35 || !strings.Contains(lines.String(), "\n1. e4 c5 2. Nf3 (") {
		t.Errorf("%d names in\n%s", len(names), lines)
	}
}

func FuzzFind(f *testing.F) {
	f.Add("Défense Caro-Kann")
	f.Fuzz(func(t *testing.T, name string) {
		if line, found := opening.Find(name); found != (len(line.Moves) > 0) {
			t.Errorf("%v, %v", line, found)
		}
	})
}
