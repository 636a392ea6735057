package bot

import "example.com/carrom/internal/game"

// Rate shows the tests what the search makes of a legal shot in so many tries.
func Rate(s *game.Situation, shot game.Shot, hand Hand, tries int) Choice {
	c := Choice{Shot: shot}
	newSearch(s, Skill{Hand: hand}).try(&c, tries)
	return c
}
