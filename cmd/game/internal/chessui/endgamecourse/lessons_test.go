package endgamecourse

import (
	"flag"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/endgame/drill"
	"example.com/game/pkg/chess/tablebase"
)

var rounds = flag.Int("rounds", 0, "play every exercise so many times, and not only those of three pieces once")

func parsed(t *testing.T) []lesson {
	t.Helper()
	all, err := parseLessons(lessonsFile)
	if err != nil || len(all) < 16 {
		t.Fatalf("%d lessons: %v", len(all), err)
	}
	return all
}

func TestLessonsFitTheScreen(t *testing.T) {
	// At 80 columns, beside a board of 28. The other rows hold the heading, the goal,
	// what is said of two moves, the closing words and what comes next.
	const width, rows, longestTitle = 48, 12, 30
	var names []string
	for _, l := range parsed(t) {
		names = append(names, l.Names...)
		for _, language := range []text.Language{text.French, text.English} {
			c, used := console.New(t.Context(), nil, io.Discard, io.Discard, console.Options{Language: language}), 0
			for _, step := range (&screen{method: l.method()}).sidebar() {
				used += len(c.Wrap(step, width))
			}
			if title := l.title().In(language); title == "" || utf8.RuneCountInString(title) > longestTitle || used < 3 || used > rows {
				t.Errorf("%s: the title is %q, and the method takes %d rows", l.Names[0], title, used)
			}
		}
	}
	if slices.Sort(names); len(slices.Compact(slices.Clone(names))) != len(names) {
		t.Errorf("a name is used twice: %v", names)
	}
}

func TestHintsReachTheGoalOfEveryExercise(t *testing.T) {
	tables, random := tablebase.New(nil), rand.New(rand.NewPCG(1, 2))
	for _, l := range parsed(t) {
		for i, x := range l.Exercises {
			if len(x.Pieces) > 3 && *rounds == 0 {
				continue
			}
			for range max(*rounds, 1) {
				pattern := x.pattern()
				pos, err := pattern.Position(t.Context(), tables, random)
				if err != nil {
					t.Fatalf("%s %d: %v", l.Names[0], i+1, err)
				}
				e, err := drill.New(t.Context(), tables, pos, pattern.Turn, pattern.Goal)
				for f := (drill.Feedback{}); err == nil && !f.Refused && e.State() == drill.Playing; {
					var m chess.Move
					if m, _, err = e.Hint(t.Context()); err == nil {
						f, err = e.Play(t.Context(), m)
					}
				}
				if err != nil || e.State() != drill.Reached {
					t.Fatalf("%s %d: from %s: %v", l.Names[0], i+1, pos.FEN(), err)
				}
			}
		}
	}
}

func TestAMalformedLessonIsRefused(t *testing.T) {
	const valid = "- {names: [a], exercises: [{goal: win, pieces: Ka1-b2 Pe2 kh8, idea: takes-opposition}]}"
	if _, err := parseLessons([]byte(valid)); err != nil {
		t.Fatal(err)
	}
	for good, bad := range map[string]string{"win": "lose", "b2": "b9", "Pe2": "Xe2", "takes-": "", "idea": "ideas", "[a]": "[]"} {
		if _, err := parseLessons([]byte(strings.Replace(valid, good, bad, 1))); err == nil {
			t.Errorf("%q for %q was accepted", bad, good)
		}
	}
}

func FuzzZones(f *testing.F) {
	f.Add("Kc1-h1 Ra5 kf6-h6")
	f.Fuzz(func(t *testing.T, words string) {
		var z zones
		if z.UnmarshalText([]byte(words)) == nil && slices.ContainsFunc(z, func(zone drill.Zone) bool {
			return zone.Piece.Role == chess.NoRole || max(zone.From, zone.To) >= chess.NoSquare
		}) {
			t.Errorf("%q gives %v", words, z)
		}
	})
}
