package tuning

import (
	"math"
	"slices"
)

// A covariance says which of some numbers vary together. It holds the lower half of
// the matrix of their mean products.
type covariance [][]float32

func newCovariance(size int) covariance {
	c := make(covariance, size)
	for i := range c {
		c[i] = make([]float32, i+1)
	}
	return c
}

// A term is a number of a vector that is mostly zeros.
type term struct {
	index int
	value float32
}

// add counts one vector. An index stands once in it.
func (c covariance) add(vector []term) {
	slices.SortFunc(vector, func(a, b term) int { return a.index - b.index })
	for i, a := range vector {
		for _, b := range vector[:i+1] {
			c[a.index][b.index] += a.value * b.value
		}
	}
}

// A cholesky is the lower triangular matrix L for which L·Lᵀ is a covariance.
type cholesky [][]float32

// factor scales c to a mean variance of 1, adds damping to each variance, and returns
// the Cholesky factor of that. It overwrites c.
func (c covariance) factor(damping float64) cholesky {
	mean := math.SmallestNonzeroFloat32
	for i := range c {
		mean += float64(c[i][i]) / float64(len(c))
	}
	for i, line := range c {
		unused := line[i] == 0
		for j := 0; j < i && !unused; j++ {
			line[j] = float32((float64(line[j])/mean - dot(line[:j], c[j])) / float64(c[j][j]))
		}
		line[i] = float32(math.Sqrt(float64(line[i])/mean + damping - dot(line[:i], line)))
	}
	return cholesky(c)
}

func dot(a, b []float32) (sum float64) {
	for i := range a {
		sum += float64(a[i]) * float64(b[i])
	}
	return sum
}

// solve replaces x by L⁻¹·x, in which nothing varies together any more (whitening).
// x is a matrix with as many rows as L, one after the other.
func (l cholesky) solve(x []float32) {
	width := len(x) / len(l)
	for i, line := range l {
		target := x[i*width:][:width]
		for j, factor := range line[:i] {
			subtract(target, factor, x[j*width:])
		}
		divide(target, line[i])
	}
}

// solveTransposed replaces x by (Lᵀ)⁻¹·x.
func (l cholesky) solveTransposed(x []float32) {
	width := len(x) / len(l)
	for i, line := range slices.Backward(l) {
		source := x[i*width:][:width]
		divide(source, line[i])
		for j, factor := range line[:i] {
			subtract(x[j*width:][:width], factor, source)
		}
	}
}

func subtract(target []float32, factor float32, source []float32) {
	if factor != 0 {
		for i, value := range source[:len(target)] {
			target[i] -= factor * value
		}
	}
}

func divide(target []float32, divisor float32) {
	for i := range target {
		target[i] /= divisor
	}
}
