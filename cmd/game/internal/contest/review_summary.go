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

// What the player reads.
var (
	NothingToReview = text.Message{FR: "Aucun essai à analyser.", EN: "No attempt to review."}
	ReviewRuledOut  = text.Message{FR: "   Ne pouvait pas être le secret, d'après {0}.", EN: "   Could not be the secret, going by {0}."}
	ReviewGood      = text.Message{FR: "   Bon choix.", EN: "   A good choice."}
	// TooEarlyForAClue refuses "indice" before the first answer.
	TooEarlyForAClue = text.Message{
		FR: "un indice se déduit des réponses : proposez d'abord une combinaison.",
		EN: "a clue follows from the answers: make a guess first.",
	}
	// SeeAttempts gives a fact and the attempts that prove it.
	SeeAttempts = text.Message{FR: "{0} : voyez {1}.", EN: "{0}: see {1}."}
	AllTold     = text.Message{FR: "Vous savez tout : il ne reste qu'à taper {0}.", EN: "You know it all: just type {0}."}

	flawless     = text.Message{FR: "Bilan : un sans-faute.", EN: "Summary: flawless."}
	alwaysBetter = text.Message{FR: "Bilan : il y avait mieux à jouer ; voici quoi.", EN: "Summary: there were better guesses; here they are."}
	goodChoices  = text.Message{
		FR: "Bilan : {0} {0|bon choix|bons choix} sur {1}. À revoir : {2}.",
		EN: "Summary: {0} good {0|choice|choices} out of {1}. Look again at {2}.",
	}
	overlooked   = text.Message{FR: "Les réponses déjà reçues excluaient {0}.", EN: "Earlier answers had ruled out {0}."}
	certainAfter = text.Message{FR: "La combinaison pouvait se déduire après {0}.", EN: "The secret could be worked out after {0}."}
)
