version: 1
project:
  title: Heuristic search
site:
  template: book-theme
