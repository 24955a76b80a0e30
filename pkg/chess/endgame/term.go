package endgame

import (
	"fmt"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/internal/codec"
)

// A Term says what a move does in an ending. The comment of each names the fields
// of [Reason] that it fills.
type Term uint8

// NoTerm is the term of a move that there is nothing sure to say about.
const NoTerm Term = 0

// What a good move achieves.
const (
	Checkmates        Term = iota + 1
	Captures               // Piece
	Promotes               // to Piece
	AvoidsStalemate        // by promoting to Piece, where a queen would stalemate
	WinsPiece              // Piece falls within two more moves, or its king is mated
	SavesPiece             // Piece was about to be taken
	PlaysForStalemate      // taking Piece would stalemate

	OutrunsKing       // the other king cannot enter the pawn's square, Squares
	EntersSquare      // Squares, of a pawn that would otherwise run through
	TakesOpposition   // and whoever is to move would rather not
	TakesKeySquare    // one of Squares
	HeadsForKeySquare // the king cannot be kept from one of Squares
	GuardsKeySquares  // the other king will not reach Squares
	EscortsPawn       // the pawn advances, and its king guards the rest of its way
	PushesInTime      // the pawn advances, and its king is on one of its new key squares, Squares
	HeadsForCorner    // Squares; Piece is the rook's Pawn, or the wrong Bishop
	ShutsOutOfCorner  // the other king will not reach Squares; Piece as above

	CutsOff            // the other king cannot cross the file or rank Squares
	Confines           // the other king has fewer squares to roam, Squares
	DrivesBack         // likewise, with a check
	Bars               // the other king can no longer step to Squares
	Approaches         // the king comes nearer to Piece, the other king or its pawn
	Waits              // passing would be as good: the other side has to give way
	BlocksPawn         // Piece stands in the pawn's way
	ForcesKingInFront  // of its own pawn, unless it gives the pawn up
	GainsTempo         // a check leaves the pawn no time to promote
	HoldsPawnBack      // the pawn was about to promote; now it is pinned, or would be taken
	ThreatensPromotion // against a piece, the pawn is ready to promote

	DrivesFromPawn   // in Lucena's position, a check sends the king beyond the file Squares
	PreparesBridge   // there, the rook goes to its fourth or fifth rank, Squares
	FreesPawn        // the king steps off the square where its pawn promotes
	WalksToBridge    // the king leaves the pawn's way, or goes down towards that rook
	BuildsBridge     // the rook shields its king from a check
	HoldsThirdRank   // in Philidor's position, the rook bars the rank Squares
	ChecksFromBehind // there, once the pawn is on that rank, the rook checks or goes far back to do so
)

// Why a move spoils the result. Reply is the answer that shows it.
const (
	Stalemates      Term = iota + ChecksFromBehind + 1
	AllowsStalemate      // after Reply, taking or keeping Piece stalemates
	AllowsPerpetual      // from Reply on, the checks end only in a capture or a stalemate
	AllowsMate           // in Mate moves, at most three
	Hangs                // Reply takes Piece
	AllowsTrade          // Reply takes Piece, and taking back does not help
	LosesPiece           // after Reply, Piece falls within two more moves
	MissesCapture        // of Piece
	Underpromotes        // to Piece, where another piece was needed
	AllowsPromotion      // Reply promotes, or else the pawn can no longer be stopped

	LetsIntoSquare   // Reply enters Squares, and the pawn could have outrun it
	LeavesSquare     // the king is outside Squares, and the pawn runs through
	LosesOpposition  // Reply takes it
	PushesTooSoon    // the king will not reach the pawn's new key squares, Squares
	MissesKeySquares // the king will not reach Squares
	YieldsKeySquare  // the other king reaches one of Squares
	StepsAside       // the king had to go straight back, on the pawn's file
	LetsIntoCorner   // Squares; Piece is the rook's Pawn, or the wrong Bishop
	LeavesCorner     // the king will not reach Squares; Piece as above

	LetsKingThrough // only cutting the king off along Squares would win
	LosesTempo      // Piece can no longer win the pawn for nothing
	BlocksOwnPawn   // the king stands in front of its pawn, and Reply brings the other king nearer
	AllowsBlockade  // Reply puts Piece in the way of the pawn
	LeavesThirdRank // in Philidor's position, the other king gets to the rank Squares
	StaysPassive    // there, the rook does not get behind the pawn in time
	LeavesPawnPath  // the king no longer stands in the way of the pawn, Squares

	SpoilsResult // for none of the reasons above; Mate is set if the game is lost
)

var terms = codec.Enum[Term]{Kind: "term", Names: []string{
	"none",
	"checkmates", "captures", "promotes", "avoids-stalemate", "wins-piece", "saves-piece", "plays-for-stalemate",
	"outruns-king", "enters-square", "takes-opposition", "takes-key-square", "heads-for-key-square",
	"guards-key-squares", "escorts-pawn", "pushes-in-time", "heads-for-corner", "shuts-out-of-corner",
	"cuts-off", "confines", "drives-back", "bars", "approaches", "waits", "blocks-pawn", "forces-king-in-front",
	"gains-tempo", "holds-pawn-back", "threatens-promotion",
	"drives-from-pawn", "prepares-bridge", "frees-pawn", "walks-to-bridge", "builds-bridge", "holds-third-rank", "checks-from-behind",
	"stalemates", "allows-stalemate", "allows-perpetual", "allows-mate", "hangs", "allows-trade", "loses-piece", "misses-capture",
	"underpromotes", "allows-promotion",
	"lets-into-square", "leaves-square", "loses-opposition", "pushes-too-soon", "misses-key-squares",
	"yields-key-square", "steps-aside", "lets-into-corner", "leaves-corner",
	"lets-king-through", "loses-tempo", "blocks-own-pawn", "allows-blockade",
	"leaves-third-rank", "stays-passive", "leaves-pawn-path",
	"spoils-result",
}}

// String returns the term's name, such as "takes-opposition".
func (t Term) String() string { return terms.Name(t) }

// MarshalText returns the term's name.
func (t Term) MarshalText() ([]byte, error) { return terms.MarshalName(t) }

// UnmarshalText reads a term's name.
func (t *Term) UnmarshalText(text []byte) error { return terms.UnmarshalName(text, t) }

// A Reason is a term as it appears on the board.
type Reason struct {
	Term    Term
	Piece   chess.Role
	Squares []chess.Square
	Reply   chess.Move // the answer to a mistake, if there is a move to play
	Mate    int        // the moves in which the other side mates after a mistake, if the tables say so
}

// String returns the term and its squares: "takes-key-square [d6 e6 f6]".
func (r Reason) String() string {
	if len(r.Squares) == 0 {
		return r.Term.String()
	}
	return fmt.Sprint(r.Term, " ", r.Squares)
}
