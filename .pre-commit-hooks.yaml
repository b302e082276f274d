- id: pacmaze
  name: pacmaze lint
  description: Check Pac-Man maps
  language: rust
  entry: pacmaze lint
  # A file that is named is checked whatever it holds, so the default stays clear of prose.
  files: (\.map|(^|/)maps/.*\.txt)$
