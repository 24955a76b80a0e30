package tuning

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"

	"example.com/game/pkg/chess/robot/internal/network"
)

// Options are the settings of [Train].
type Options struct {
	// Start holds the weights to improve; nil means random ones.
	Start *network.Weights
	// Epochs is the number of passes over the samples.
	Epochs int
	// Rate is the size of the first steps. It falls to nothing by the last.
	Rate float64
	// Decay pulls the weights towards zero, so that they do not learn games by heart.
	Decay float64
	// Lambda, from 0 to 1, is how far along its game a position's target looks:
	// 0 is the search's score alone, and 1 the result alone.
	Lambda float64
	// Progress, if not nil, is told the mean squared errors after each epoch: on
	// the samples trained on, and on the last ones, which are kept out.
	Progress func(epoch int, seen, unseen float64)
}

const (
	batchSize = 2048
	warmUp    = 100 // steps, over which the running means settle
	keptOut   = 50  // one sample in so many
)

// Train fits the network to samples, which it reorders.
func Train(ctx context.Context, samples []Sample, options Options) (*network.Weights, error) {
	if o := options; len(samples) == 0 || o.Epochs < 1 || !(o.Rate > 0 && o.Rate <= 1 && o.Decay >= 0 && o.Decay <= 1 && o.Lambda >= 0 && o.Lambda <= 1) {
		return nil, fmt.Errorf("tuning: want samples, at least one epoch, and a rate, a decay and a lambda from 0 to 1, not %d, %d, %g, %g and %g",
			len(samples), o.Epochs, o.Rate, o.Decay, o.Lambda)
	}
	setTargets(samples, options.Lambda)
	split := len(samples) - len(samples)/keptOut
	seen, unseen := samples[:split], samples[split:]
	random := rand.New(rand.NewPCG(1, 1))
	t := trainer{model: randomModel(random), gradient: new(model), mean: new(model), square: new(model)}
	if options.Start != nil {
		t.model = modelOf(options.Start)
	}
	done, steps := 0.0, float64(options.Epochs*((len(seen)+batchSize-1)/batchSize))
	for epoch := range options.Epochs {
		random.Shuffle(len(seen), func(i, j int) { seen[i], seen[j] = seen[j], seen[i] })
		loss := 0.0
		for batch := range slices.Chunk(seen, batchSize) {
			if err := ctx.Err(); err != nil {
				return nil, err
			}
			done++
			rate := options.Rate * min(1, done/min(warmUp, steps/10)) * (1 - done/(steps+1))
			loss += t.learn(batch, &step{
				rate: float32(rate), keep: float32(1 - rate*options.Decay),
				meanRate: 0.1, squareRate: float32(max(0.002, 1/done)), epsilon: 1e-7, limit: maxWeight,
			})
		}
		if options.Progress != nil {
			options.Progress(epoch+1, loss/float64(len(seen)), t.model.meanError(unseen))
		}
	}
	return t.model.weights(), nil
}

type trainer struct {
	model        *model
	gradient     *model
	mean, square *model // running means of the gradient and of its square
	pass         pass
}

// learn takes one step on a batch, and returns its squared error before.
func (t *trainer) learn(batch []Sample, s *step) (loss float64) {
	for i := range batch {
		expected, target := t.pass.forward(t.model, &batch[i])
		miss := expected - target
		loss += miss * miss
		// The slope of the squared error, with a lower bound so that lopsided positions still teach.
		t.pass.backward(t.model, t.gradient, float32(miss*(expected*(1-expected)+0.03)))
	}
	descend(t.model.numbers(), t.gradient.numbers(), t.mean.numbers(), t.square.numbers(), s)
	return loss
}
