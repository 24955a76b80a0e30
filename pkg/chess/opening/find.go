package opening

import (
	"cmp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/pgn"
)

// Line is an opening and the moves that reach it from the usual position.
type Line struct {
	Opening Opening
	Moves   []chess.Move
}

// String returns the opening's code and English name.
func (l Line) String() string { return l.Opening.String() }

var theRows = sync.OnceValue(func() []row {
	_, rows, _ := parseTable(kingsPawn + queensPawn + flank) // a test reads the same text
	return rows
})

// Find returns the line that some words of a French or English name stand for,
// such as "sicilienne", "Caro" or "najdorf", or a code such as "B90". Case and
// accents do not matter. A family comes before a variation, then the usual lines
// before the rare ones.
func Find(name string) (Line, bool) {
	words := nameWords(name)
	if !slices.ContainsFunc(words, isDistinctive) {
		return Line{}, false
	}
	var best *row
	var bestRank []int
	for i, r := range theRows() {
		if rank := r.rank(words); rank != nil && (best == nil || slices.Compare(rank, bestRank) < 0) {
			best, bestRank = &theRows()[i], rank
		}
	}
	if best == nil {
		return Line{}, false
	}
	return Line{best.Opening, slices.Clone(best.moves)}, true
}

// rank returns nil if a row's names lack some words. Otherwise the lowest is the best.
func (r *row) rank(words []string) []int {
	family := r.Family()
	for i, name := range [...]string{family.French, family.English, r.French, r.English, r.ECO} {
		known := nameWords(name)
		if slices.ContainsFunc(words, func(word string) bool { return !hasWord(known, word) }) {
			continue
		}
		others := 0
		for _, word := range known {
			// "King's Indian" alone is the defence, not the attack.
			if (isDistinctive(word) || word == "attack" || word == "attaque") && !slices.Contains(words, word) {
				others++
			}
		}
		rare := 0
		if r.avoided {
			rare = 1
		}
		return []int{i / 2, others, rare, len(r.moves)}
	}
	return nil
}

// hasWord reports whether a word, or the first four letters or more of one, is in a list.
func hasWord(list []string, word string) bool {
	return slices.ContainsFunc(list, func(known string) bool { return known == word || len(word) >= 4 && strings.HasPrefix(known, word) })
}

// nameWords returns the words of a name in lower case, without accents or articles.
func nameWords(name string) []string {
	plain := strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFD.String(name))
	var words []string
	for word := range strings.FieldsFuncSeq(plain, func(r rune) bool { return strings.ContainsRune(" \t-'’:,", r) }) {
		switch word {
		case "the", "le", "la", "les", "l", "de", "du", "des", "d", "s":
		case "defence":
			words = append(words, "defense")
		case "queens", "kings", "bishops":
			words = append(words, strings.TrimSuffix(word, "s"))
		default:
			words = append(words, word)
		}
	}
	return words
}

// isDistinctive reports whether a word says more than what kind of line it is.
func isDistinctive(word string) bool {
	return !hasWord([]string{
		"defense", "ouverture", "opening", "partie", "game", "debut", "variante", "variation", "gambit", "attaque", "attack", "systeme",
	}, word)
}

// Record returns every line of the table that goes on from l, as one game with
// variations, the most usual moves first. For a family it adds the other move
// orders that bear its name.
func (l Line) Record() *pgn.Game {
	lines := [][]chess.Move{l.Moves}
	for _, r := range theRows() {
		follows := len(r.moves) > len(l.Moves) && slices.Equal(r.moves[:len(l.Moves)], l.Moves)
		if follows || r.Family().English == l.Opening.English || strings.HasSuffix(r.English, ": "+l.Opening.English) {
			lines = append(lines, r.moves)
		}
	}
	record := &pgn.Game{Start: chess.StartingPosition()}
	record.SetTag("ECO", l.Opening.ECO)
	record.SetTag("Opening", l.Opening.English)
	record.Moves = merge(record.Start, lines, l.Moves)
	game, _ := record.Replay() // up to a bad move
	record.End = game.Position()
	return record
}

// merge makes one main line, which starts with some moves, of lines from a position.
func merge(p chess.Position, lines [][]chess.Move, main []chess.Move) []pgn.Move {
	var firsts []chess.Move
	rests := map[chess.Move][][]chess.Move{}
	for _, line := range lines {
		if len(line) == 0 {
			continue
		}
		if rests[line[0]] == nil {
			firsts = append(firsts, line[0])
		}
		rests[line[0]] = append(rests[line[0]], line[1:])
	}
	slices.SortStableFunc(firsts, func(a, b chess.Move) int { return cmp.Compare(weightOf(&p, b), weightOf(&p, a)) })
	if len(main) > 0 {
		firsts = slices.Insert(slices.DeleteFunc(firsts, func(m chess.Move) bool { return m == main[0] }), 0, main[0])
		main = main[1:]
	}
	var merged []pgn.Move
	for _, m := range firsts {
		next, _ := p.Play(m) // a bad move fails again when the record is used
		branch := append([]pgn.Move{{Move: m}}, merge(next, rests[m], main)...)
		if main = nil; merged == nil {
			merged = branch
		} else {
			merged[0].Variations = append(merged[0].Variations, branch)
		}
	}
	return merged
}

func weightOf(p *chess.Position, m chess.Move) int {
	if e := theTable()[key(p)]; e != nil {
		for _, c := range e.choices {
			if c.move == m && !c.avoided {
				return cmp.Or(c.weight, usualWeight)
			}
		}
	}
	return 0
}
