package search

import (
	"bytes"

	"example.com/game/pkg/mastermind/solver/internal/kernel"
)

// sieve looks for the guesses of a position that have the lowest floors.
//
// A cell of c secrets costs at least 2c-1, plus one for each secret beyond those
// that two guesses can find, and again for three. Summed over the cells, that is
// 3n less the guess's merit, plus the excesses: all three come from the kernel.
type sieve struct {
	*worker
	position position
	filter   filter
	top      int // where its guesses start on the stack

	limit  int // only floors under it are kept
	slack  int // and only those at most this far above the lowest so far
	needed int // the list is thinned down to so many as it grows
}

// sift pushes the guesses that pass a sieve. It also returns a bound on the
// branches of any guess.
func (w *worker) sift(p position, limit, slack, needed int) (found []candidate, branches int) {
	s := sieve{w, p, w.filter(p), len(w.candidates), limit, slack, needed}
	w.sheet.Load(p.secrets)
	if p.crowded() {
		branches = s.scanAll()
	} else {
		branches = s.scanGroups()
	}
	if !w.spend(len(w.candidates)-s.top, weighPrice) {
		branches = p.branches
	}
	return w.candidates[s.top:], min(branches, p.branches)
}

// crowded reports whether the excesses are worth their price. Without them a
// floor is lower, but holds all the same.
func (p *position) crowded() bool { return len(p.secrets) > 4*(1+p.branches) }

func (s *sieve) scanAll() (branches int) {
	n, spare := len(s.position.secrets), s.filter.redundant
	blocks := s.layOut(&s.filter, n)
	if !s.spend(2*len(blocks), s.passPrice(n)) {
		return 0
	}
	for i := range blocks {
		if blocks[i].Shared&spare == 0 {
			s.scan(&blocks[i], true)
		}
	}
	return s.sheet.Widest()
}

// scanGroups scans the groups of guesses from the highest ceiling down, for as
// long as one of their guesses may pass.
func (s *sieve) scanGroups() (branches int) {
	n, groups := len(s.position.secrets), s.multisets().Groups
	merit := s.ceiling(s.position.secrets)
	for ; merit >= s.meritNeeded() && !s.halted(); merit-- {
		for i := 0; merit >= s.meritNeeded(); i++ {
			skipped := bytes.IndexByte(s.merits.ByGroup[i:], uint8(merit))
			if skipped < 0 {
				break
			}
			if i += skipped; s.filter.keepsSome(groups[i].Colors) {
				blocks := groups[i].Blocks()
				s.spend(len(blocks), s.passPrice(n))
				for b := range blocks {
					s.scan(&blocks[b], false)
				}
			}
		}
		if merit < s.meritNeeded() {
			break // some groups with this ceiling may be left
		}
	}
	return max(s.sheet.Widest(), merit)
}

// meritNeeded is at least 2, since a guess with a merit of 1 always gets the same answer.
func (s *sieve) meritNeeded() int { return max(3*len(s.position.secrets)-s.limit+1, 2) }

func (s *sieve) scan(block *kernel.Block, withExcess bool) {
	n := len(s.position.secrets)
	lanes := s.sheet.Scan(block, s.meritNeeded())
	if lanes == 0 {
		return
	}
	var excess [kernel.Lanes]int32
	if withExcess {
		s.addExcess(&excess, block)
	}
	for ; lanes != 0; lanes = lanes.Rest() {
		lane := lanes.First()
		if floor := 3*n - s.sheet.Merit(lane) + int(excess[lane]); floor < s.limit {
			s.candidates = append(s.candidates, candidate{guess: block.Guesses[lane], floor: floor})
			s.limit = floor + 1 + min(s.slack, s.limit-floor-1)
		}
	}
	if long := s.candidates[s.top:]; len(long)/16 > s.needed {
		s.spend(len(long), weighPrice)
		kept := s.lowest(long, &s.filter, s.needed)
		if s.candidates = s.candidates[:s.top+len(kept)]; len(kept) == s.needed {
			s.limit = min(s.limit, kept[s.needed-1].floor)
		}
	}
}

func (s *sieve) addExcess(sum *[kernel.Lanes]int32, block *kernel.Block) {
	s.sheet.Tally(block)
	branches := s.position.branches
	for room := 1 + branches; room < len(s.position.secrets); room = 1 + room*branches {
		for lane, excess := range s.sheet.Excess(room) {
			sum[lane] += int32(excess)
		}
	}
}

// ceiling returns a merit that no guess exceeds, and leaves each group's in w.merits.
func (w *worker) ceiling(secrets []kernel.Code) (highest int) {
	highest = w.multisets().Bound(secrets, &w.merits)
	w.spend(1+len(w.merits.ByGroup)/kernel.Lanes, w.passPrice(len(secrets)))
	return highest
}
