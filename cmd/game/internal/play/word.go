package play

import "slices"

// WordID identifies a command, whatever the language and spelling it is typed in.
type WordID string

// Word is what a player types to give a command.
type Word struct {
	ID WordID
	// Spellings have no capitals or accents. The French one comes first.
	Spellings []string
}

// Matches reports whether folded text is a spelling of the word.
func (w Word) Matches(folded string) bool { return slices.Contains(w.Spellings, folded) }

// Or returns the word with the spellings of another too, for a mode in which both
// mean the same.
func (w Word) Or(other Word) Word {
	return Word{ID: w.ID, Spellings: slices.Concat(w.Spellings, other.Spellings)}
}

// The words that several modes share.
var (
	HelpWord    = Word{"help", []string{"aide", "?", "help"}}
	MenuWord    = Word{"menu", []string{"menu"}}
	QuitWord    = Word{"quit", []string{"quitter", "quit", "exit", "qu"}}
	BackWord    = Word{"back", []string{"retour", "back"}}
	RulesWord   = Word{"rules", []string{"regles", "rules"}}
	BoardWord   = Word{"board", []string{"plateau", "board"}}
	HistoryWord = Word{"history", []string{"historique", "history"}}
	UndoWord    = Word{"undo", []string{"annuler", "undo"}}
	ResignWord  = Word{"resign", []string{"abandon", "abandonner", "resign", "forfeit", "giveup"}}
	ReviewWord  = Word{"review", []string{"analyse", "analyser", "analyze", "analysis", "review"}}
	// ClueWord asks for a small step, AdviceWord for the move, and SolutionWord gives up.
	ClueWord     = Word{"clue", []string{"indice", "clue"}}
	AdviceWord   = Word{"advice", []string{"conseil", "hint", "advice"}}
	SolutionWord = Word{"solution", []string{"solution", "answer"}}

	yesWord = Word{"yes", []string{"o", "oui", "y", "yes"}}
	noWord  = Word{"no", []string{"n", "non", "no"}}
	// The replay prompt also takes the first letters of "rejouer" and "mode".
	replayWord = Word{"replay", []string{"re"}}
	modeWord   = Word{"mode", []string{"mo"}}
)
