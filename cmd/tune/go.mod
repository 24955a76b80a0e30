// The path puts this tool under the robot's, which lets it import the robot's
// internal packages: tuning then stays out of the public API.
module example.com/game/pkg/chess/robot/tune

go 1.26.0

require example.com/game v0.0.0

replace example.com/game => ../..
