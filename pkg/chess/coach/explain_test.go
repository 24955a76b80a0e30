package coach_test

import (
	"testing"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/coach"
	"example.com/game/pkg/chess/robot"
)

// A mistake has its two lines written out, so that a stronger robot changes no test.
type mistake struct {
	name, fen   string
	grade       robot.Grade
	played      string
	playedScore robot.Score
	better      string
	betterScore robot.Score
	want        string
}

func checkReasons(t *testing.T, mistakes []mistake) {
	t.Helper()
	for _, m := range mistakes {
		pos := must(chess.ParseFEN(m.fen))
		v := robot.Verdict{Position: pos, Played: line(pos, m.played, m.playedScore), Best: line(pos, m.better, m.betterScore), Grade: m.grade}
		if got := describe(coach.Explain(v)); got != m.want {
			t.Errorf("%s: got %q, want %q", m.name, got, m.want)
		}
	}
}

// The positions are from chessjs-benchmark.pgn.
func TestAReasonIsWhatDiffersFromTheBetterMove(t *testing.T) {
	checkReasons(t, []mistake{
		{
			"game 2, 14...Qe8 has a reason", "r2q4/ppp1kppQ/3bpnp1/6B1/3nN3/3B4/PPPK1PP1/R7 b - -", robot.Blunder,
			"Qe8 Qxg7 Bf4+ Bxf4 Qh8 Qxf6+ Qxf6 Nxf6 Kxf6 Bxc7 Rc8 Bf4 Nc6 Be3", -430,
			"Bf4+ Ke1 Bxg5 Qh3 Qd5 Nc3 Qe5+ Kf1 Bd2 Na4 Qh5 Qxh5 gxh5 Nc5", 554,
			"loses-material [bishop] 3, misses-material [] 3",
		},
		{
			"and names the bishop when knights are then traded", "r2q4/ppp1kppQ/3bpnp1/6B1/3nN3/3B4/PPPK1PP1/R7 b - -", robot.Blunder,
			"Qe8 Qxg7 Bf4+ Bxf4 Nxe4+ Bxe4 Qb5 Rb1", -390,
			"Bf4+ Ke1 Bxg5 Qh3 Qd5 Nc3 Qe5+ Kf1 Bd2 Na4 Qh5 Qxh5 gxh5 Nc5", 610,
			"loses-material [bishop] 3, misses-material [] 3",
		},
		{
			"game 2, 15...Qh8 loses the queen before the knight", "r3q3/ppp1kpQ1/3bpnp1/6B1/3nN3/3B4/PPPK1PP1/R7 b - -", robot.Mistake,
			"Qh8 Bxf6+ Kd7 Qxf7+ Kc6 Bxh8 Rxh8 Qf6 Nxc2 Kxc2 Rh5 Qxe6 Rd5 Qxg6", -1618,
			"Bf4+ Bxf4 Nxe4+ Bxe4 Qb5 Bxg6 Qe2+ Kc3 Nb5+ Kb3 Nd6 Bxd6+ Kxd6 Qd4+", -425,
			"discovered-attack [queen] 5, hangs [knight] 1, deflection [king pawn] 5",
		},
		{
			"game 3, 10...Qe6 allows a fork of king and queen", "r1b1k2r/ppp2ppp/5q2/3Np3/2BnP1n1/P2P1N1P/1PP3P1/R1BQ1K1R b kq -", robot.Mistake,
			"Qe6 Nxc7+ Kd8 Bxe6 Kxc7 Nxd4 exd4 Bxg4 h5 Bxc8 Raxc8 Bf4+ Kb6 Be5", -1469,
			"Qd8 Nxd4 c6 Nf5 Bxf5 exf5 cxd5 Bb5+ Kf8 hxg4 Qa5 c4 a6 Bd2", -553,
			"fork [king queen] 3, discovered-attack [queen] 3",
		},
		{
			"game 4, 13.Bxe6 has a reason", "r2qk2r/pp2bppp/2p1p1b1/8/2B2N2/3P1Q2/PPP2PPP/R3K2R w KQkq -", robot.Blunder,
			"Bxe6 Qa5+ Kf1 fxe6 Nxe6 Bf6 h4 Kd7 Nd4 Qd5 Qg4+ Kc7 Ne6+ Kd6", -212,
			"h4 Qa5+ c3 Qe5+ Kf1 Bd6 h5 Qxf4 hxg6 Qxf3 gxf3 h5 Re1 Rh6", 26,
			"loses-material [bishop pawn] 3",
		},
		{
			"and keeps it when the better line ends in the same sacrifice", "r2qk2r/pp2bppp/2p1p1b1/8/2B2N2/3P1Q2/PPP2PPP/R3K2R w KQkq -", robot.Blunder,
			"Bxe6 fxe6 Qe3 Qa5+ c3 Qf5 O-O O-O Nxg6 Qxg6 a4 Kh8 a5 Bd6", -227,
			"h4 Qb6 O-O-O Bd6 Kb1 Qd4 Nxg6 hxg6 Rde1 Rxh4 Bxe6 fxe6", 30,
			"loses-material [bishop pawn] 1",
		},
		{
			"game 42, 49...Kg7 allows a fork, though the better line gives the bishop up in the end", "4Q2k/7p/3b4/1p3P2/8/1KP5/P5q1/8 b - -", robot.Blunder,
			"Kg7 Qd7+ Kh8 Qxd6 Qg8+ Ka3 Qa8+ Kb4 Qxa2 Qf8+ Qg8 Qf6+ Qg7 Qd8+", -84,
			"Qg8+ Qxg8+ Kxg8 a4 bxa4+ Kxa4 h5 Kb5 h4 Kc6 h3 Kxd6 h2 Kc7", 777,
			"fork [king bishop] 3",
		},
		{
			"game 4, 32.e5 loses a pawn that 32.c4 loses too", "5k2/pp4p1/2p3K1/6p1/3PP3/2P4P/PP4P1/2b5 w - -", robot.Inaccuracy,
			"e5 Bxb2 Kf5 Bxc3 Ke4 Ke7 Kd3 Bb4 Kc4 Ba5 a3 Ke6 a4 b6", -410,
			"c4 Bxb2 d5 Ke7 Kxg5 b5 cxb5 cxb5 Kf4 a5 Ke3 a4 Kd3 Bf6", -186,
			"",
		},
		{
			"game 9, 27.Kd3 loses a rook that 27.fxg4 loses too", "4rr1k/1p2Np2/p2p2p1/2p5/2P1P1n1/4KP1p/PP4q1/R2Q1B1R w - -", robot.Mistake,
			"Kd3 Ne5+ Ke3 Qxh1 Nd5 Qg1+ Kd2 Qf2+ Kc3 h2 Be2 Kg7 Qf1 h1=Q", -706,
			"fxg4 Qxh1 Be2 Qxd1 Nxg6+ fxg6 Rxd1 Re7 Rh1 Rh7 Rh2 g5 b3 Rh4", -384,
			"misses-material [knight] 1",
		},
		{
			"game 11, 37.f3 is mated, as 37.Rf3 is", "8/p6k/5R2/6p1/1PpPb1Pp/2P4P/P4PK1/2r1r3 w - -", robot.Inaccuracy,
			"f3 Rc2#", robot.MateIn(-1),
			"Rf3 Rh1 b5 Rcg1#", robot.MateIn(-2),
			"hastens-mate [] 1",
		},
	})
}

func TestOnlyWhatIsSureIsBlamed(t *testing.T) {
	checkReasons(t, []mistake{
		{
			"not a promotion that follows the better move too", "QR6/2r2p1p/4pk2/1K1p2p1/3P4/4P3/2p2PPP/8 w - -", robot.Mistake,
			"Rg8 c1=Q g4 Qb2+ Ka6 Qa3+ Kb5 Qxa8 Rxa8 Rc2 f4 gxf4 exf4 Rxh2", -247,
			"Rc8 c1=Q Rxc7 Qxc7 Qh8+ Ke7 Qg7 Qb7+ Ka5 Qb3 Qxg5+ Kd7 Qg8 Qa2+", -76,
			"misses-threat [rook] 3",
		},
		{
			"both moves take the rook", "1qR2rk1/1p1nbppp/p3p3/8/Q2PNP2/1P2P3/P2B2PP/R5K1 b - -", robot.Mistake,
			"Rxc8 Qxd7 Rc7 Qa4 Qa8 Nc3 Qc8", -339,
			"Qxc8 Rc1 Qd8 Qa5 Qa8 Qc7 Rd8", -122,
			"hangs [knight] 1",
		},
		{
			"a bishop for three pawns", "r2qk2r/pp2bppp/2p1p1b1/8/2B2N2/3P1Q2/PPP2PPP/R3K2R w KQkq -", robot.Blunder,
			"Bxe6 fxe6 Nxe6 Qd6 Nxg7+ Kd8 Qe3 Qf6 Ne6+ Kd7", -212,
			"O-O-O Bd6 Nxg6 hxg6 Kb1 Qf6 Qe3 Qe5 Qf3 Qf6", 0,
			"loses-material [bishop pawn] 1",
		},
		{
			"a fork, although the better move gives up pawns", "rnb2rk1/pp2b1pp/1q2p3/2ppPp2/3P4/2NB1NQ1/PPP2PPP/R3K2R w KQ -", robot.Mistake,
			"Na4 Qb4+ c3 Qxa4 O-O Bd7 dxc5 Qg4 b4 Qxg3 hxg3 Nc6", -271,
			"Rb1 cxd4 Ne2 Qa5+ c3 dxc3 bxc3 Qxa2 O-O Qa5 Nfd4 Nc6", -71,
			"fork [king knight] 3",
		},
		{
			"a bishop left untaken, though the line later gives up as much", "r7/p1pk3N/1p1p2p1/4b3/7P/1P1KR1P1/P1P2r2/3R4 w - -", robot.Blunder,
			"Ng5 Raf8 Ne4 Rg2 Re2 Rf3+ Kd2 Rgxg3 Nxg3 Bf4+ Ke1 Bxg3+ Kd2 Bxh4", -56,
			"Rxe5 Rh8 Ke3 Rxc2 Nf6+ Kc6 Rg5 Rxa2 Rxg6 Kb5 h5 Kb4 g4 Kxb3", 426,
			"misses-material [bishop] 1",
		},
		{
			"the queen comes in, since g2 is pinned", "Qn4rk/p3b2p/2p4p/4P3/5q2/2N4P/PP3PP1/3RR1K1 w - -", robot.Blunder,
			"Rc1 Qf3 g3 Bc5", -300,
			"Kh1 Qxf2 Rg1 Bc5", 100,
			"pin [pawn king] 1",
		},
		{
			"a pawn that falls only if Black lets it", "5rk1/rppb1pp1/3p2qp/p7/2B1PR2/P1PP1Q2/1P4P1/5RK1 b - -", robot.Mistake,
			"Be8 a4 d5 Bxd5 c6 Bc4 b5 axb5 cxb5 Bd5 Bc6", -69,
			"Be6 Bxe6 Qxe6 Rg4 Raa8 a4 Rae8 Qg3 g5 Rgf4 f6", 73,
			"",
		},
		{
			"a passed pawn that some captures happen to leave", "2bq1rk1/rpN1bp1p/p1n1p1p1/2Pp3Q/3P1B2/P3P3/1P3PPP/R3KBNR w KQ -", robot.Mistake,
			"Qh3 e5 Qg3 Qxc7 Bxe5 Qa5+ Kd1 Bf5 Nf3 b6 Be2 Qa4+", -50,
			"Qf3 e5 Nxd5 exf4 Bc4 fxe3 fxe3 Bxc5 Ne2 Bd6 O-O Kg7", 121,
			"",
		},
		{
			"a stalemate at the end of a line that loses", "7k/7P/6K1/8/8/8/r7/1R6 w - -", robot.Blunder,
			"Rc1 Ra6+ Kh5 Rh6+ Kxh6", -600,
			"Rb7 Ra6+ Kh5", 0,
			"",
		},
	})
}

func TestQuietMistakesAndDraws(t *testing.T) {
	checkReasons(t, []mistake{
		{
			"castling", "rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq -", robot.Inaccuracy,
			"Ke2 Nf6 d3 d5", -90,
			"Nf3 Nc6 Bb5 a6", 30,
			"loses-castling [] 0",
		},
		{
			"shelter", "r2q1rk1/ppp2ppp/8/8/8/8/PPP2PPP/R3QRK1 w - -", robot.Mistake,
			"g4 Qd7 h3 c6", -150,
			"Qe3 Qd7 h3 c6", 0,
			"king-shelter [] 0",
		},
		{
			"the same pawn moves either way", "r2q1rk1/ppp2ppp/8/8/8/8/PPP2PPP/R3QRK1 w - -", robot.Mistake,
			"g4 Qd7 h3 c6", -150,
			"h4 Qd7 g3 c6", 0,
			"",
		},
		{
			"passed pawn", "8/p3k3/4p1p1/2p1K1P1/2Pp1P2/8/P1R5/1r6 w - -", robot.Mistake,
			"Re2 d3 Re4 d2", -900,
			"Ke4 Re1+ Kf3 Re3+", -318,
			"passed-pawn [pawn] 3",
		},
		{
			"attack", "r2q1r1k/pppb2p1/3p2Qp/4P3/8/3B4/PPP2bPP/2KRR3 b - -", robot.Blunder,
			"Kg8 Qh7+ Kf7 Bg6+ Ke6", -178,
			"Qg5+ Qxg5 hxg5 Re4 Bc6", 414,
			"king-attack [] 3",
		},
		{
			"the king walks in", "8/8/4k3/p6p/P6P/4K3/8/8 w - -", robot.Blunder,
			"Kd3 Kf5 Ke3 Kg4", -500,
			"Ke4 Kf6 Kf4 Ke6", 0,
			"king-invades [] 3",
		},
		{
			"doubled pawns", "r1bq1rk1/1p3pp1/p1p2B1p/8/4P3/P4B2/1PP1QPP1/2R4K b - -", robot.Mistake,
			"gxf6 Kg1 Be6 Rd1", -100,
			"Qxf6 Kg1 Be6 Rd1", 50,
			"weak-pawns [] 0",
		},
		{
			"pawns that the opponent may or may not double", "r1b2rk1/1p3pp1/p1p2n1p/8/4P3/P1BR1B2/1PP2PP1/2R4K b - -", robot.Mistake,
			"Be6 Bxf6 gxf6 Kg1", -244,
			"Nh7 Rcd1 Be6 Kg1", -59,
			"",
		},
		{
			"trade", "r1b2rk1/1p3pp1/p1pq1n1p/4b3/4P3/P1N2B2/1PPBQPP1/2RR3K b - -", robot.Inaccuracy,
			"Bxc3 Bxc3 Qe7 Kg1", -42,
			"Qc7 Be3 Qe7 Kg1", 59,
			"bad-trade [bishop knight] 1",
		},
		{
			"time", "rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq -", robot.Mistake,
			"Qg4 Nf6 Qg3 Nc6", -120,
			"Nc3 Nc6 Bc4 Bc5", 30,
			"loses-time [queen] 1",
		},
		{
			"a threat allowed", "r1b2rk1/ppq2ppp/2nb1n2/8/B2Np3/8/PPP2PPP/RNBQR1K1 w - -", robot.Mistake,
			"g3 Bg4 Qd2 Ne5", -211,
			"h3 Nxd4 Qxd4 Bh2+ Kh1 Be5", -61,
			"loses-time [queen] 1",
		},
		{
			"a passed pawn not pushed", "6k1/5pp1/8/P7/8/8/5PP1/6K1 w - -", robot.Blunder,
			"Kf1 Kf8 Ke2 Ke7", 0,
			"a6 Kf8 Kf1 Ke7", 600,
			"misses-passed-pawn [pawn] 1",
		},
		{
			"a trade not made", "2krr3/pp1b3p/1q1p2p1/2pP1pb1/2Pp4/P2P1B1P/1P1B1PP1/1R1Q1RK1 b - -", robot.Mistake,
			"f4 b4 Bf5 bxc5 Qxc5 g4 Bd7", -236,
			"Bxd2 Qxd2 Qb3 Ra1 Rg8", -78,
			"misses-trade [bishop] 2",
		},
		{
			"a pinned queen can wait", "rn2kbnr/ppp1ppp1/2q4p/4P3/3P2b1/2N2N2/PP3PPP/R1BQKB1R w KQkq -", robot.Mistake,
			"Be2 Qd7 d5 e6 Qb3 b6 h3 Bf5 O-O exd5 Nxd5 Be6 Bc4 Nc6", 191,
			"Bb5 e6 Be3 Ne7 O-O g5 h3 Bh5 Bxc6+ Nbxc6 b4 a6 a3 O-O-O", 569,
			"misses-material [] 9",
		},
		{
			"a defended pawn is lost, but does not hang", "r2qkb1r/pb3ppp/p2p1n2/8/4P3/2N2N2/PPP2PPP/R1BQK2R w KQkq -", robot.Mistake,
			"e5 dxe5 O-O Qc7 Bg5 Be7 Qe2 h6 Bh4 O-O Rfe1 Rae8 Nxe5 Nd7", 25,
			"O-O Be7 Nd4 O-O Nf5 g6 Nxe7+ Qxe7 Qd4 Ng4 Bf4 Ne5 Rad1 Rfd8", 163,
			"loses-material [pawn] 1",
		},
		{
			"a threat not made", "r1b2rk1/ppq2ppp/2nb1n2/8/B2Np3/6P1/PPP2P1P/RNBQR1K1 b - -", robot.Mistake,
			"a6 Nxc6 bxc6 Qd4 Rd8", 66,
			"Bg4 Qd2 Ne5 Qe3", 224,
			"misses-threat [queen] 3",
		},
		{
			"perpetual check allowed", "8/7p/5Pk1/1p2Q3/8/1KP2q2/P7/8 w - -", robot.Mistake,
			"Qxb5 Qd1+ Ka3 Qc1+ Ka4 Qc2+ Kb4 Qb1+", 0,
			"Qe8+ Kg5 Qg8+ Kf5", 195,
			"allows-perpetual [] 5",
		},
		{
			"perpetual check missed", "6k1/1p3p2/p1p1b2p/2q2p2/4P3/P4B2/1P1Q1PP1/7K w - -", robot.Mistake,
			"exf5 Bxf5 b4 Qe5", -168,
			"Qxh6 Qxf2 Qg5+ Kf8 Qd8+ Kg7 Qg5+ Kf8", 0,
			"misses-perpetual [] 7",
		},
		{
			"a threat of mate", "2r2rk1/p5p1/4p2p/qpQ5/4P3/1Pp5/P1P3P1/1K2R2R w - -", robot.Blunder,
			"Qd4 Qa3 Qxc3 Rxc3 Rd1", -1459,
			"Qd6 Rce8 a3", -61,
			"loses-material [queen pawn] 3, mate-threat [] 3",
		},
		{
			"stalemate", "7k/8/5K2/8/8/8/8/6Q1 w - -", robot.Blunder,
			"Qg6", 0,
			"Qg7#", robot.MateIn(1),
			"stalemate [] 0, misses-mate [] 1",
		},
		{
			"stalemate allowed", "7k/7P/6K1/8/8/8/r7/1R6 w - -", robot.Blunder,
			"Rc1 Ra6+ Kh5 Rh6+ Kxh6", 0,
			"Rb8#", robot.MateIn(1),
			"stalemate [] 4, misses-mate [] 1",
		},
	})
}

// Whatever the lines, the moves of a reason can be played, from where its doc says.
func FuzzExplain(f *testing.F) {
	f.Add([]byte("the quick brown fox jumps over the lazy dog, and back again"), int16(-400), uint8(3))
	f.Add([]byte(" 707800000"), int16(-400), uint8(2)) // the line ends as a piece is attacked
	f.Fuzz(func(_ *testing.T, choices []byte, score int16, grade uint8) {
		walk := func(pos chess.Position, choices []byte) (line []chess.Move, _ chess.Position) {
			for _, choice := range choices {
				if moves := pos.LegalMoves(); len(moves) > 0 {
					m := moves[int(choice)%len(moves)]
					line, pos = append(line, m), must(pos.Play(m))
				}
			}
			return line, pos
		}
		third := len(choices) / 3
		start := must(chess.ParseFEN("r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -"))
		_, pos := walk(start, choices[:third])
		v := robot.Verdict{Position: pos, Grade: robot.Grade(grade % 4), Played: robot.Line{Score: robot.Score(score)}}
		v.Played.Moves, _ = walk(pos, choices[third:2*third])
		v.Best.Moves, _ = walk(pos, choices[2*third:])
		for _, r := range coach.Explain(v) {
			moves := r.Moves
			if !r.Motif.Missed() {
				moves = append([]chess.Move{v.Played.Move()}, moves...)
			}
			sans(pos, moves) // panics on an illegal move
		}
	})
}

func TestMaterialComesBeforeAQuietReason(t *testing.T) {
	checkReasons(t, []mistake{
		{
			"a fork, not the time that the queen loses", "r2qkb1r/pp2pppp/7n/2ppP3/3n2b1/5PP1/PPP1Q2P/RNB1KBNR w KQkq -", robot.Mistake,
			"Qd3 Bf5 Qc3 Nxc2+ Qxc2 Bxc2 Bb5+ Qd7 Bxd7+ Kxd7 Na3 Ba4 Bxh6 gxh6", -302,
			"Qf2 Bf5 Na3 Qc7 Bxh6 gxh6 O-O-O O-O-O f4 e6 Bh3 Bxh3 Nxh3", -97,
			"fork [king rook] 5",
		},
		{
			"a pawn to take, not the passed pawn that is left", "1r6/p5kp/2b2pp1/4q3/8/1PN4P/P4QP1/3R2K1 w - -", robot.Blunder,
			"Rc1 Bxg2 Kxg2 Qg5+ Kh2 Qxc1 Qxa7+ Kh6 Qxb8 Qc2+ Kg1 Qxc3 Qf4+ Kg7", -28,
			"Qxa7+ Kh8 Qd4 Kg7 Qxe5 fxe5 Rd6 Rc8 Rd3 Rb8 Kh2 Ba8 Rd7+ Kh6", 150,
			"misses-material [] 1",
		},
		{
			"a rook that is simply taken, though the better line ends in a sacrifice", "r1q2rk1/4ppbp/2B2np1/4B3/8/1P4P1/2Q1PP1P/2KR3R b - -", robot.Blunder,
			"Ra1+ Bxa1 Qe6 Qc4 Rc8 Qxe6 fxe6 Bc3 Rxc6 Kb2 h5 b4 Ne4 Rd8+", -424,
			"Ra6 Bf3 Qe6 Bc3 Ne4 Qxe4 Qxb3 Qc2 Qa3+ Bb2 Bxb2+ Qxb2 Qc5+ Kd2", 232,
			"hangs [rook] 1",
		},
		{
			"a pawn in a game that is won anyway, for want of more", "4r2k/6qp/p2bP3/1p3Pr1/4R1P1/2P4Q/PP4KP/8 b - -", robot.Mistake,
			"Qf6 Qf3 Rg7 h3 Rf8 Kf2 Qg5 b4 h5 Ke2 Qc1 f6 Rg6 f7", 416,
			"Rxf5 Qe3 Re5 Rxe5 Qxe5 Qxe5+ Bxe5 h4 Rxe6 Kf3 Kg7 g5 Kf7 h5", 983,
			"misses-material [pawn] 1",
		},
	})
}

func TestThePieceThatIsLostIsNamed(t *testing.T) {
	checkReasons(t, []mistake{
		{
			"though a move comes between a later capture and its answer", "r1b1k2r/pp1pnpbp/1qn1p1p1/2p5/4PP2/2NPBN2/PPP1Q1PP/R3KB1R w KQkq -", robot.Mistake,
			"Na4 Qb4+ c3 Qxa4 Bxc5 d5 d4 dxe4 Qxe4 b6 Bxe7 f5 Qe3 Nxe7", -239,
			"Nd1 d5 c3 O-O Qf2 d4 Bd2 Qc7 Be2 b6 h3 Ba6 O-O h6", -46,
			"fork [king knight] 3",
		},
		{
			"a bishop, though a knight is then traded for another", "r2qk2r/pp2bppp/2p1p1b1/8/2B2N2/3P1Q2/PPP2PPP/R3K2R w KQkq -", robot.Blunder,
			"Bxe6 fxe6 Nxg6 hxg6 O-O Qd5 Qe3 Bc5 Qg3 O-O-O h3 Bd6", -232,
			"h4 O-O h5 Bf5 g4 e5 h6 g5 Nh5 Bg6", 0,
			"loses-material [bishop pawn] 1",
		},
		{
			"and one that is taken later is shown being taken", "r2q1rk1/3b4/p2p1np1/2pP4/1pP1P1P1/5Q1P/PP2B3/2KN1R1R b - -", robot.Mistake,
			"Nxd5 Qxf8+ Qxf8 Rxf8+ Kxf8 exd5 Ke7 Bd3 Rf8 Re1+ Kd8 Rf1", -624,
			"Qe7 Qe3 Qxe4 Qxe4 Nxe4 Bd3 Rae8 Rxf8+ Kxf8", -153,
			"loses-material [knight pawn] 5",
		},
		{
			"if the better move wins it back", "q4rk1/1b2bppp/p3p3/8/3NN3/1P1Q4/PB4PP/5RK1 w - -", robot.Blunder,
			"Qf3 Bxe4 Qg4 Bc5 b4 Ba7 Kh1 h5 Qg3 Bb8 Qg5 f6", -210,
			"Qg3 Bxe4 Nxe6 Bg6 Nxf8 Bxf8 Re1 h6 Qf3 Qa7+", 151,
			"loses-material [knight] 1",
		},
		{
			"not the time that its taker gains", "rn1k2nr/3pbp1p/pp6/5B2/2P2B2/8/PP4bP/RN2K1NR w KQ -", robot.Mistake,
			"Be4 Bxe4 Nf3 Bxf3 Rf1 Bh5 Be5 f6 Bd4 Kc7 Nc3 Bb4 Kf2 Bxc3", -787,
			"Nc3 Bxh1 Nh3 Bh4+ Kd2 Bc6 Ng5 Nh6 Bh3 f6 Nge4 Nf7 Be3 b5", -430,
			"hangs [bishop] 1",
		},
	})
}
