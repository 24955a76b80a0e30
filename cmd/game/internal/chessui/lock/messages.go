package lock

import "example.com/game/cmd/game/internal/text"

// For the game master.
var (
	example = text.Message{
		FR: `# Échecs : mater en « coups » coups au plus (1 à 5). La position s'écrit en FEN ;
# le mode Étude (game ET) la donne avec le mot « fen ».
[L'échiquier]
jeu=echecs
position=6k1/5ppp/8/8/8/8/8/R5K1 w
coups=1
essais=3
recompense=La porte s'ouvre : vous êtes libres !`,
		EN: `# Chess: mate within "moves" moves (1 to 5). The position is a FEN; the Study
# mode (game ET) gives one with the word "fen".
[The chessboard]
game=chess
position=6k1/5ppp/8/8/8/8/8/R5K1 w
moves=1
attempts=3
reward=The door opens: you are free!`,
	}
	noMate = text.Message{
		FR: "{0} ne peuvent pas forcer le mat en {1} coups ou moins. Changez de position, ou vérifiez qui a le trait (w ou b).",
		EN: "{0} cannot force mate within {1} moves. Choose another position, or check whose turn it is (w or b).",
	}
	mateIsLonger  = text.Message{FR: "il n'y a pas de mat en {0} ; le plus court est en {1}. Écrivez coups={1}.", EN: "there is no mate in {0}; the quickest is in {1}. Write moves={1}."}
	mateIsShorter = text.Message{FR: "il y a un mat en {0}, plus court que les {1} coups permis.", EN: "there is a mate in {0}, shorter than the {1} moves allowed."}
	mateProved    = text.Message{
		FR: "mat en {0} prouvé ; {1} {1|premier coup ouvre|premiers coups ouvrent} le cadenas.",
		EN: "mate in {0} is proved; {1} first {1|move opens|moves open} the lock.",
	}
)

// For the team.
var (
	goal = text.Message{
		FR: "Vous avez {0}. Faites échec et mat en {1} {1|coup|coups}. Tapez la case de départ puis celle d'arrivée.",
		EN: "You are {0}. Give checkmate in {1} {1|move|moves}. Type the square that a piece leaves, then the one it goes to.",
	}
	movePrompt  = text.Message{FR: "Essai {0}/{1} - Votre coup : ", EN: "Attempt {0}/{1} - Your move: "}
	mated       = text.Message{FR: "{0} : échec et mat !", EN: "{0}: checkmate!"}
	goOn        = text.Message{FR: "{0}. Il vous reste {1} {1|coup|coups}.", EN: "{0}. You have {1} {1|move|moves} left."}
	notMate     = text.Message{FR: "{0} : pas de mat. Les pièces sont remises en place.", EN: "{0}: no mate. The pieces are put back."}
	clueUsage   = text.Message{FR: "indice", EN: "clue"}
	clueHelp    = text.Message{FR: "la pièce à jouer", EN: "the piece to move"}
	pieceToMove = text.Message{FR: "Indice : jouez {0} qui est en {1}.", EN: "Clue: move {0} on {1}."}
	tooLate     = text.Message{FR: "Indice : ce début ne mène plus au mat à temps. Au prochain essai, commencez autrement.", EN: "Clue: this start no longer mates in time. At the next attempt, start in another way."}
)
