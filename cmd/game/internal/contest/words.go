package contest

import "example.com/game/cmd/game/internal/play"

var shareWord = play.Word{ID: "share", Spellings: []string{"partager", "partage", "share"}}
