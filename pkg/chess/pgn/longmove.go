package pgn

// joinSpacedMoves makes one token of each move that is written with spaces, as in
// "d7 - d5" or "Ng1 x f3", and reports whether there was any.
func (g *scanned) joinSpacedMoves() bool {
	before, kept := len(g.tokens), g.tokens[:0]
	for i := 0; i < before; i++ {
		t := g.tokens[i]
		for next := i + 1; t.kind == moveToken && next < min(i+3, before); next++ {
			// The texts of the tokens lie end to end.
			if joined := g.text[t.start:g.tokens[next].end]; g.tokens[next].kind != commentToken && isLongMove(joined, int(t.moveEnd)) {
				t.end, t.moveEnd, i = g.tokens[next].end, uint8(moveSize(joined)), next
				break
			}
		}
		kept = append(kept, t)
	}
	g.tokens = kept
	return len(kept) < before
}

// isLongMove reports whether a word goes on from an origin, which ends at an
// index, with a separator and a destination.
func isLongMove(word []byte, originEnd int) bool {
	if originEnd >= len(word) || originEnd > len("Ng1") {
		return false
	}
	separator := word[originEnd]
	return (separator == '-' || separator == 'x' || separator == ':') && moveSize(word) >= originEnd+len("-d5")
}
