package screens

const dailyCode = "DJ"

func (s *Session) showRules() error { return s.backToMenu() }
