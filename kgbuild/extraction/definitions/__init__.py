"""What a sentence says in defining something: "Alien is a 1979 horror film directed by Scott"."""
