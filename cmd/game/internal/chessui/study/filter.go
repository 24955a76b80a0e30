package study

import (
	"slices"
	"strings"
	"unicode"

	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/chess/opening"
	"example.com/game/pkg/chess/pgn"
)

// searchedTags are those that a search looks in. A rating or a FEN would match by chance.
var searchedTags = []string{"White", "Black", "Event", "Site", "Date", "ECO", "Opening", "Variation", "Variant"}

// filter keeps the games whose tags or opening hold each of some words, whatever the case and accents.
type filter struct {
	words      []string
	needsMoves bool // a word may name an opening, which many files have no tag for
	// folded remembers [text.Fold] by letter: on whole tags it takes as long as reading the file.
	folded map[rune]string
}

func newFilter(typed console.Line) filter {
	words := strings.Fields(typed.Folded())
	return filter{words, slices.ContainsFunc(words, isOpeningWord), map[rune]string{}}
}

func isOpeningWord(word string) bool {
	_, found := opening.Find(word)
	return found || word == "gambit"
}

// matches takes nil for a damaged game, which only an empty filter keeps.
func (f filter) matches(record *pgn.Game) bool {
	if len(f.words) == 0 || record == nil {
		return len(f.words) == 0
	}
	searched := append(make([]byte, 0, 256), record.Result.String()...)
	for _, tag := range record.Tags {
		if slices.Contains(searchedTags, tag.Name) {
			searched = f.appendFolded(append(searched, ' '), tag.Value)
		}
	}
	if f.needsMoves {
		named, _ := opening.OfRecord(record)
		searched = f.appendFolded(searched, " "+named.String()+" "+named.French)
	}
	all := string(searched)
	return !slices.ContainsFunc(f.words, func(word string) bool { return !strings.Contains(all, word) })
}

func (f filter) appendFolded(to []byte, s string) []byte {
	for _, r := range s {
		if r <= unicode.MaxASCII {
			to = append(to, byte(unicode.ToLower(r)))
			continue
		}
		letters, known := f.folded[r]
		if !known {
			letters = text.Fold(string(r))
			f.folded[r] = letters
		}
		to = append(to, letters...)
	}
	return to
}
