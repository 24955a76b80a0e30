package notebook

import "example.com/game/cmd/game/internal/play"

var (
	notesWord = play.Word{ID: "notes", Spellings: []string{"notes", "note"}}
	crossWord = play.Word{ID: "cross", Spellings: []string{"barrer", "barre", "cross"}}
	fixWord   = play.Word{ID: "fix", Spellings: []string{"fixer", "fixe", "fix"}}
	eraseWord = play.Word{ID: "erase", Spellings: []string{"gommer", "gomme", "erase"}}
	hideWord  = play.Word{ID: "hide", Spellings: []string{"cacher", "hide", "off"}}
)

// Words returns the commands of the notes, which tell a player nothing new.
func Words() []play.WordID {
	return []play.WordID{notesWord.ID, crossWord.ID, fixWord.ID, eraseWord.ID}
}
