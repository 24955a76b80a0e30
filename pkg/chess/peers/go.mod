module example.com/game/pkg/chess/peers

go 1.26.0

require (
	example.com/game v0.0.0
	github.com/corentings/chess/v2 v2.3.2
)

require (
	github.com/gogs/chardet v0.0.0-20211120154057-b7413eaefb8f // indirect
	golang.org/x/exp v0.0.0-20250128182459-e0ece0dbea4c // indirect
	golang.org/x/text v0.45.0 // indirect
)

replace example.com/game => ../../..
