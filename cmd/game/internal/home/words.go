package home

import "example.com/game/cmd/game/internal/play"

// The words of the commands.
var (
	difficultyWords = []play.Word{
		{ID: "easy", Spellings: []string{"facile", "easy"}},
		{ID: "normal", Spellings: []string{"normal"}},
		{ID: "hard", Spellings: []string{"difficile", "hard"}},
		{ID: "custom", Spellings: []string{"perso", "custom"}},
	}
	playerWord = play.Word{ID: "player", Spellings: []string{"joueur", "joueuse", "player"}}
	deleteWord = play.Word{ID: "delete", Spellings: []string{"supprimer", "delete"}}
)
