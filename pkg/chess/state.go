package chess

// State is where a game stands.
type State uint8

// The five states.
const (
	Ongoing   State = iota // partie_en cours
	WhiteWins              // victoire_J1
	BlackWins              // victoire_J2
	Stalemate              // pat
	Draw                   // égalité
)

// String returns the state's name, such as "victoire_J1".
func (s State) String() string {
	return nameOf(s, "partie_en cours", "victoire_J1", "victoire_J2", "pat", "égalité")
}

func victoryOf(c Color) State { return WhiteWins + State(c) }

// Ending is why a game ended.
type Ending uint8

// The endings. The first five come by themselves; the others are declared.
const (
	NotEnded Ending = iota
	ByCheckmate
	ByStalemate
	ByInsufficientMaterial
	ByFivefoldRepetition
	BySeventyFiveMoves
	ByThreefoldRepetition
	ByFiftyMoves
	ByAgreement
	ByResignation // a draw if the other side has too little to mate
	ByTimeout     // likewise
)

// String describes the ending in English.
func (e Ending) String() string {
	return nameOf(e, "not ended", "checkmate", "stalemate", "insufficient material", "fivefold repetition",
		"seventy-five moves", "threefold repetition", "fifty moves", "agreement", "resignation", "timeout")
}

// Player is who plays a side.
type Player uint8

// The kinds of player.
const (
	Human Player = iota
	Robot
)

// String returns "humain" or "robot".
func (p Player) String() string { return nameOf(p, "humain", "robot") }
