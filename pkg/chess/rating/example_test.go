package rating_test

import (
	"fmt"

	"example.com/game/pkg/chess/rating"
)

// A newcomer wins twice, then loses, each time against the opponent that suits them.
func Example() {
	var history rating.History
	for _, score := range []float64{1, 1, 0} {
		history = append(history, rating.Game{Opponent: history.Rating(), Score: score})
	}
	fmt.Println(history.Ratings())
	// Output: [580 1000 1450 1130]
}
