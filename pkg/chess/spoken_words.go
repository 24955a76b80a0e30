package chess

import (
	"slices"
	"strings"
	"unicode"
)

// ParseRole reads the name of a piece in French or in English, in any case:
// "cavalier", "Knight", "tours". An error is a [*SyntaxError].
func ParseRole(name string) (Role, error) {
	if role := roleNamed(strings.ToLower(strings.TrimSpace(fold(name)))); role != NoRole {
		return role, nil
	}
	return NoRole, syntaxError(PieceForm, name)
}

// roleNamed knows the names that children use too.
func roleNamed(word string) Role {
	switch strings.TrimSuffix(word, "s") {
	case "pion", "pawn":
		return Pawn
	case "cavalier", "cheval", "knight", "horse":
		return Knight
	case "fou", "bishop":
		return Bishop
	case "tour", "rook":
		return Rook
	case "dame", "reine", "queen":
		return Queen
	case "roi", "king":
		return King
	}
	return NoRole
}

func isCaptureWord(word string) bool {
	return slices.Contains([]string{
		"x", "prend", "prends", "prendre", "mange", "manger", "capture", "capturer", "captures", "take", "takes", "eat", "eats",
	}, word)
}

// isDestinationWord reports whether a word announces where a piece goes.
func isDestinationWord(word string) bool {
	return slices.Contains([]string{"en", "a", "à", "vers", "sur", "to", "on", "onto", "at"}, word)
}

// isFiller reports whether a word adds nothing to a move.
func isFiller(word string) bool {
	return slices.Contains([]string{
		"je", "j", "joue", "jouer", "bouge", "déplace", "deplace", "mets", "avance", "avancer", "va", "le", "la", "mon", "ma", "son", "sa", "un", "une",
		"de", "du", "depuis", "case", "colonne", "devient", "promu", "promotion", "et", "échec", "echec", "mat", "passant",
		"i", "play", "move", "go", "goes", "the", "my", "from", "square", "file", "becomes", "promote", "promotes",
		"and", "check", "mate", "checkmate",
	}, word) || isColorWord(word)
}

func isColorWord(word string) bool {
	_, ok := colorWords[word]
	return ok
}

// spokenWords splits a sentence into small-letter words. A square is one word
// whether it is typed "f3" or "f 3", and even if it is stuck to the word before.
func spokenWords(text string) (words []string) {
	isSeparator := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	text = strings.ReplaceAll(strings.ToLower(fold(text)), "\u0300", "") // the accent of a decomposed "à"
	text = strings.ReplaceAll(text, "\u0301", "")
	for _, word := range strings.FieldsFunc(text, isSeparator) {
		if last := len(words) - 1; last >= 0 && len(words[last]) == 1 && squareNamed(words[last]+word) != NoSquare {
			words[last] += word
			continue
		}
		var squares []string
		for len(word) > 2 && squareNamed(word[len(word)-2:]) != NoSquare && len(squares) < 2 {
			squares, word = slices.Insert(squares, 0, word[len(word)-2:]), word[:len(word)-2]
		}
		words = append(append(words, word), squares...)
	}
	return words
}

// sentence is what a spoken move says, before the board is looked at.
type sentence struct {
	role, victim, promotion Role
	file                    string   // of the piece that moves
	squares                 []Square // the origin, the destination, or both
	capture                 bool
	originOnly              bool // the one square came before the word for a capture
}

// parseSentence reads [piece] [origin] [takes [piece]] [destination] [promotion].
func parseSentence(words []string) (s sentence, ok bool) {
	for i, word := range words {
		role, square := roleNamed(word), squareNamed(word)
		switch {
		case square != NoSquare && len(s.squares) < 2 && s.promotion == NoRole:
			s.squares, s.originOnly = append(s.squares, square), false
		case role != NoRole:
			if !s.addRole(role) {
				return s, false
			}
		case isCaptureWord(word) && !s.capture:
			s.capture, s.originOnly = true, len(s.squares) == 1
		case s.namesFile(words, i):
			s.file = word
		case word == "moves" && i > 0: // "knight moves to f3", whereas "moves f3" is a question
		case !isDestinationWord(word) && !isFiller(word):
			return s, false
		}
	}
	// A piece named after one square is a promotion ("e8 dame") or the mover ("f3 cavalier").
	if s.role == NoRole && s.promotion != NoRole && len(s.squares) == 1 {
		if rank := s.squares[0].Rank(); rank == 1 || rank == 8 {
			s.role = Pawn
		} else {
			s.role, s.promotion = s.promotion, NoRole
		}
	}
	return s, s.victim != NoRole || len(s.squares) > 0 && !s.originOnly
}

// addRole gives a piece's name the meaning that its place in the sentence has.
func (s *sentence) addRole(role Role) (ok bool) {
	slot := &s.promotion
	switch noDestination := len(s.squares) == 0 || s.originOnly; {
	case s.capture && noDestination:
		slot = &s.victim
	case noDestination:
		slot = &s.role
	}
	ok, *slot = *slot == NoRole, role
	return ok
}

// namesFile tells the file in "tour a en d1" from the preposition in "tour a d1".
func (s *sentence) namesFile(words []string, i int) bool {
	if word := words[i]; len(word) != 1 || !isFile(word[0]) || s.role == NoRole || s.file != "" || s.capture || len(s.squares) > 0 {
		return false
	}
	return words[i] != "a" || i+1 < len(words) && (isDestinationWord(words[i+1]) || isCaptureWord(words[i+1]))
}
