package kernel

import "math/bits"

// fewSecrets is the size up to which scoring pair by pair beats a mostly empty word.
const fewSecrets = 24

// slicedScorer is the portable path. It holds 64 secrets a word, one bit each,
// adds up matches with boolean adders and counts answers by population count.
type slicedScorer struct {
	secrets []Code
	words   []word
}

// word describes 64 secrets.
type word struct {
	all  uint64
	peg  [maxPegs + 1][tableSize]uint64 // has this colour on this peg
	more [maxPegs + 1][tableSize]uint64 // has more than this many of this colour
}

func (s *slicedScorer) load(secrets []Code) {
	s.secrets, s.words = secrets, s.words[:0]
	if len(secrets) <= fewSecrets {
		return
	}
	for n, secret := range secrets {
		if n%64 == 0 {
			s.words = append(s.words, word{})
		}
		w, bit := &s.words[n/64], uint64(1)<<(n%64)
		w.all |= bit
		var seen [maxColors]uint8
		for i := range secret.Len() {
			color := secret.At(i)
			w.peg[i][color] |= bit
			w.more[seen[color]][color] |= bit
			seen[color]++
		}
	}
}

func (s *Scorer) scanSliced(b *Block, need int) (passed Mask) {
	s.possible = 0
	win := Win(s.pegs)
	for lane, guess := range b.Guesses {
		var answers uint32
		if len(s.sliced.words) == 0 {
			for _, secret := range s.sliced.secrets {
				answers |= 1 << Score(guess, secret)
			}
		} else {
			answers = s.countSliced(b, lane)
		}
		won := int(answers >> win)
		merit := bits.OnesCount32(answers) + won
		s.merit[lane] = uint8(merit)
		s.maxBranches[lane] = max(s.maxBranches[lane], uint8(merit-2*won))
		s.possible |= Mask(won) << lane
		if merit >= need {
			passed |= 1 << lane
		}
	}
	return passed
}

func (s *Scorer) tallySliced(b *Block) {
	if len(s.sliced.words) > 0 {
		return // the scan has counted
	}
	clear(s.counts[:Win(s.pegs)+1])
	for lane, guess := range b.Guesses {
		for _, secret := range s.sliced.secrets {
			s.counts[Score(guess, secret)][lane]++
		}
	}
}

// countSliced fills one lane of the tally and returns its answers, a bit each.
func (s *Scorer) countSliced(b *Block, lane int) (answers uint32) {
	var color, rank [maxPegs]uint8
	for i := range maxPegs {
		color[i], rank[i] = b.colors[i][lane]%tableSize, b.ranks[i][lane]
		if i >= s.pegs {
			rank[i] = maxPegs // an empty row
		}
	}
	var sizes Sizes
	var exact, matched [maxPegs + 1]uint64
	for i := range s.sliced.words {
		w := &s.sliced.words[i]
		bySum(&exact, w.all, w.peg[0][color[0]], w.peg[1][color[1]], w.peg[2][color[2]],
			w.peg[3][color[3]], w.peg[4][color[4]], w.peg[5][color[5]])
		bySum(&matched, w.all, w.more[rank[0]][color[0]], w.more[rank[1]][color[1]], w.more[rank[2]][color[2]],
			w.more[rank[3]][color[3]], w.more[rank[4]][color[4]], w.more[rank[5]][color[5]])
		for m, these := range matched[:s.pegs+1] {
			if these == 0 {
				continue
			}
			row := sizes[firstClass[m]:][:m+1]
			for e, those := range exact[:m+1] {
				row[e] += int32(bits.OnesCount64(these & those))
			}
		}
	}
	for class, size := range sizes[:Win(s.pegs)+1] {
		s.counts[class][lane] = uint16(size)
		answers |= uint32(-size) >> 31 << class
	}
	return answers
}

// bySum sorts the bits of all by how many of the six words have them set.
func bySum(sums *[maxPegs + 1]uint64, all, a, b, c, d, e, f uint64) {
	low, lowCarry := add(a, b, c)
	high, highCarry := add(d, e, f)
	ones := low ^ high
	twos, fours := add(lowCarry, highCarry, low&high)
	under2, under4, under6 := all&^(twos|fours), twos&^fours, fours&^twos
	sums[0], sums[1] = under2&^ones, under2&ones
	sums[2], sums[3] = under4&^ones, under4&ones
	sums[4], sums[5] = under6&^ones, under6&ones
	sums[6] = fours & twos
}

// add is a full adder on each bit.
func add(a, b, c uint64) (sum, carry uint64) {
	return a ^ b ^ c, a&b | (a^b)&c
}
