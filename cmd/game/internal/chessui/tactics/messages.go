package tactics

import (
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/chess/coach"
)

// Command messages.
var (
	puzzleShort = text.Message{FR: "Tirer au sort des problèmes de tactique", EN: "Draw tactics puzzles at random"}
	flagCount   = text.Message{FR: "tirer `N` problèmes, tous différents", EN: "draw `N` puzzles, all different"}
	flagTheme   = text.Message{FR: "s'en tenir à ce `THÈME` : fourchette, clouage, mat2…", EN: "keep to this `THEME`: fork, pin, mate2…"}
	fewer       = text.Message{FR: "il n'y a que {0} {0|problème|problèmes} à tirer.", EN: "there {0|is|are} only {0} {0|puzzle|puzzles} to draw."}
)

// Entry messages.
var (
	name         = text.Message{FR: "Tactique", EN: "Tactics"}
	summary      = text.Message{FR: "Des problèmes à votre niveau : trouvez le coup.", EN: "Puzzles at your level: find the winning move."}
	themeExample = text.Message{FR: "fourchette", EN: "fork"}
	themeHelp    = text.Message{FR: "s'en tenir à un thème : clouage, mat2, gaffes…", EN: "keep to a theme: pin, mate2, blunders…"}
	moveCount    = text.Message{FR: "{0} {0|coup essayé|coups essayés}", EN: "{0} {0|move|moves} tried"}
	chartTitle   = text.Message{FR: "  Problèmes résolus, par nombre de coups :", EN: "  Puzzles solved, by number of moves:"}
	noneDue      = text.Message{
		FR: "aucune de vos gaffes n'est à revoir pour l'instant. Tapez « analyse » après une partie d'échecs pour en ajouter.",
		EN: "none of your blunders is due for now. Type \"analyse\" after a game of chess to add some.",
	}
)

// Game messages.
var (
	firstTip   = text.Message{FR: "Tapez un coup, comme {0}, ou « indice », ou « aide ».", EN: "Type a move, such as {0}, or \"clue\", or \"help\"."}
	movePrompt = text.Message{FR: "{0}, votre coup : ", EN: "{0}, your move: "}
	rightMove  = text.Message{FR: "{0} : c'est le bon coup !", EN: "{0}: that is the move!"}
	tryAgain   = text.Message{FR: "Essayez encore, ou tapez « solution ».", EN: "Try again, or type \"solution\"."}
	boardUsage = text.Message{FR: "plateau", EN: "board"}
	boardHelp  = text.Message{FR: "revoir l'échiquier", EN: "show the board again"}
)

var motifLabels = [256]text.Message{
	coach.Hangs:            {FR: "pièce en prise", EN: "hanging piece"},
	coach.Fork:             {FR: "fourchette", EN: "fork"},
	coach.Pin:              {FR: "clouage", EN: "pin"},
	coach.Skewer:           {FR: "enfilade", EN: "skewer"},
	coach.DiscoveredAttack: {FR: "attaque à la découverte", EN: "discovered attack"},
	coach.RemovesDefender:  {FR: "élimination du défenseur", EN: "removing the defender"},
	coach.TrappedPiece:     {FR: "pièce enfermée", EN: "trapped piece"},
	coach.Promotion:        {FR: "promotion", EN: "promotion"},
	coach.LosesMaterial:    {FR: "combinaison", EN: "combination"},
	coach.BackRank:         {FR: "mat du couloir", EN: "back-rank mate"},
	coach.AllowsMate:       {FR: "mat", EN: "mate"},
	coach.MissesMate:       {FR: "mat manqué", EN: "missed mate"},
	coach.MissesMaterial:   {FR: "gain manqué", EN: "missed gain"},
}

// Theme messages.
var (
	unknownTheme = text.Message{FR: "« {0} » n'est pas un thème : il faut {1}.", EN: "\"{0}\" is not a theme: it must be {1}."}
)

// View messages.
var (
	newHeading   = text.Message{FR: "Tactique · votre classement : {0}", EN: "Tactics · your rating: {0}"}
	againHeading = text.Message{FR: "Tactique · un problème à revoir", EN: "Tactics · a puzzle to go over"}
	ownHeading   = text.Message{FR: "Tactique · une de vos parties", EN: "Tactics · one of your games"}
	winGoal      = text.Message{FR: "Les {0} jouent et gagnent.", EN: "{0} to play and win."}
	mateGoal     = text.Message{FR: "Les {0} jouent et font mat en {1} {1|coup|coups}.", EN: "{0} to play and mate in {1}."}
	ownGoal      = text.Message{FR: "Vous aviez {0}, et vous avez fait une gaffe. Trouvez mieux.", EN: "You had {0}, and blundered here. Find a better move."}
	goOn         = text.Message{FR: "Trouvez la suite.", EN: "Find the next move."}
	solutionLine = text.Message{FR: "Solution : {0}", EN: "Solution: {0}"}
	themesLine   = text.Message{FR: "Thème : {0} · difficulté {1}", EN: "Theme: {0} · difficulty {1}"}
	solved       = text.Message{FR: "Problème résolu !", EN: "Puzzle solved!"}
	helped       = text.Message{FR: "Problème résolu avec un indice : il reviendra plus tard.", EN: "Puzzle solved with a clue: it will come back later."}
	missed       = text.Message{FR: "Problème manqué : il reviendra plus tard.", EN: "Puzzle missed: it will come back later."}
	ratingLine   = text.Message{FR: "Votre classement : {0} → {1}", EN: "Your rating: {0} → {1}"}
	progressLine = text.Message{FR: "avec {0}, coup {1}", EN: "as {0}, move {1}"}
	rules        = text.Message{
		FR: "Trouvez le seul coup qui gagne, à chaque tour ; le robot se défend. Tout mat est accepté. Votre classement choisit le problème suivant, et ceux que vous manquez reviennent.",
		EN: "Find the one move that wins, at each turn; the robot defends. Any mate will do. Your rating picks the next puzzle, and those that you miss come back.",
	}
	themesHelp = text.Message{FR: "Au menu, « TA fourchette » choisit un thème : {0}.", EN: "At the menu, \"TA fork\" chooses a theme: {0}."}
)
