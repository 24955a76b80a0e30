package deduce

import "example.com/game/pkg/mastermind"

func markOf(t Technique) mastermind.Mark {
	return [...]mastermind.Mark{AbsentMark: mastermind.Absent, ExactMark: mastermind.Exact, MisplacedMark: mastermind.Misplaced}[t]
}

func (l *line) marked(mark mastermind.Mark) (pegs pegSet) {
	for i := range l.marks.Len() {
		if l.marks.At(i) == mark {
			pegs |= onePeg(i + 1)
		}
	}
	return pegs
}

// readMarks notes what the pegs with one mark of the easy hints say.
func (r *reasoner) readMarks(l *line, mark mastermind.Mark) bool {
	pegs := l.marked(mark)
	if mark == mastermind.Exact {
		r.atLeastOf(l, Exact, pegs, pegs.len())
		return true
	}
	for _, c := range l.colors {
		own, matches := pegs&l.pegsOf[c], (l.pegsOf[c] &^ l.marked(mastermind.Absent)).len()
		switch {
		case own == 0:
		case mark == mastermind.Misplaced:
			r.conclude(Fact{AtLeast, c, matches})
		default:
			r.conclude(atMostFact(c, matches))
		}
		if matches > 0 {
			r.atMostOf(l, Exact, own, 0)
		}
	}
	return true
}

// gives reports whether a secret gives the line's marks.
func (l *line) gives(pegs []mastermind.Color) bool {
	secret, _ := mastermind.NewCode(pegs...)
	return mastermind.PlacedMarks(secret, l.guess) == l.marks
}
