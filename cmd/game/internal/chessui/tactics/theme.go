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
	names   []string // folded: French, English, then others
	accepts func(puzzle.Puzzle) bool
}

// motifNames are the words for each motif, besides the coach's own.
var motifNames = [...][]string{
	coach.Hangs:            {"prise", "hanging", "en-prise"},
	coach.Fork:             {"fourchette", "fork"},
	coach.Pin:              {"clouage", "pin"},
	coach.Skewer:           {"enfilade", "skewer"},
	coach.DiscoveredAttack: {"decouverte", "discovery", "attaque-a-la-decouverte"},
	coach.RemovesDefender:  {"defenseur", "defender"},
	coach.TrappedPiece:     {"piege", "trap"},
	coach.Promotion:        {"promotion", "promotion"},
	coach.LosesMaterial:    {"combinaison", "combination"},
	coach.BackRank:         {"couloir", "back-rank", "mat-du-couloir"},
	coach.AllowsMate:       {"mat", "mate"},
}

// setThemes are those of the puzzles that come with the game.
func setThemes() (themes []theme) {
	for i, names := range motifNames {
		motif := coach.Motif(i)
		themes = append(themes, theme{append(slices.Clip(names), motif.String()), func(p puzzle.Puzzle) bool { return p.Has(motif) }})
	}
	for moves := 1; moves <= 3; moves++ {
		n := strconv.Itoa(moves)
		themes = append(themes, theme{
			[]string{"mat" + n, "mate" + n, "mat-en-" + n, "mate-in-" + n, "mat-" + n, "mate-" + n},
			func(p puzzle.Puzzle) bool { return p.Mates() && p.Length() == moves },
		})
	}
	return themes
}

func allThemes() []theme {
	return append(setThemes(), theme{[]string{"gaffes", "blunders"}, puzzle.Puzzle.Own})
}

func findTheme(typed string) (theme, error) { return findAmong(allThemes(), typed) }

func findAmong(themes []theme, typed string) (theme, error) {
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

func listThemes(themes []theme) text.Message {
	var names []text.Message
	for _, t := range themes {
		names = append(names, text.Message{FR: t.names[0], EN: t.names[1]})
	}
	return text.Alternatives(names)
}

func labels(p puzzle.Puzzle) text.Message {
	var names []text.Message
	for _, motif := range p.Themes {
		names = append(names, motifLabels[motif])
	}
	return text.Join(", ", names...)
}
