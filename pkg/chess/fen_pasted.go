package chess

import (
	"slices"
	"strings"

	"example.com/game/pkg/chess/internal/epd"
)

// linkVariants are the variants that the address of an analysis board can name.
var linkVariants = []string{"antichess", "atomic", "crazyhouse", "horde", "kingofthehill", "racingkings", "threecheck"}

// unwrapFEN returns the FEN within what people paste: a web address or its end, a
// PGN tag, a UCI command, a line of EPD. chess960 is set if the text says so.
func unwrapFEN(text string) (fen string, chess960 bool, err error) {
	fen = strings.TrimSpace(fold(text))
	if strings.Contains(fen, "://") || hasPrefixFold(fen, "lichess.org/") || hasPrefixFold(fen, "www.") {
		if fen, chess960, err = fenInLink(fen); err != nil {
			return "", false, err
		}
	}
	fen = withSpaces(fen)
	if hasPrefixFold(fen, "[fen") {
		fen = strings.TrimSuffix(fen[1:], "]")
	}
	for _, label := range [...]string{"position ", "fen"} {
		if hasPrefixFold(fen, label) {
			fen = strings.TrimLeft(fen[len(label):], " :=")
		}
	}
	fen, _ = epd.Split(fen)
	return strings.Trim(fen, "\"'` "), chess960, nil
}

func hasPrefixFold(s, prefix string) bool {
	return len(s) >= len(prefix) && strings.EqualFold(s[:len(prefix)], prefix)
}

// fenInLink takes the parameter "fen" of an address, or else the end of its path.
func fenInLink(link string) (fen string, chess960 bool, err error) {
	link, _, _ = strings.Cut(link, "#")
	path, query, _ := strings.Cut(link, "?")
	words := strings.FieldsFunc(strings.ToLower(link), func(r rune) bool { return strings.ContainsRune("/?&=", r) })
	for _, word := range words {
		if slices.Contains(linkVariants, word) {
			return "", false, flawIn(Variant, word)
		}
	}
	chess960 = slices.Contains(words, "chess960")
	for parameter := range strings.SplitSeq(query, "&") {
		if fen, ok := strings.CutPrefix(parameter, "fen="); ok {
			return fen, chess960, nil
		}
	}
	parts := strings.Split(strings.TrimSuffix(path, "/"), "/")
	if len(parts) <= 8 {
		return "", false, flawIn(BadSyntax, link)
	}
	return strings.Join(parts[len(parts)-8:], "/"), chess960, nil
}

// withSpaces undoes the ways in which an address writes spaces and slashes.
func withSpaces(fen string) string {
	for _, escape := range [...][2]string{{"%2F", "/"}, {"%2f", "/"}, {"%20", " "}, {"_", " "}} {
		fen = strings.ReplaceAll(fen, escape[0], escape[1])
	}
	if strings.ContainsAny(fen, " \t") { // then a + counts checks, in Three-check
		return fen
	}
	return strings.ReplaceAll(fen, "+", " ")
}
