package phrase

import (
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/pgn"
	"example.com/game/pkg/chess/tree"
)

// The messages that several screens share.
var (
	CheckFrom  = text.Message{FR: "Échec au roi depuis {0} !", EN: "Check from {0}!"}
	LegalMoves = text.Message{FR: "{0} {0|coup possible|coups possibles} : {1}", EN: "{0} legal {0|move|moves}: {1}"}
	NoGame     = text.Message{FR: "{0} ne contient aucune partie.", EN: "{0} holds no game."}
	Name       = text.Message{FR: "Échecs", EN: "Chess"}
	FlagNodes  = text.Message{FR: "examiner `N` positions par coup", EN: "look at `N` positions a move"}
)

var forms = [...]text.Message{
	chess.SquareForm: {FR: "« {0} » n'est pas une case, de a1 à h8.", EN: "\"{0}\" is not a square, from a1 to h8."},
	chess.PieceForm:  {FR: "« {0} » n'est pas une pièce.", EN: "\"{0}\" is not a piece."},
	chess.MoveForm:   {FR: "« {0} » n'est pas un coup.", EN: "\"{0}\" is not a move."},
	chess.TimeControlForm: {
		FR: "« {0} » n'est pas une cadence : il faut des minutes (1440 au plus), puis + et les secondes gagnées par coup.",
		EN: "\"{0}\" is not a time control: it takes minutes (1440 at most), then + and the seconds earned by each move.",
	},
	chess.PlacementForm: {
		FR: "« {0} » n'est pas une pièce suivie de sa case, comme Db3 pour une dame blanche ou db3 pour une noire.",
		EN: "\"{0}\" is not a piece and its square, such as Qb3 for a white queen or qb3 for a black one.",
	},
}

// reasons take the piece, its square, its destination and the squares that forbid the move.
var reasons = [...]text.Message{
	chess.OffBoard:     {FR: "cette case n'existe pas.", EN: "there is no such square."},
	chess.NoPiece:      {FR: "il n'y a aucune pièce en {1}.", EN: "there is no piece on {1}."},
	chess.NotYourPiece: {FR: "{0} en {1} n'est pas à vous, mais à l'adversaire.", EN: "{0} on {1} is not yours, but your opponent's."},
	chess.OwnPiece:     {FR: "la case {2} est occupée par une pièce de votre camp.", EN: "one of your own pieces stands on {2}."},
	chess.WrongWay:     {FR: "{0} ne se déplace pas ainsi, de {1} à {2} : {3}.", EN: "{0} does not move so, from {1} to {2}: {3}."},
	chess.Blocked:      {FR: "{0} en {1} ne peut pas aller en {2} : le chemin est bloqué en {3}.", EN: "{0} on {1} cannot go to {2}: the way is blocked at {3}."},
	chess.NothingToCapture: {
		FR: "{0} en {1} n'a rien à prendre en {2}.", EN: "{0} on {1} has nothing to capture on {2}.",
	},
	chess.KingInCheck:     {FR: "ce coup laisse votre roi en échec, attaqué depuis {3}.", EN: "this move leaves your king in check, attacked from {3}."},
	chess.PromotionNeeded: {FR: "il manque la pièce de la promotion en {2}.", EN: "the promotion on {2} names no piece."},
	chess.BadPromotion: {
		FR: "seul un pion qui atteint la dernière rangée est promu, en dame, tour, fou ou cavalier.",
		EN: "only a pawn that reaches the last rank is promoted, to a queen, a rook, a bishop or a knight.",
	},
	chess.CastlingRightLost: {
		FR: "roque impossible : le roi ou cette tour a déjà bougé, ou la tour n'est plus là.",
		EN: "no castling: the king or that rook has already moved, or the rook is gone.",
	},
	chess.CastlingBlocked: {FR: "roque impossible : le chemin est bloqué en {3}.", EN: "no castling: the way is blocked at {3}."},
	chess.CastlingInCheck: {FR: "roque impossible : votre roi est en échec, attaqué depuis {3}.", EN: "no castling: your king is in check, attacked from {3}."},
	chess.CastlingThroughCheck: {
		FR: "roque impossible : le roi serait en échec en {2}, attaqué depuis {3}.",
		EN: "no castling: the king would be in check on {2}, attacked from {3}.",
	},
	chess.Unreachable:   {FR: "{0} ne peut aller en {2}.", EN: "{0} can go to {2}."},
	chess.Ambiguous:     {FR: "coup ambigu : on peut aller en {2} depuis {3}.", EN: "the move is ambiguous: {2} can be reached from {3}."},
	chess.NoSuchCapture: {FR: "il n'y a pas cette pièce à prendre.", EN: "there is no such piece to take."},
	chess.GameOver:      {FR: "la partie est finie.", EN: "the game is over."},
}

var (
	noneLeft  = text.Message{FR: "vous n'avez {0}.", EN: "you have {0}."}
	noneThere = text.Message{FR: "vous n'avez {0} en {1}.", EN: "you have {0} on {1}."}
)

var (
	badPosition  = text.Message{FR: "position refusée : {0}", EN: "position refused: {0}"}
	inRank       = text.Message{FR: "rangée {0}, {1}", EN: "rank {0}, {1}"}
	cutShort     = text.Message{FR: "le texte s'arrête trop tôt.", EN: "the text stops too soon."}
	severalKings = text.Message{FR: "il faut un roi pour {0}, et non {1} ({2}).", EN: "{0} must have one king, not {1} ({2})."}
	noTurn       = text.Message{FR: "il manque le trait, w ou b, après les pièces.", EN: "the side to move, w or b, is missing after the pieces."}
)

// flaws take the offending text, a count, a side and some squares.
var flaws = [...]text.Message{
	chess.BadSyntax:     {FR: "« {0} » est inattendu.", EN: "\"{0}\" is unexpected."},
	chess.BadRankCount:  {FR: "il faut 8 rangées, et non {1}.", EN: "it takes 8 ranks, not {1}."},
	chess.BadRankLength: {FR: "il faut 8 cases, et non {1}.", EN: "it takes 8 squares, not {1}."},
	chess.BadPiece:      {FR: "« {0} » n'est pas une pièce.", EN: "\"{0}\" is not a piece."},
	chess.BadTurn:       {FR: "le trait est w ou b, et non « {0} ».", EN: "the side to move is w or b, not \"{0}\"."},
	chess.BadCastling:   {FR: "les roques s'écrivent avec KQkq, les colonnes des tours ou -, et non « {0} ».", EN: "castling rights are among KQkq, the rooks' files or -, not \"{0}\"."},
	chess.BadEnPassant:  {FR: "la prise en passant est une case ou -, et non « {0} ».", EN: "the en passant field is a square or -, not \"{0}\"."},
	chess.BadCounter:    {FR: "un compteur va de 0 à 1000000 ; « {0} » ne convient pas.", EN: "a counter goes from 0 to 1000000; \"{0}\" will not do."},
	chess.Variant:       {FR: "la variante {0} n'est pas prise en charge.", EN: "the variant {0} is not supported."},
	chess.KingCount:     {FR: "il faut un roi pour {2}, et non {1}.", EN: "{2} must have one king, not {1}."},
	chess.PawnOnEdge:    {FR: "un pion ne peut pas être sur la première ou la dernière rangée ({3}).", EN: "a pawn cannot stand on the first or last rank ({3})."},
	chess.TooManyPieces: {FR: "{2} ont trop de pièces, même avec des promotions.", EN: "{2} has too many pieces, even with promotions."},
	chess.OpponentInCheck: {
		FR: "{2} sont en échec (depuis {3}) alors que ce n'est pas leur tour.", EN: "{2} is in check (from {3}) but is not to move.",
	},
	chess.ImpossibleCheck: {FR: "aucun coup ne donne échec à la fois depuis {3}.", EN: "no move gives check from {3} at once."},
}

var (
	plays       = text.Message{FR: "{0} joue {1} : {2}.", EN: "{0} plays {1}: {2}."}
	goes        = text.Message{FR: "{0} de {1} à {2}", EN: "{0} from {1} to {2}"}
	takes       = text.Message{FR: "{0}, prend {1}", EN: "{0}, takes {1}"}
	enPassant   = text.Message{FR: "{0} en passant", EN: "{0} en passant"}
	becomes     = text.Message{FR: "{0}, devient {1}", EN: "{0}, becomes a {1}"}
	shortCastle = text.Message{FR: "petit roque", EN: "castles kingside"}
	longCastle  = text.Message{FR: "grand roque", EN: "castles queenside"}
	passes      = text.Message{FR: "passe son tour", EN: "passes"}
)

// roles holds the forms of each piece's name, which in French has a gender.
var roles = [...]struct{ name, plural, the, none, gait text.Message }{
	chess.Pawn: {
		text.Message{FR: "pion", EN: "pawn"}, text.Message{FR: "pions", EN: "pawns"},
		text.Message{FR: "le pion", EN: "the pawn"}, text.Message{FR: "aucun pion", EN: "no pawn"},
		text.Message{FR: "il avance d'une case, ou de deux au départ, et prend en diagonale", EN: "it goes one square forward, or two at first, and captures diagonally"},
	},
	chess.Knight: {
		text.Message{FR: "cavalier", EN: "knight"}, text.Message{FR: "cavaliers", EN: "knights"},
		text.Message{FR: "le cavalier", EN: "the knight"}, text.Message{FR: "aucun cavalier", EN: "no knight"},
		text.Message{FR: "il saute en L, deux cases puis une de côté", EN: "it leaps in an L, two squares then one aside"},
	},
	chess.Bishop: {
		text.Message{FR: "fou", EN: "bishop"}, text.Message{FR: "fous", EN: "bishops"},
		text.Message{FR: "le fou", EN: "the bishop"}, text.Message{FR: "aucun fou", EN: "no bishop"},
		text.Message{FR: "il va en diagonale", EN: "it goes along diagonals"},
	},
	chess.Rook: {
		text.Message{FR: "tour", EN: "rook"}, text.Message{FR: "tours", EN: "rooks"},
		text.Message{FR: "la tour", EN: "the rook"}, text.Message{FR: "aucune tour", EN: "no rook"},
		text.Message{FR: "elle suit les colonnes et les rangées", EN: "it goes along files and ranks"},
	},
	chess.Queen: {
		text.Message{FR: "dame", EN: "queen"}, text.Message{FR: "dames", EN: "queens"},
		text.Message{FR: "la dame", EN: "the queen"}, text.Message{FR: "aucune dame", EN: "no queen"},
		text.Message{FR: "elle va en ligne droite ou en diagonale", EN: "it goes along files, ranks and diagonals"},
	},
	chess.King: {
		text.Message{FR: "roi", EN: "king"}, text.Message{FR: "rois", EN: "kings"},
		text.Message{FR: "le roi", EN: "the king"}, text.Message{FR: "aucun roi", EN: "no king"},
		text.Message{FR: "il va sur une case voisine, sauf quand il roque", EN: "it goes to a square next to it, except when it castles"},
	},
}

var sides = [...]struct{ player, pieces, camp text.Message }{
	chess.White: {text.Message{FR: "Blanc", EN: "White"}, text.Message{FR: "Blancs", EN: "White"}, text.Message{FR: "les Blancs", EN: "White"}},
	chess.Black: {text.Message{FR: "Noir", EN: "Black"}, text.Message{FR: "Noirs", EN: "Black"}, text.Message{FR: "les Noirs", EN: "Black"}},
}

// endings take the winner and the loser.
var endings = [...]text.Message{
	chess.ByCheckmate: {FR: "Échec et mat : {0} gagnent.", EN: "Checkmate: {0} wins."},
	chess.ByStalemate: {FR: "Pat : {1} n'ont aucun coup et ne sont pas en échec. La partie est nulle.", EN: "Stalemate: {1} has no move and is not in check. The game is drawn."},
	chess.ByInsufficientMaterial: {
		FR: "Partie nulle : le matériel est insuffisant pour mater.", EN: "Draw: there is insufficient material to mate.",
	},
	chess.ByFivefoldRepetition:  {FR: "Partie nulle par répétition : la même position est apparue cinq fois.", EN: "Draw by repetition: the same position has appeared five times."},
	chess.BySeventyFiveMoves:    {FR: "Partie nulle : 75 coups sans prise ni coup de pion.", EN: "Draw: 75 moves without a capture or a pawn move."},
	chess.ByThreefoldRepetition: {FR: "Partie nulle par répétition : la même position est apparue trois fois.", EN: "Draw by repetition: the same position has appeared three times."},
	chess.ByFiftyMoves:          {FR: "Partie nulle : 50 coups sans prise ni coup de pion.", EN: "Draw: 50 moves without a capture or a pawn move."},
	chess.ByAgreement:           {FR: "Partie nulle d'un commun accord.", EN: "Draw by agreement."},
	chess.ByResignation:         {FR: "Abandon : {1} abandonnent, {0} gagnent.", EN: "{1} resigns: {0} wins."},
	chess.ByTimeout:             {FR: "Temps écoulé pour {1} : {0} gagnent.", EN: "{1} is out of time: {0} wins."},
}

var stateLine = text.Message{FR: "État : {0}", EN: "State: {0}"}

var englishStates = [...]string{
	chess.Ongoing: "in progress", chess.WhiteWins: "White wins", chess.BlackWins: "Black wins", chess.Stalemate: "stalemate", chess.Draw: "draw",
}

var harmlessResignation = text.Message{
	FR: "Abandon : {1} abandonnent, mais {0} n'ont pas de quoi mater : la partie est nulle.",
	EN: "{1} resigns, but {0} has too little to mate: the game is drawn.",
}

var harmlessTimeout = text.Message{
	FR: "Temps écoulé pour {1}, mais {0} n'ont pas de quoi mater : la partie est nulle.",
	EN: "{1} is out of time, but {0} has too little to mate: the game is drawn.",
}

var (
	atGame = text.Message{FR: "partie {0}", EN: "game {0}"}
	atLine = text.Message{FR: "ligne {0}", EN: "line {0}"}
	atMove = text.Message{FR: "coup {0}", EN: "move {0}"}
)

// problems take the offending text and a limit.
var problems = [...]struct {
	text.Message
	limit int
}{
	pgn.BadTag:            {Message: text.Message{FR: "l'en-tête {0} n'est pas de la forme [Nom \"valeur\"].", EN: "the tag {0} is not of the form [Name \"value\"]."}},
	pgn.Unexpected:        {Message: text.Message{FR: "« {0} » est inattendu.", EN: "\"{0}\" is unexpected."}},
	pgn.MixedNotation:     {Message: text.Message{FR: "« {0} » mêle deux langues dans les lettres des pièces.", EN: "\"{0}\" mixes the piece letters of two languages."}},
	pgn.UnclosedComment:   {Message: text.Message{FR: "il manque l'accolade qui ferme ce commentaire.", EN: "this comment has no closing brace."}},
	pgn.UnclosedVariation: {Message: text.Message{FR: "il manque la parenthèse qui ferme cette variante.", EN: "this variation has no closing parenthesis."}},
	pgn.NotText:           {Message: text.Message{FR: "ce n'est pas du texte ; si le fichier est compressé, décompressez-le.", EN: "this is not text; if the file is compressed, unpack it."}},
	pgn.TooDeep:           {text.Message{FR: "plus de {1} variantes sont imbriquées.", EN: "variations nest more than {1} deep."}, pgn.MaxDepth},
	pgn.TooManyMoves:      {text.Message{FR: "la partie dépasse {1} demi-coups.", EN: "the game is over {1} half-moves long."}, pgn.MaxMoves},
	pgn.TooManyTags:       {text.Message{FR: "la partie a plus de {1} en-têtes.", EN: "the game has more than {1} tags."}, pgn.MaxTags},
	pgn.TagTooLong:        {text.Message{FR: "un en-tête dépasse {1} Kio.", EN: "a tag is over {1} KiB."}, pgn.MaxTagSize >> 10},
	pgn.TooMuchText:       {text.Message{FR: "les en-têtes et les commentaires dépassent {1} Mio.", EN: "tags and comments are over {1} MiB."}, pgn.MaxText >> 20},
	pgn.NoSuchGame:        {Message: text.Message{FR: "le fichier ne contient pas cette partie.", EN: "the file does not hold this game."}},
	pgn.PositionList:      {Message: text.Message{FR: "une liste de positions n'a pas de place pour des coups.", EN: "a list of positions has no place for moves."}},
	pgn.Unencodable: {Message: text.Message{
		FR: "l'encodage du fichier n'a pas le caractère « {0} » ; retirez-le, ou sauvez dans un nouveau fichier.",
		EN: "the file's encoding has no \"{0}\"; remove it, or save to a new file.",
	}},
}

var (
	tooFewGames = text.Message{FR: "{0} ne contient que {1} {1|partie|parties}.", EN: "{0} holds only {1} {1|game|games}."}
)

// doubts take the text concerned, a language, an encoding and a result.
var doubts = [...]text.Message{
	pgn.AmbiguousLetters: {
		FR: "« {0} » a deux lectures ; la partie est lue en {1}. L'option --letters de game chess pgn impose la langue.",
		EN: "\"{0}\" reads two ways; the game is read in {1}. The --letters option of game chess pgn sets the language.",
	},
	pgn.UnusualLetters: {
		FR: "la partie n'est légale que lue en {1}, à la différence des autres ; vérifiez ses coups à partir de « {0} ».",
		EN: "the game is legal only when read in {1}, unlike the others; check its moves from \"{0}\" on.",
	},
	pgn.ResultConflict: {
		FR: "le résultat « {0} » contredit la fin de la partie ; {3} est retenu.",
		EN: "the result \"{0}\" disagrees with the end of the game; {3} is kept.",
	},
	pgn.GuessedEncoding: {
		FR: "le texte est lu en {2} (« {0} »). S'il est déformé, l'option --encoding de game chess pgn impose l'encodage.",
		EN: "the text is read as {2} (\"{0}\"). If it is garbled, the --encoding option of game chess pgn sets the encoding.",
	},
	pgn.SkippedText: {FR: "« {0} » est hors des parties ; ce texte est ignoré.", EN: "\"{0}\" is outside the games, and is skipped."},
	pgn.RepeatedTag: {FR: "l'en-tête {0} est répété, avec une autre valeur.", EN: "the tag {0} is repeated, with another value."},
	pgn.BracesInComment: {
		FR: "les accolades du commentaire « {0} » s'écriront comme des parenthèses.",
		EN: "the braces in the comment \"{0}\" will be written as parentheses.",
	},
}

var letterNames = [...]text.Message{
	pgn.English: {FR: "anglais", EN: "English"},
	pgn.French:  {FR: "français", EN: "French"},
	pgn.German:  {FR: "allemand", EN: "German"},
	pgn.Spanish: {FR: "espagnol", EN: "Spanish"},
	pgn.Italian: {FR: "italien", EN: "Italian"},
	pgn.Dutch:   {FR: "néerlandais", EN: "Dutch"},
}

// What an annotator has drawn.
var (
	arrowsLine = text.Message{FR: "{0|Flèche|Flèches} : {1}", EN: "{0|Arrow|Arrows}: {1}"}
	marksLine  = text.Message{FR: "{0|Case marquée|Cases marquées} : {1}", EN: "Marked {0|square|squares}: {1}"}
	arrow      = text.Message{FR: "de {0} à {1} en {2}", EN: "{0} to {1} in {2}"}
	mark       = text.Message{FR: "{0} en {1}", EN: "{0} in {1}"}
	colors     = [...]text.Message{
		tree.Green: {FR: "vert", EN: "green"}, tree.Red: {FR: "rouge", EN: "red"},
		tree.Yellow: {FR: "jaune", EN: "yellow"}, tree.Blue: {FR: "bleu", EN: "blue"},
	}
)
