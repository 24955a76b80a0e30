package tuning

import (
	"bytes"
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"slices"

	"example.com/game/pkg/chess/robot/internal/eval"
)

// FitOptions are the settings of [Fit].
type FitOptions struct {
	// Epochs is the number of passes over the samples.
	Epochs int
	// ResultShare, from 0 to 1, is how much a position's target owes to the
	// result of its game. The rest comes from the search's score, which is less
	// noisy but only knows what the weights that played already knew.
	ResultShare float64
	// Command is recorded in the generated file.
	Command string
}

// A Summary says how well a fit went. Errors are mean squares, on the twentieth
// of the samples that was kept out of the fit.
type Summary struct {
	Samples                 int
	PlainError, FittedError float64
}

// Fit starts from plain material values, fits every weight to the samples, and
// writes the Go source of the evaluation's weights.go to w. With no samples it
// writes the plain values, which the first generation plays with.
func Fit(w io.Writer, samples io.Reader, options FitOptions) (Summary, error) {
	if options.Epochs < 0 || !(options.ResultShare >= 0 && options.ResultShare <= 1) {
		return Summary{}, fmt.Errorf("tuning: want at least 0 epochs and a result share from 0 to 1, not %d and %g",
			options.Epochs, options.ResultShare)
	}
	all, err := readSamples(samples, options.ResultShare)
	if err != nil {
		return Summary{}, err
	}
	// Samples come game by game, so the last ones are from games the fit has not seen.
	split := len(all) - len(all)/20
	training, check := all[:split], all[split:]
	m := plainModel()
	summary := Summary{Samples: len(all), PlainError: m.meanError(check)}
	m.descend(training, options.Epochs)
	summary.FittedError = m.meanError(check)
	_, err = w.Write(m.source(options.Command, len(all)))
	return summary, err
}

// A model holds a middlegame and an endgame number for each term.
type model [eval.Terms][2]float64

func plainModel() *model {
	m := new(model)
	for t, w := range eval.Plain() {
		m[t] = [2]float64{float64(w.Middle), float64(w.End)}
	}
	return m
}

func (m *model) predict(s *sample) float64 {
	var middle, end float64
	for _, f := range s.features {
		middle += m[f.term][0] * float64(f.count)
		end += m[f.term][1] * float64(f.count)
	}
	return expectation(middle*float64(s.middle) + end*float64(s.end))
}

func (m *model) meanError(samples []sample) float64 {
	sum := 0.0
	for i := range samples {
		miss := m.predict(&samples[i]) - float64(samples[i].target)
		sum += miss * miss
	}
	return sum / float64(max(1, len(samples)))
}

const (
	batchSize = 2048
	firstRate = 2.0 // hundredths of a pawn a step

	// What a weight is taken to be before any sample is seen: near its plain
	// value, and nearer still to its neighbours. Rare terms need this.
	pullToPlain     = 0.0001
	pullToNeighbour = 0.001
)

// descend runs gradient descent on shuffled batches (Adam), slowing to a halt.
func (m *model) descend(samples []sample, epochs int) {
	random := rand.New(rand.NewPCG(1, 1))
	plain, links := plainModel(), neighbours()
	var speed, spread model
	step, steps := 0.0, float64(epochs*((len(samples)+batchSize-1)/batchSize))
	for range epochs {
		random.Shuffle(len(samples), func(i, j int) { samples[i], samples[j] = samples[j], samples[i] })
		for batch := range slices.Chunk(samples, batchSize) {
			slope := m.gradient(batch)
			m.addPriors(slope, plain, links, float64(len(batch))/float64(len(samples)))
			step++
			rate := firstRate * (1 - step/(steps+1)) * math.Sqrt(1-math.Pow(0.999, step)) / (1 - math.Pow(0.9, step))
			for t := range m {
				for phase, g := range slope[t] {
					speed[t][phase] += 0.1 * (g - speed[t][phase])
					spread[t][phase] += 0.001 * (g*g - spread[t][phase])
					m[t][phase] -= rate * speed[t][phase] / (math.Sqrt(spread[t][phase]) + 1e-9)
				}
			}
		}
	}
}

// gradient returns the slope of the batch's squared error.
func (m *model) gradient(batch []sample) *model {
	slope := new(model)
	for i := range batch {
		s := &batch[i]
		p := m.predict(s)
		miss := (p - float64(s.target)) * p * (1 - p) * steepness
		middle, end := miss*float64(s.middle), miss*float64(s.end)
		for _, f := range s.features {
			slope[f.term][0] += middle * float64(f.count)
			slope[f.term][1] += end * float64(f.count)
		}
	}
	return slope
}

// addPriors adds a batch's share of the two pulls to slope.
func (m *model) addPriors(slope, plain *model, links [][2]int, share float64) {
	for phase := range 2 {
		for t := range m {
			slope[t][phase] += share * pullToPlain * (m[t][phase] - plain[t][phase])
		}
		for _, link := range links {
			pull := share * pullToNeighbour * (m[link[0]][phase] - m[link[1]][phase])
			slope[link[0]][phase] += pull
			slope[link[1]][phase] -= pull
		}
	}
}

// neighbours lists the pairs of terms whose weights should be alike.
func neighbours() (links [][2]int) {
	for group, size := range groups {
		for i := range size {
			t := int(group.First) + i
			if group.Shape == eval.Curve && i > 0 || group.Shape == eval.Board && i%8 > 0 {
				links = append(links, [2]int{t - 1, t})
			}
			if group.Shape == eval.Board && i >= 8 {
				links = append(links, [2]int{t - 8, t})
			}
		}
	}
	return links
}

// groups yields each group of terms with its size.
func groups(yield func(eval.Group, int) bool) {
	all := append(eval.Groups(), eval.Group{First: eval.Term(eval.Terms)})
	for i, group := range all[:len(all)-1] {
		if !yield(group, int(all[i+1].First-group.First)) {
			return
		}
	}
}

func (m *model) source(command string, samples int) []byte {
	var out bytes.Buffer
	fmt.Fprintf(&out, "// Code generated by %q from %d self-play positions. DO NOT EDIT.\n\n", command, samples)
	out.WriteString("package eval\n\nvar weights = [Terms]Weight{\n")
	for group, size := range groups {
		fmt.Fprintf(&out, "\t// %s\n", group.Name)
		for row := range slices.Chunk(m[group.First:][:size], 8) {
			gap := "\t"
			for _, w := range row {
				fmt.Fprintf(&out, "%s{%d, %d},", gap, int(math.Round(w[0])), int(math.Round(w[1])))
				gap = " "
			}
			out.WriteByte('\n')
		}
	}
	out.WriteString("}\n")
	return out.Bytes()
}
