package pgn

import "strings"

// The limits of one game, far above real files. They bound a Reader's memory.
// Sizes are those of the text in UTF-8, and the tags that [Write] may add are not
// counted, so whatever can be read can be written and read again.
const (
	MaxDepth   = 1000     // variations inside one another
	MaxMoves   = 100_000  // half-moves, variations included
	MaxTags    = 1000     // tags
	MaxTagSize = 16 << 10 // bytes in one tag
	MaxText    = 4 << 20  // bytes in all tags, comments and glyphs
)

// standardTags lists the tags that a game may gain on its way through PGN.
var standardTags = [...]string{"Event", "Site", "Date", "Round", "White", "Black", "Result", "SetUp", "FEN", "Variant", originalResult}

func standardIndex(name string) int {
	for i, standard := range &standardTags {
		if sameName(name, standard) {
			return i
		}
	}
	return -1
}

func sameName(a, b string) bool {
	return len(a) == len(b) && (a == "" || a[len(a)-1]|0x20 == b[len(a)-1]|0x20) && strings.EqualFold(a, b)
}

// usage is what a game has used of the limits.
type usage struct {
	moves, tags, text int
	longestTag        int
	standard          [len(standardTags)]bool // those met so far
}

func (u *usage) addTag(tag Tag) {
	size := len(tag.Name) + len(tag.Value)
	u.longestTag = max(u.longestTag, size+len(`[ ""]`))
	if i := standardIndex(tag.Name); i >= 0 && !u.standard[i] {
		u.standard[i] = true
		return
	}
	u.tags++
	u.text += size
}

func (u *usage) exceeded() (Problem, bool) {
	switch {
	case u.moves > MaxMoves:
		return TooManyMoves, true
	case u.tags > MaxTags:
		return TooManyTags, true
	case u.longestTag > MaxTagSize:
		return TagTooLong, true
	}
	return TooMuchText, u.text > MaxText
}

// nearLimits reports whether the text could pass a limit once it is decoded and
// its glyphs are spelt out.
func (u *usage) nearLimits() bool { return u.text > MaxText/64 || u.longestTag > MaxTagSize/4 }
