package play

// Policy is what a run lets the player do. The zero Policy is ordinary play.
type Policy struct {
	// Allows, if set, says which commands exist. The others are not listed in the
	// help, and are refused like any unknown word.
	Allows func(WordID) bool
}

func (p Policy) allows(word Word) bool { return p.Allows == nil || p.Allows(word.ID) }
