package board

import "example.com/game/cmd/game/internal/text"

// The board, in words.
var (
	pieceOn       = text.Message{FR: "{0} en {1}", EN: "{0} on {1}"}
	noPiece       = text.Message{FR: "aucune pièce", EN: "no piece"}
	starsOn       = text.Message{FR: "{0|Étoile|Étoiles} en {1}.", EN: "{0|Star|Stars} on {1}."}
	markedSquares = text.Message{FR: "{0|Case marquée|Cases marquées} : {1}.", EN: "Marked {0|square|squares}: {1}."}
	lettersLegend = text.Message{
		FR: "Sur l'échiquier : K roi, Q dame, T tour, F fou, C cavalier, P pion, puis B blanc ou N noir. [ ] dernier coup, ! ! échec.",
		EN: "On the board: K king, Q queen, T rook, F bishop, C knight, P pawn, then B white or N black. [ ] last move, ! ! check.",
	}
)

// Reading a move.
var (
	severalPossible = text.Message{FR: "Plusieurs coups sont possibles :", EN: "Several moves are possible:"}
	spokenCandidate = text.Message{FR: "{0}. {1}", EN: "{0}. {1}"}
	cannotTakeAny   = text.Message{FR: "il n'y a pas de {0} à prendre ainsi.", EN: "there is no {0} to take in that way."}
	notThatPiece    = text.Message{FR: "en {0}, il n'y a pas de {1} à prendre.", EN: "there is no {1} to take on {0}."}
	noPieceCanGo    = text.Message{FR: "aucune de vos pièces ne peut aller en {0}.", EN: "none of your pieces can go to {0}."}
	promotionPrompt = text.Message{FR: "Promotion (D, T, F, C) [D] : ", EN: "Promotion (Q, R, B, N) [Q]: "}
	promotions      = text.Message{FR: "D (dame), T (tour), F (fou) ou C (cavalier)", EN: "Q (queen), R (rook), B (bishop) or N (knight)"}
	queenLetter     = text.Message{FR: "D", EN: "Q"}
	severalFit      = text.Message{FR: "Plusieurs coups s'écrivent ainsi :", EN: "Several moves are written so:"}
	candidateLine   = text.Message{FR: "{0}. {1} : {2}", EN: "{0}. {1}: {2}"}
	whichPrompt     = text.Message{FR: "Lequel (1-{0}) : ", EN: "Which one (1-{0}): "}
)

// Answers about a position.
var (
	canGoTo         = text.Message{FR: "Avec {0}, vous pouvez aller {1}.", EN: "With {0}, you can go {1}."}
	toSquares       = text.Message{FR: "en {0}", EN: "to {0}"}
	toMarkedSquares = text.Message{FR: "sur les cases marquées", EN: "to the marked squares"}
	howToPlay       = text.Message{FR: "Pour jouer, tapez par exemple « {0} ».", EN: "To move, type for example \"{0}\"."}
	opponentCanGo   = text.Message{FR: "Ce n'est pas votre pièce : à son tour, {0} pourrait aller {1}.", EN: "That is not your piece: on its turn, {0} could go {1}."}
	rulesExample    = text.Message{FR: "regles cavalier", EN: "rules knight"}
	noMoveFor       = text.Message{FR: "Aucun coup possible pour {0}.", EN: "There is no legal move for {0}."}
	theSquare       = text.Message{FR: "la case {0}", EN: "the square {0}"}
	yourPieces      = text.Message{FR: "vos pièces", EN: "your pieces"}
	danger          = text.Message{FR: "Danger pour {0} : {1}.", EN: "Danger for {0}: {1}."}
	noDanger        = text.Message{FR: "Aucun danger pour {0}.", EN: "No danger for {0}."}
	movesExample    = text.Message{FR: "coups {0}", EN: "moves {0}"}
	mateThreat      = text.Message{FR: "Danger de mat en {0} {0|coup|coups} : votre adversaire menace {1}.", EN: "Danger of mate in {0}: your opponent threatens {1}."}
	tacticThreat    = text.Message{FR: "Danger ! Votre adversaire prépare {0} : {1}.", EN: "Danger! Your opponent threatens {0}: {1}."}
	emptyThreat     = text.Message{FR: "Votre adversaire ne gagne rien à prendre {0}.", EN: "Your opponent gains nothing by taking {0}."}
	dangerExample   = text.Message{FR: "danger e4", EN: "danger e4"}
)

// The commands in the help.
var (
	movesUsage  = text.Message{FR: "coups [case]", EN: "moves [square]"}
	movesHelp   = text.Message{FR: "les coups possibles", EN: "the legal moves"}
	dangerUsage = text.Message{FR: "danger [case]", EN: "danger [square]"}
	dangerHelp  = text.Message{FR: "les pièces qui attaquent", EN: "the pieces that attack"}
	rulesUsage  = text.Message{FR: "regles [pièce]", EN: "rules [piece]"}
	rulesHelp   = text.Message{FR: "la marche des pièces, le roque, le pat", EN: "how the pieces move, castling, stalemate"}
	fenUsage    = text.Message{FR: "fen, echiquier", EN: "fen, list"}
	fenHelp     = text.Message{FR: "la position en FEN, en liste", EN: "the position as a FEN, as a list"}
)

// The rules. Each speaks of its diagram in rules.go.
var (
	aimOfTheGame = text.Message{
		FR: "Chacun déplace une pièce à son tour. On gagne en attaquant le roi adverse sans qu'il puisse se sauver : c'est l'échec et mat.",
		EN: "Each side moves one piece in turn. You win by attacking the other king so that it cannot be saved: that is checkmate.",
	}
	moreRules = text.Message{
		FR: "Pour voir une règle en image, tapez par exemple « {0} ». Au choix : {1}.",
		EN: "To see a rule in a picture, type for example \"{0}\". Choose from: {1}.",
	}
	lessonsTip = text.Message{FR: "Pour apprendre en jouant : « AP echecs », au menu.", EN: "To learn by playing: \"AP chess\", at the menu."}
	kingRule   = text.Message{
		FR: "Le roi fait un seul pas, dans n'importe quelle direction. Il n'a pas le droit d'aller sur une case attaquée. Ici, il peut aller sur les huit cases marquées.",
		EN: "The king takes a single step, in any direction. It may not go to a square that is attacked. Here it can go to the eight marked squares.",
	}
	queenRule = text.Message{
		FR: "La dame va tout droit ou en diagonale, aussi loin qu'elle veut, sans sauter. Ici, elle peut aller sur toutes les cases marquées.",
		EN: "The queen goes straight or diagonally, as far as she likes, without jumping. Here she can go to all the marked squares.",
	}
	rookRule = text.Message{
		FR: "La tour va tout droit, aussi loin qu'elle veut, sans sauter. Ici, elle s'arrête avant son propre pion en g4, et peut prendre le pion noir en d7.",
		EN: "The rook goes straight, as far as it likes, without jumping. Here it stops short of its own pawn on g4, and can take the black pawn on d7.",
	}
	bishopRule = text.Message{
		FR: "Le fou va en diagonale, aussi loin qu'il veut, sans sauter. Il reste donc toujours sur des cases de la même couleur. Ici, il peut prendre le pion noir en f6.",
		EN: "The bishop goes diagonally, as far as it likes, without jumping. So it always stays on squares of one colour. Here it can take the black pawn on f6.",
	}
	knightRule = text.Message{
		FR: "Le cavalier saute en L : deux cases tout droit, puis une de côté. Lui seul passe par-dessus les autres pièces. Ici, il peut aller sur les huit cases marquées.",
		EN: "The knight jumps in an L: two squares straight, then one to the side. It alone goes over other pieces. Here it can go to the eight marked squares.",
	}
	pawnRule = text.Message{
		FR: "Le pion avance d'une case, ou de deux à son premier coup, et ne recule jamais. Il ne prend qu'en diagonale, d'une case. Ici, il peut aller en e3 ou en e4, ou prendre le cavalier en d3.",
		EN: "The pawn goes one square forward, or two on its first move, and never back. It takes only diagonally, one square away. Here it can go to e3 or e4, or take the knight on d3.",
	}
	checkRule = text.Message{
		FR: "Un roi attaqué est en échec. Il faut le sauver tout de suite : le déplacer, prendre l'attaquant, ou mettre une pièce entre les deux. Ici, la tour en e8 fait échec, et le roi peut fuir sur les cases marquées.",
		EN: "A king under attack is in check. It must be saved at once: move it, take the attacker, or put a piece between them. Here the rook on e8 gives check, and the king can flee to the marked squares.",
	}
	mateRule = text.Message{
		FR: "Un roi en échec que rien ne peut sauver est mat : son camp a perdu. Ici, la tour en a1 attaque le roi blanc, et ses propres pions l'empêchent de fuir.",
		EN: "A king in check that nothing can save is checkmated: its side has lost. Here the rook on a1 attacks the white king, and its own pawns stop it from fleeing.",
	}
	castlingRule = text.Message{
		FR: "Le roque : le roi fait deux pas vers une tour (ici en g1 ou en c1), et la tour saute par-dessus lui. Ni l'un ni l'autre ne doit avoir bougé, le chemin doit être libre, et le roi ne doit être en échec ni avant, ni pendant, ni après. Tapez « petit roque » ou « grand roque ».",
		EN: "Castling: the king takes two steps towards a rook (here to g1 or c1), and the rook jumps over it. Neither may have moved, the way must be clear, and the king may not be in check before, on the way or after. Type \"castle short\" or \"castle long\".",
	}
	promotionRule = text.Message{
		FR: "La promotion : un pion qui atteint la dernière rangée devient une dame, une tour, un fou ou un cavalier, à votre choix. Ici, il sera promu en c8.",
		EN: "Promotion: a pawn that reaches the last rank becomes a queen, a rook, a bishop or a knight, as you choose. Here it will be promoted on c8.",
	}
	enPassantRule = text.Message{
		FR: "La prise en passant : un pion qui avance de deux cases et se pose à côté d'un pion adverse peut être pris, au coup suivant seulement, comme s'il n'en avait fait qu'une. Ici, le pion noir vient d'aller de d7 à d5 : le pion blanc peut le prendre en allant en d6.",
		EN: "En passant: a pawn that goes two squares and lands beside an enemy pawn can be taken, on the next move only, as if it had gone one. Here the black pawn has just gone from d7 to d5: the white pawn can take it by going to d6.",
	}
	stalemateRule = text.Message{
		FR: "Le pat : celui qui doit jouer n'a aucun coup permis, mais n'est pas en échec. Personne ne gagne. Ici, c'est aux Blancs, et la dame attaque toutes les cases autour de leur roi, mais pas le roi.",
		EN: "Stalemate: the side to move has no legal move, but is not in check. Nobody wins. Here it is White's turn, and the queen attacks every square around the king, but not the king.",
	}
	drawRule = text.Message{
		FR: "La partie est nulle, sans gagnant, après un pat, à la troisième répétition d'une position, après 50 coups sans prise ni coup de pion, ou si les joueurs sont d'accord. Elle l'est aussi quand il reste trop peu de pièces pour mater, comme ici.",
		EN: "The game is drawn, with no winner, after a stalemate, at the third repetition of a position, after 50 moves with no capture or pawn move, or if the players agree. So it is when too few pieces are left to mate, as here.",
	}
	chess960Rule = text.Message{
		FR: "Aux échecs 960, le roi et la tour qui roquent arrivent sur leurs cases habituelles (g et f, ou c et d), d'où qu'ils partent.",
		EN: "In Chess960 the king and the rook castle to their usual squares (g and f, or c and d), wherever they start.",
	}
)

// What the modes say of their own commands.
var (
	// NoHistory stands for the list of moves before the first one.
	NoHistory = text.Message{FR: "Aucun coup n'a été joué.", EN: "No move has been played."}
	seenFrom  = text.Message{FR: "Échiquier vu du côté des {0}.", EN: "The board is seen from {0}'s side."}
)
