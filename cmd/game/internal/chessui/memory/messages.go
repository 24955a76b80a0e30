package memory

import "example.com/game/cmd/game/internal/text"

var tooMuch = text.Message{
	FR: "il faudrait {0} Mio de mémoire, et cette machine n'en offre que {1} : réduisez {2}.",
	EN: "this would take {0} MiB of memory, and this machine offers only {1}: lower {2}.",
}
