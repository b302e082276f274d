- id: pacmaze
  name: pacmaze lint
  description: Check Pac-Man maps
  language: rust
  # It is given every changed file, and picks out the maps as a search of their folder would.
  entry: pacmaze lint --only-maps
  require_serial: true
