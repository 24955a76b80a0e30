package tuning

import (
	"bytes"
	"context"
	"errors"
	"io"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/internal/core"
	"example.com/game/pkg/chess/robot/internal/network"
)

func selfPlay(tb testing.TB, seed uint64) []byte {
	var out bytes.Buffer
	if err := SelfPlay(tb.Context(), &out, 1, 50, rand.New(rand.NewPCG(seed, 0))); err != nil {
		tb.Fatal(err)
	}
	return out.Bytes()
}

func position(t *testing.T, fen string) *core.Position {
	pos, err := chess.ParseFEN(fen)
	if err != nil {
		t.Fatal(err)
	}
	return (*core.Position)(&pos)
}

func TestSelfPlayDependsOnItsSeedAlone(t *testing.T) {
	if first := selfPlay(t, 1); len(first) == 0 || !bytes.Equal(first, selfPlay(t, 1)) || bytes.Equal(first, selfPlay(t, 2)) {
		t.Error("want the same samples from the same seed, and others from another")
	}
}

func TestTargetsLookAlongTheirOwnGame(t *testing.T) {
	for lambda, want := range map[float64][]float64{0: {0.5, 0.5, 0.5}, 0.25: {0.50195, 0.53125, 0.375}, 1: {0.625, 0.625, 0.25}} {
		usual, ending := network.Board{1<<usualPieces - 1}, network.Board{1<<(usualPieces/2) - 1}
		samples := []Sample{{Board: usual, Ply: 10, Result: 2}, {Board: usual, Ply: 12, Result: 2}, {Board: ending, Ply: 9, Result: 0}}
		setTargets(samples, lambda)
		for i, s := range samples {
			if got := float64(s.target) / math.MaxUint16; math.Abs(got-want[i]) > 1e-4 {
				t.Errorf("lambda %v, sample %d: got %v, want %v", lambda, i, got, want[i])
			}
		}
	}
}

func TestTrainingLearnsWhatTheSamplesSay(t *testing.T) {
	// Equal material, but the side with the centralised knight always wins.
	good, bad := position(t, "n3k3/pppp4/8/4N3/8/8/PPPP4/4K3 w - - 0 1"), position(t, "n3k3/pppp4/8/4N3/8/8/PPPP4/4K3 b - - 0 1")
	samples := []Sample{{Board: network.BoardOf(good), Score: 400, Ply: 1, Result: 2}, {Board: network.BoardOf(good), Score: 400, Result: 2}}
	weights, err := Train(t.Context(), samples, Options{Epochs: 8, Rate: 0.02, Lambda: 1})
	if err != nil {
		t.Fatal(err)
	}
	if e := network.New(weights); e.Evaluate(good, 0) < 100 || e.Evaluate(bad, 0) > -100 {
		t.Errorf("the winner scores %d and the loser %d", e.Evaluate(good, 0), e.Evaluate(bad, 0))
	}
}

func TestTheModelIsTheNetwork(t *testing.T) {
	m, e := modelOf(network.Trained()), network.New(network.Trained())
	if *m.weights() != *network.Trained() {
		t.Error("the weights change on their way through floating point")
	}
	for turn, side := range []string{"w", "b"} {
		pos := position(t, "2kr4/pp3ppp/2n5/3P4/8/5B2/PP3PPP/4R1K1 "+side+" - - 0 1")
		got, _ := new(pass).forward(m, &Sample{Board: network.BoardOf(pos), Ply: uint16(turn)})
		if want := logistic(float64(e.Evaluate(pos, 0)) / network.ScoreOne); math.Abs(got-want) > 0.002 {
			t.Errorf("%s to move: the model expects %v and the network %v", side, got, want)
		}
	}
}

func TestKernelsAgreeWithTheirPortableTwins(t *testing.T) {
	m, inputs := modelOf(network.Trained()), []network.Input{70<<16 | 130, 400<<16 | 650, 920<<16 | 1000, 1100<<16 | 1164}
	var units, wantUnits row
	got, want := new(model), new(model)
	got.tempo[0] = activate(&units, &m.hidden, inputs, core.Black, &m.output[0][0])
	want.tempo[0] = activatePortable(&wantUnits, &m.hidden, inputs, core.Black, &m.output[0][0])
	units[0] = 1 // clipped
	propagate(&units, &got.hidden, inputs, core.Black, &m.output[0][0], &got.output[0][0], 0.5)
	propagatePortable(&units, &want.hidden, inputs, core.Black, &m.output[0][0], &want.output[0][0], 0.5)
	near := func(a, b float32) bool { return math.Abs(float64(a-b)) < 1e-4 }
	if !slices.EqualFunc(got.numbers(), want.numbers(), near) || !slices.EqualFunc(units[1:], wantUnits[1:], near) {
		t.Error("the gradients differ")
	}
}

func FuzzSamples(f *testing.F) {
	f.Add(selfPlay(f, 1)[:2*sampleBytes+5])
	f.Fuzz(func(t *testing.T, data []byte) {
		samples, err := AppendSamples(nil, data)
		var again []byte
		for _, s := range samples {
			again = s.Append(again)
		}
		if err == nil && !bytes.Equal(again, data[:len(data)-len(data)%sampleBytes]) {
			t.Errorf("read %x, wrote %x", data, again)
		}
	})
}

func TestWrongInput(t *testing.T) {
	if _, err := AppendSamples(nil, bytes.Repeat([]byte("words"), 50)); err == nil || !strings.Contains(err.Error(), "sample 1") {
		t.Errorf("text for samples: %v", err)
	}
	for _, options := range []Options{{Rate: 0.1}, {Epochs: 1}, {Epochs: 1, Rate: 0.1, Lambda: 2}, {Epochs: 1, Rate: math.NaN()}} {
		if _, err := Train(t.Context(), make([]Sample, 1), options); err == nil {
			t.Errorf("%+v is accepted", options)
		}
	}
	if SelfPlay(t.Context(), io.Discard, 1, 0, nil) == nil {
		t.Error("self-play with no limit is accepted")
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if err := SelfPlay(ctx, io.Discard, 1, 100, rand.New(rand.NewPCG(1, 0))); !errors.Is(err, context.Canceled) {
		t.Errorf("self-play, once cancelled: %v", err)
	}
	if _, err := Train(ctx, make([]Sample, 1), Options{Epochs: 1, Rate: 0.1}); !errors.Is(err, context.Canceled) {
		t.Errorf("training, once cancelled: %v", err)
	}
}
