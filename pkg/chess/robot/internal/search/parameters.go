package search

// Parameters are the numbers behind the search's guesses. Margins are scores,
// reductions are in 1024ths of a ply, and weights in 1024ths.
type Parameters struct {
	Aspiration int // the first half-width of the root's window; less than 2 counts as 2

	ReverseFutility       int // the odds of a cutoff at which a node is cut unsearched
	ReverseFutilityPerPly int // added to them for each ply left
	Threatened            int // added to them if a piece is attacked by a cheaper one
	Razoring              int // the lag, for each ply left, that only a capture can make up
	NullReduction         int // of the search after a null move
	NullPerPly            int // added to it for each ply left
	ProbCut               int // the lead that lets a shallow search of a capture cut a node

	NodeFutility          int // the odds against a cutoff at which the quiet moves go unranked, but for checks
	NodeFutilityPerPly    int // added to them for each ply left
	Futility              int // the most that a quiet move is expected to gain
	FutilityPerPly        int // added to it for each ply left
	CaptureFutility       int // the most that a capture is expected to gain beyond its material
	CaptureFutilityPerPly int // the same in the main search, for each ply left
	LateMoves             int // how many moves are tried before the quiet ones are dropped
	LateGrowth            int // the weight, in that count, of the depth squared
	HistoryPruning        int // the negative history, for each ply left, that drops a quiet move
	QuietLoss             int // the material that a quiet move may lose, times the depth squared
	CaptureLoss           int // the material that a capture may lose, for each ply left

	Reduction       int // of any late move
	ReductionGrowth int // the weight of the depth and of the move's place in the order
	NotImproving    int // added where the evaluation is not rising
	ExpectedCut     int // added where a cutoff is expected
	Principal       int // taken off on the principal variation
	HashFailLow     int // added where the table's score is no more than alpha
	HistoryWeight   int // of a move's history, which is taken off
	Deeper          int // the gain over alpha that earns a reduced move one more ply

	SingularDepth  int // from which the hash move may be extended; less than 3 counts as 3
	SingularMargin int // by how much, for 16 plies left, it must beat the others
	DoubleMargin   int // by how much more, to be extended twice

	Bonus          int // to a move's history, for each ply left, when it cuts
	Malus          int // the weight of that bonus against the moves tried before
	GainBonus      int // to a quiet move's history, for each point that it adds to the evaluation
	Correction     int // the weight, over 64, of the evaluation's usual error
	CorrectionRate int // how fast that error is learnt
}

// Tuned returns the parameters that play best, as measured by cmd/tune.
func Tuned() Parameters {
	return Parameters{
		Aspiration: 10,

		ReverseFutility:       95,
		ReverseFutilityPerPly: 132,
		Threatened:            60,
		Razoring:              300,
		NullReduction:         5000,
		NullPerPly:            380,
		ProbCut:               185,

		NodeFutility:          210,
		NodeFutilityPerPly:    110,
		Futility:              28,
		FutilityPerPly:        72,
		CaptureFutility:       90,
		CaptureFutilityPerPly: 88,
		LateMoves:             8,
		LateGrowth:            1400,
		HistoryPruning:        10000,
		QuietLoss:             20,
		CaptureLoss:           112,

		Reduction:       980,
		ReductionGrowth: 1170,
		NotImproving:    550,
		ExpectedCut:     980,
		Principal:       700,
		HashFailLow:     500,
		HistoryWeight:   82,
		Deeper:          40,

		SingularDepth:  5,
		SingularMargin: 14,
		DoubleMargin:   30,

		Bonus:          900,
		Malus:          1300,
		GainBonus:      26,
		Correction:     210,
		CorrectionRate: 4,
	}
}

// weigh returns n times a weight in 1024ths.
func weigh(n, weight int) int { return n * weight / 1024 }
