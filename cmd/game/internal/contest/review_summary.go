package contest

import "example.com/game/cmd/game/internal/text"

// ReviewSummary is what opens the review of a round. Attempts are numbered from 1.
type ReviewSummary struct {
	Found      bool
	Played     int
	Improvable []int // the attempts that had a better guess
	RuledOut   []int // the attempts that an earlier answer ruled out
	Certain    int   // the attempt whose answer left one secret without finding it, or 0
}

// Add adds the next attempt.
func (s *ReviewSummary) Add(improvable, ruledOut, certain bool) {
	s.Played++
	if improvable {
		s.Improvable = append(s.Improvable, s.Played)
	}
	if ruledOut {
		s.RuledOut = append(s.RuledOut, s.Played)
	}
	if certain && s.Certain == 0 {
		s.Certain = s.Played
	}
}

// Lines puts the summary in words.
func (s ReviewSummary) Lines(words AttemptWords) []text.Message {
	var lines []text.Message
	switch {
	case len(s.Improvable) == s.Played:
		lines = append(lines, alwaysBetter)
	case len(s.Improvable) > 0:
		lines = append(lines, someGoodChoices.With(s.Played-len(s.Improvable), s.Played, words.Name(s.Improvable...)))
	case s.Found && len(s.RuledOut) == 0:
		lines = append(lines, flawless)
	default:
		lines = append(lines, goodChoices.With(s.Played))
	}
	if len(s.RuledOut) > 0 {
		lines = append(lines, overlooked.With(words.Name(s.RuledOut...)))
	}
	if s.Certain > 0 {
		lines = append(lines, certainAfter.With(words.Name(s.Certain)))
	}
	return lines
}
