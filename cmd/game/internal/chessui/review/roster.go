package review

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/chess/pgn"
)

// A roster has the two players of each game that has moves.
type roster struct{ pairings [][2]string }

func (r *roster) add(record *pgn.Game) {
	if record != nil && len(record.Moves) > 0 {
		r.pairings = append(r.pairings, [2]string{record.Tag("White"), record.Tag("Black")})
	}
}

func (r roster) count(is func(name string) bool) (games int) {
	for _, names := range r.pairings {
		if is(names[0]) || is(names[1]) {
			games++
		}
	}
	return games
}

// names lists the known players, the most frequent first, once for all the ways to write a name.
func (r roster) names() []string {
	counts, spellings := map[string]int{}, map[string]string{}
	for _, pairing := range r.pairings {
		for _, name := range pairing {
			if key := nameKey(name); strings.Trim(name, "?- ") != "" {
				counts[key], spellings[key] = counts[key]+1, cmp.Or(spellings[key], name)
			}
		}
	}
	keys := slices.SortedFunc(maps.Keys(counts), func(a, b string) int { return cmp.Or(counts[b]-counts[a], cmp.Compare(a, b)) })
	for i, key := range keys {
		keys[i] = spellings[key]
	}
	return keys
}

// nameKey is the same for "Kasparov, Garry" and "garry KASPAROV".
func nameKey(name string) string {
	return strings.Join(slices.Sorted(slices.Values(nameWords(name))), " ")
}

func nameWords(name string) []string {
	return strings.Fields(strings.ReplaceAll(text.Fold(name), ",", " "))
}

// hasWords reports whether a name has every word of a part of it.
func hasWords(name, part string) bool {
	words := nameWords(name)
	return !slices.ContainsFunc(nameWords(part), func(word string) bool { return !slices.Contains(words, word) })
}

func named(name string) player {
	key := nameKey(name)
	return player{name, func(other string) bool { return nameKey(other) == key }}
}

// find returns the player with a name, or the only one whose name has its words.
// Given none, it returns the one who played in most of the games.
func (r roster) find(name string) (player, error) {
	const shown = 5
	all := r.names()
	some := func(names []string) text.Message { return text.List(excerpts(names[:min(shown, len(names))])) }
	switch {
	case len(r.pairings) == 0:
		return player{}, noGamesToSum
	case name != "" && r.count(named(name).is) > 0:
		i := slices.IndexFunc(all, named(name).is)
		if i < 0 { // the unknown player, "?"
			return named(name), nil
		}
		return named(all[i]), nil
	case len(all) == 0:
		return player{}, namelessGames
	case name == "":
		most := r.count(named(all[0]).is)
		if 2*most > len(r.pairings) && (len(all) == 1 || most > r.count(named(all[1]).is)) {
			return named(all[0]), nil
		}
		return player{}, whichPlayer.With(some(all), text.Excerpt(all[0]))
	}
	fitting := slices.DeleteFunc(slices.Clone(all), func(other string) bool { return !hasWords(other, name) })
	switch len(fitting) {
	case 0:
		return player{}, unknownPlayer.With(text.Excerpt(name), some(all))
	case 1:
		return named(fitting[0]), nil
	}
	return player{}, severalPlayers.With(text.Excerpt(name), some(fitting))
}

func excerpts(names []string) (quoted []text.Message) {
	for _, name := range names {
		quoted = append(quoted, quotedName.With(text.Excerpt(name)))
	}
	return quoted
}
