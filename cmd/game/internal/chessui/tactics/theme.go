package tactics

import (
	"slices"
	"strconv"
	"strings"

	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/chess/coach"
	"example.com/game/pkg/chess/puzzle"
)

// A theme is a kind of puzzle that the player can ask for. The zero theme is any.
type theme struct {
	names []string // folded: French, English, then others
	has   func(puzzle.Record) bool
}

func (t theme) accepts(r puzzle.Record) bool { return t.has == nil || t.has(r) }

// builtInThemes are those of the puzzles that come with the game.
func builtInThemes() (themes []theme) {
	for _, m := range motifs {
		names := append(strings.Fields(m.words), m.motif.String())
		themes = append(themes, theme{names, func(r puzzle.Record) bool { return r.Puzzle.Has(m.motif) }})
	}
	for moves := 1; moves <= 4; moves++ {
		n := strconv.Itoa(moves)
		themes = append(themes, theme{
			[]string{"mat" + n, "mate" + n, "mat-en-" + n, "mate-in-" + n, "mat-" + n, "mate-" + n, "matein" + n},
			func(r puzzle.Record) bool { return r.Puzzle.Mates() && movesToMate(r.Puzzle) == moves },
		})
	}
	return themes
}

// movesToMate is more than the puzzle's length if its file gives only the first move.
func movesToMate(p puzzle.Puzzle) int { return (len(p.Line()) + 1) / 2 }

func allThemes() []theme {
	return append(builtInThemes(), theme{[]string{"gaffes", "blunders"}, func(r puzzle.Record) bool { return r.Puzzle.Own() }})
}

func findTheme(themes []theme, typed string) (theme, error) {
	word := strings.Join(strings.Fields(text.Fold(typed)), "-")
	if word == "" {
		return theme{}, nil
	}
	for _, t := range themes {
		if slices.Contains(t.names, word) || slices.Contains(t.names, strings.TrimSuffix(word, "s")) {
			return t, nil
		}
	}
	return theme{}, unknownTheme.With(text.Excerpt(typed), listThemes(themes))
}

// findFileTheme also takes any word that a file may have among its themes, such as "zugzwang".
func findFileTheme(typed string) (theme, error) {
	t, err := findTheme(builtInThemes(), typed)
	if label := strings.TrimSpace(typed); err != nil && !strings.Contains(label, " ") {
		return theme{[]string{label, label}, func(r puzzle.Record) bool { return r.HasLabel(label) }}, nil
	}
	return t, err
}

func listThemes(themes []theme) text.Message {
	var names []text.Message
	for _, t := range themes {
		names = append(names, text.Message{FR: t.names[0], EN: t.names[1]})
	}
	return text.Alternatives(names)
}

// themeLabels names the themes of a puzzle.
func themeLabels(p puzzle.Puzzle) text.Message {
	var labels []text.Message
	for _, motif := range p.Themes {
		if i := slices.IndexFunc(motifs[:], func(m namedMotif) bool { return m.motif == motif }); i >= 0 {
			labels = append(labels, motifs[i].label)
		}
	}
	return text.Join(", ", labels...)
}

// A namedMotif is a motif that puzzles are sorted by.
type namedMotif struct {
	motif coach.Motif
	words string // that ask for it: French, English, then others
	label text.Message
}
