package eval

// A Term is one thing the evaluation counts, and the index of its weight.
type Term int

// Each constant is the first of a run of terms, and Groups gives its shape.
// Ranks are counted from a side's own back rank.
const (
	material  Term = 0
	placement      = material + 5     // by role and square, own king on the right
	mobility       = placement + 6*64 // by role and safe squares reached
	tempo          = mobility + 9 + 14 + 15 + 28

	bishopPair     = tempo + 1
	withPawns      = bishopPair + 1 // by role, for each own pawn
	outpost        = withPawns + 4  // knight, bishop
	behindPawn     = outpost + 2    // knight, bishop
	badBishop      = behindPawn + 2 // own pawns on its colour: all, blocked
	longDiagonal   = badBishop + 2
	rookFile       = longDiagonal + 1 // half open, open
	ownKingRange   = rookFile + 2     // by role, for each step away
	enemyKingRange = ownKingRange + 4
	space          = enemyKingRange + 4

	doubled   = space + 1
	isolated  = doubled + 1  // closed file, open file
	backward  = isolated + 2 // closed file, open file
	supported = backward + 2 // this and the next nine: by rank
	phalanx   = supported + 8
	candidate = phalanx + 8

	passed          = candidate + 8
	passerSupported = passed + 8
	passerOwnKing   = passerSupported + 8
	passerEnemyKing = passerOwnKing + 8
	passerBlocked   = passerEnemyKing + 8
	passerSafeStep  = passerBlocked + 8
	passerFreePath  = passerSafeStep + 8
	passerRook      = passerFreePath + 8
	unstoppable     = passerRook + 1

	shelter      = unstoppable + 1 // by distance of the file from the edge, and rank
	storm        = shelter + 4*8
	blockedStorm = storm + 4*8
	pawnlessWing = blockedStorm + 8
	kingExposure = pawnlessWing + 1
	kingAttack   = kingExposure + 1 // without a queen, with one: see king.go

	pawnThreat  = kingAttack + 2*attackTerms // this and the next two: by victim
	minorThreat = pawnThreat + 5
	rookThreat  = minorThreat + 5
	kingThreat  = rookThreat + 5
	hanging     = kingThreat + 1 // pawn, piece
	pushThreat  = hanging + 2
	queenThreat = pushThreat + 1 // next move, by a knight, by a slider
	restricted  = queenThreat + 2

	// Terms is the number of weights.
	Terms = int(restricted + 1)
)

// mobilityOf gives the first mobility term of each role.
var mobilityOf = [...]Term{2: mobility, mobility + 9, mobility + 9 + 14, mobility + 9 + 14 + 15}

// A Group names the terms from First up to the next group's.
type Group struct {
	Name  string
	First Term
	Shape Shape
}

// A Shape says which weights of a group are neighbours, and so should be alike.
type Shape int

// The shapes of a group.
const (
	Unrelated Shape = iota
	Curve           // each term follows the one before
	Board           // eight rows of eight
)

// Groups lists every term in order.
func Groups() []Group {
	return []Group{
		{"material", material, Unrelated},
		{"pawn placement", placement, Board},
		{"knight placement", placement + 64, Board},
		{"bishop placement", placement + 2*64, Board},
		{"rook placement", placement + 3*64, Board},
		{"queen placement", placement + 4*64, Board},
		{"king placement", placement + 5*64, Board},
		{"knight mobility", mobilityOf[2], Curve},
		{"bishop mobility", mobilityOf[3], Curve},
		{"rook mobility", mobilityOf[4], Curve},
		{"queen mobility", mobilityOf[5], Curve},
		{"tempo", tempo, Unrelated},
		{"pieces", bishopPair, Unrelated},
		{"weak pawns", doubled, Unrelated},
		{"connected pawns", supported, Unrelated},
		{"passed pawns", candidate, Unrelated},
		{"pawn shelter", shelter, Unrelated},
		{"pawn storm", storm, Unrelated},
		{"open king", pawnlessWing, Unrelated},
		{"king attack without a queen", kingAttack, Unrelated},
		{"king attack with a queen", kingAttack + attackTerms, Unrelated},
		{"threats", pawnThreat, Unrelated},
	}
}

// Plain returns the weights that fitting starts from: the material values that
// every beginner learns, and nothing else.
func Plain() [Terms]Weight {
	return [Terms]Weight{material: {100, 100}, {300, 300}, {300, 300}, {500, 500}, {900, 900}}
}
