- id: pacmaze
  name: pacmaze lint
  description: Check Pac-Man maps
  language: rust
  # It is given every changed file, and picks out the maps as a search of their folder would.
  entry: pacmaze lint --only-maps
  # Ends the options, so that a file such as `-x.txt` is not read as one.
  args: [--]
  require_serial: true
