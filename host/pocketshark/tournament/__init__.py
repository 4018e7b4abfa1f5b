"""A class tournament of Shark Hunt bots: the entrants, the referee, and the ranking."""
