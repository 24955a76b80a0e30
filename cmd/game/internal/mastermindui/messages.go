package mastermindui

import "example.com/game/cmd/game/internal/text"

var mastermindShort = text.Message{FR: "Outils de Mastermind : prochaine tentative, stratégie complète, énigmes", EN: "Mastermind tools: the next guess, a whole strategy, puzzles"}
