package contest

import "example.com/game/cmd/game/internal/text"

// ReviewSummary is what opens the review of a round. Attempts are numbered from 1.
type ReviewSummary struct {
	Played     int
	Improvable []int // the attempts that had a better guess
	RuledOut   []int // those of them that an earlier answer ruled out
	Certain    int   // the attempt whose answer left one secret without finding it, or 0
}

// Note adds the next attempt.
func (s *ReviewSummary) Note(improvable, ruledOut, certain bool) {
	s.Played++
	if improvable {
		s.Improvable = append(s.Improvable, s.Played)
	}
	if improvable && ruledOut {
		s.RuledOut = append(s.RuledOut, s.Played)
	}
	if certain && s.Certain == 0 {
		s.Certain = s.Played
	}
}

// Lines puts the summary in words, with the game's way to name attempts.
func (s ReviewSummary) Lines(named func([]int) text.Message) []text.Message {
	lines := []text.Message{flawless}
	if len(s.Improvable) == s.Played {
		lines[0] = alwaysBetter
	} else if len(s.Improvable) > 0 {
		lines[0] = goodChoices.With(s.Played-len(s.Improvable), s.Played, named(s.Improvable))
	}
	if len(s.RuledOut) > 0 {
		lines = append(lines, overlooked.With(named(s.RuledOut)))
	}
	if s.Certain > 0 {
		lines = append(lines, certainAfter.With(named([]int{s.Certain})))
	}
	return lines
}
