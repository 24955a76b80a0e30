package core

// Perft counts the sequences of legal moves of a given length.
func (p *Position) Perft(depth int) uint64 {
	switch {
	case depth <= 0:
		return 1
	case depth == 1:
		return uint64(p.CountMoves())
	}
	var list MoveList
	p.Generate(&list, All)
	var nodes uint64
	for _, m := range list.Slice() {
		next := *p
		next.Play(m)
		if depth == 2 {
			nodes += uint64(next.CountMoves())
		} else {
			nodes += next.Perft(depth - 1)
		}
	}
	return nodes
}
