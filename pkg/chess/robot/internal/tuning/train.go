package tuning

import (
	"context"
	"fmt"
	"math"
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
	// 0 is the search's score alone, and 1 the whole game.
	Lambda float64
	// Progress, if not nil, is told the mean squared errors after each epoch: on
	// the samples trained on, and on the last ones, which are kept out.
	Progress func(epoch int, seen, unseen float64)
}

const (
	batches       = 100  // in an epoch, at most: whitening makes a step costly
	smallestBatch = 4096 // samples
	warmUp        = 4    // steps, over which the running means settle
	keptOut       = 50   // one sample in so many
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
	shuffle := func() { random.Shuffle(len(seen), func(i, j int) { seen[i], seen[j] = seen[j], seen[i] }) }
	m := randomModel(random)
	if options.Start != nil {
		m = modelOf(options.Start)
	}
	shuffle()
	d := newDescent(m, seen)
	size := max(len(seen)/batches+1, smallestBatch)
	done, steps := 0.0, float64(options.Epochs*((len(seen)+size-1)/size))
	for epoch := range options.Epochs {
		loss := 0.0
		for batch := range slices.Chunk(seen, size) {
			if err := ctx.Err(); err != nil {
				return nil, err
			}
			done++
			rate := options.Rate * min(1, done/warmUp) * math.Sqrt(1-done/(steps+1))
			loss += d.learn(batch, float32(rate), float32(options.Decay))
		}
		if options.Progress != nil {
			options.Progress(epoch+1, loss/float64(len(seen)), m.meanError(unseen))
		}
		shuffle()
	}
	return m.weights(), nil
}
