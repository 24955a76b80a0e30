package tuning

import (
	"testing"

	"example.com/game/pkg/chess/robot/internal/network"
)

func TestMean(t *testing.T) {
	var a, b network.Weights
	a.Hidden[70][5], b.Hidden[70][5] = 30, -60
	a.Output[1][1][9], b.Tempo[3] = 90, 12
	got := Mean([]*network.Weights{&a, &a, &b})
	want := new(network.Weights)
	want.Output[1][1][9], want.Tempo[3] = 60, 4
	if *got != *want {
		t.Errorf("got %d, %d and %d, want 0, 60 and 4", got.Hidden[70][5], got.Output[1][1][9], got.Tempo[3])
	}
	if trained := network.Trained(); *Mean([]*network.Weights{trained, trained, trained}) != *trained {
		t.Error("the mean of a network with itself differs from it")
	}
}
