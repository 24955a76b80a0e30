package network

// features are all the inputs that are on for a board. The zero value has none.
type features struct {
	board    Board
	patterns patterns
	views    Input
	material int // White's lead
}

// A change holds the inputs that go on and off from one board to another.
type change struct {
	on, off                 Inputs   // the pieces
	patternsOn, patternsOff patterns // left as bits, which the amd64 kernels read faster than a list
}

// update gives f the features of a board, and notes in c how they differ from old,
// which may be f itself. The views must be old's, unless old has no features.
func (f *features) update(old *features, board *Board, views Input, c *change) {
	changed, patterns := board.differences(&old.board), old.patterns
	if changed != 0 { // nothing has, after a null move
		patterns = board.patterns()
	}
	gained, lost := c.on.setPieces(board, changed, views), c.off.setPieces(&old.board, changed, views)
	for i, set := range &patterns {
		c.patternsOn[i], c.patternsOff[i] = set&^old.patterns[i], old.patterns[i]&^set
	}
	f.board, f.patterns, f.views, f.material = *board, patterns, views, old.material+gained-lost
}

// lists returns the pieces and the patterns together. It may be called only once.
func (c *change) lists() (on, off []Input) {
	c.on.addPatterns(&c.patternsOn)
	c.off.addPatterns(&c.patternsOff)
	return c.on.Slice(), c.off.Slice()
}
