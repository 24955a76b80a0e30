package pgn

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// Letters is the language of a game's piece letters.
type Letters uint8

// The languages, with their king, queen, rook, bishop and knight.
const (
	AnyLetters Letters = iota // a Reader finds out, game by game
	English                   // K Q R B N
	French                    // R D T F C
	German                    // K D T L S
	Spanish                   // R D T A C
	Italian                   // R D T A C
	Dutch                     // K D T L P
)

var lettersNames = [...]string{"auto", "en", "fr", "de", "es", "it", "nl"}

// String returns "en", "fr", "de", "es", "it", "nl" or "auto".
func (l Letters) String() string {
	if int(l) < len(lettersNames) {
		return lettersNames[l]
	}
	return fmt.Sprintf("pgn.Letters(%d)", uint8(l))
}

// ParseLetters reads what [Letters.String] writes, in either case.
func ParseLetters(name string) (Letters, error) {
	i := slices.Index(lettersNames[:], strings.ToLower(name))
	if i < 0 {
		return AnyLetters, fmt.Errorf("pgn: letters %q are not one of %s", name, strings.Join(lettersNames[:], ", "))
	}
	return Letters(i), nil
}

// languages is a set of Letters.
type languages uint8

const (
	romance     languages = 1<<French | 1<<Spanish | 1<<Italian // where R is the king
	anyLanguage languages = 1<<English | 1<<German | 1<<Dutch | romance
)

func (set languages) has(l Letters) bool { return set&(1<<l) != 0 }

func (set languages) first() Letters {
	l := English
	for l < Dutch && !set.has(l) {
		l++
	}
	return l
}

// languagesOf gives the languages that have a letter. Outside Dutch, P is a pawn.
var languagesOf = [256]languages{
	'K': 1<<English | 1<<German | 1<<Dutch, 'Q': 1 << English, 'B': 1 << English, 'N': 1 << English,
	'R': 1<<English | romance, 'D': anyLanguage &^ (1 << English), 'T': anyLanguage &^ (1 << English),
	'F': 1 << French, 'C': romance, 'A': 1<<Spanish | 1<<Italian, 'L': 1<<German | 1<<Dutch, 'S': 1 << German, 'P': anyLanguage,
}

// spelling is what the letters of a game tell before any move is played.
type spelling struct {
	excluded     languages // they lack one of the letters
	unlikely     languages // they lack the letter of a promotion
	r, p, noPawn bool      // it has moves with R, with P, and pawn moves without P
}

// note takes a move into account, unless it would leave no language possible.
func (s *spelling) note(move []byte) bool {
	first, last := move[0], move[len(move)-1]
	if set := languagesOf[first]; set != 0 {
		if set&^s.excluded == 0 {
			return false
		}
		s.excluded |= anyLanguage &^ set
		s.r, s.p = s.r || first == 'R', s.p || first == 'P'
	} else if isFile(first) {
		s.noPawn = true
		if set := languagesOf[last]; set != 0 {
			s.unlikely |= anyLanguage &^ set
		}
	}
	return true
}

func (s *spelling) possible() languages { return anyLanguage &^ s.excluded }

// readings splits languages into those that read the game alike, English first.
func (s *spelling) readings(set languages) []languages {
	var king, knight languages
	if s.r {
		king = set & romance
	}
	if s.p {
		knight = set & (1 << Dutch)
	}
	return slices.DeleteFunc([]languages{set &^ king &^ knight, king, knight}, func(set languages) bool { return set == 0 })
}

// translate returns a move with English letters.
func translate(move string, l Letters) string {
	switch first := move[0]; {
	case first == 'R' && romance.has(l):
		return "K" + move[1:]
	case first == 'S', first == 'P' && l == Dutch:
		return "N" + move[1:]
	case first == 'L', first == 'A':
		return "B" + move[1:]
	}
	if last := len(move) - 1; move[last] > '8' || move[last] == ')' {
		if i := strings.LastIndexAny(move, "SPLA"); i > 0 {
			return move[:i] + string("NNBB"[strings.IndexByte("SPLA", move[i])]) + move[i+1:]
		}
	}
	return move
}

// votes counts, for each language, the games of the file that it can read.
type votes [Dutch + 1]int

func (v *votes) add(set languages) {
	for l := English; l <= Dutch; l++ {
		if set.has(l) {
			v[l]++
		}
	}
}

func (v *votes) of(set languages) (most int) {
	for l := English; l <= Dutch; l++ {
		if set.has(l) {
			most = max(most, v[l])
		}
	}
	return most
}

// attempt is a game played with the letters of some languages.
type attempt struct {
	languages languages
	game      Game
	err       *Error
	progress  int // tokens read
}

// playInItsLanguage plays the moves of a game with the letters that fit it best.
func (r *Reader) playInItsLanguage(g *Game) *Error {
	s := &r.game.spelling
	possible := s.possible()
	if possible.has(r.letters) {
		possible = 1 << r.letters
	}
	readings := s.readings(possible)
	if len(readings) == 1 {
		r.votes.add(s.possible())
		_, err := r.play(g, possible.first())
		return err
	}
	attempts, legal := make([]attempt, len(readings)), 0
	for i, set := range readings {
		a := &attempts[i]
		a.languages, a.game = set, *g
		if a.progress, a.err = r.play(&a.game, set.first()); a.err == nil {
			legal++
		}
	}
	if legal > 1 && r.votes.of(readings[0]) == r.votes.of(readings[1]) {
		r.countNextGames()
	}
	slices.SortStableFunc(attempts, func(a, b attempt) int {
		return cmp.Or(b.progress-a.progress, r.votes.of(b.languages)-r.votes.of(a.languages), s.likelihood(b.languages)-s.likelihood(a.languages))
	})
	best := attempts[0]
	w := Warning{Letters: r.favourite(best.languages)}
	w.Line, w.Text = r.game.firstAmbiguousMove()
	switch {
	case legal > 1:
		w.Doubt = AmbiguousLetters
		r.warn(w)
	case legal == 1 && r.votes.of(best.languages) < r.votes.of(attempts[1].languages):
		w.Doubt = UnusualLetters
		r.warn(w)
	case legal == 1:
		r.votes.add(best.languages)
	}
	*g = best.game
	return best.err
}

// likelihood ranks languages by the hints that rule none out: the letter of a promotion,
// and a P that cannot be a pawn's since other pawns move without it.
func (s *spelling) likelihood(set languages) (score int) {
	if set&^s.unlikely != 0 {
		score += 2
	}
	if set == 1<<Dutch && s.p && s.noPawn {
		score++
	}
	return score
}

// favourite returns the language of a set that the file uses most.
func (r *Reader) favourite(set languages) Letters {
	l, most := set.first(), r.votes.of(set)
	for !set.has(l) || r.votes[l] < most {
		l++
	}
	return l
}

// countNextGames counts the votes of the games that the window holds.
func (r *Reader) countNextGames() {
	if r.lex.offset() < r.countedUpTo {
		return
	}
	r.lex.at(window - 1)
	r.countedUpTo = r.lex.offset() + window
	ahead := NewReader(bytes.NewReader(r.lex.rest()))
	for ahead.scan(); ahead.game.found; ahead.scan() {
		r.votes.add(ahead.game.spelling.possible())
	}
}
