package chess_test

import (
	"errors"
	"flag"
	"iter"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.com/game/pkg/chess"
)

var exhaustive = flag.Bool("exhaustive", false, "check every perft count, and compare every position with Stockfish, not one in forty")

const (
	startFEN = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"
	kiwipete = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"
)

// openings are rich in castling, promotions, pins and en passant captures.
var openings = []string{
	startFEN,
	kiwipete,
	"8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1",
	"r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1",
	"r3k2r/p1p1p1p1/8/1P1P1P1P/p1p1p1p1/8/1P1P1P1P/R3K2R w KQkq - 0 1",
	"1r3kr1/pp3ppp/2n2b2/8/8/2N2B2/PP3PPP/1R3KR1 w GBgb - 0 1",
	"rk1r4/pppp2q1/8/8/8/8/PPPP2Q1/RK1R4 w DAda - 0 1",
}

func position(tb testing.TB, fen string) chess.Position {
	tb.Helper()
	p, err := chess.ParsePosition(fen)
	if err != nil {
		tb.Fatal(err)
	}
	return p
}

// playAll plays moves written in English SAN.
func playAll(tb testing.TB, g *chess.Game, moves string) *chess.Game {
	tb.Helper()
	for san := range strings.FieldsSeq(moves) {
		m, err := g.Position().ParseSAN(san, chess.English)
		if err == nil {
			err = g.Play(m)
		}
		if err != nil {
			tb.Fatal(san, err)
		}
	}
	return g
}

// randomGame yields the positions of a seeded game, each with the move that led
// to it: the null move for the first.
func randomGame(tb testing.TB, seed, plies int) iter.Seq2[chess.Position, chess.Move] {
	return randomGameFrom(tb, position(tb, openings[seed%len(openings)]), seed, plies)
}

func randomGameFrom(tb testing.TB, start chess.Position, seed, plies int) iter.Seq2[chess.Position, chess.Move] {
	return func(yield func(chess.Position, chess.Move) bool) {
		rng := rand.New(rand.NewPCG(uint64(seed), 0))
		p, m := start, chess.Move{}
		for ply := 0; yield(p, m) && ply < plies; ply++ {
			moves := p.LegalMoves()
			if len(moves) == 0 {
				return
			}
			m = moves[rng.IntN(len(moves))]
			var err error
			if p, err = p.Play(m); err != nil {
				tb.Fatal(p, err)
			}
		}
	}
}

func sortedUCI(moves []chess.Move) string {
	names := make([]string, len(moves))
	for i, m := range moves {
		names[i] = m.String()
	}
	slices.Sort(names)
	return strings.Join(names, " ")
}

func as[E error](tb testing.TB, err error) E {
	tb.Helper()
	e, ok := errors.AsType[E](err)
	if !ok {
		tb.Fatalf("got the error %v, want a %T", err, e)
	}
	return e
}
