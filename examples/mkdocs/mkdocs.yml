site_name: Heuristic search
# Instant navigation works only at this address. The default is where `npm start` serves the built example.
site_url: !ENV [SITE_URL, "http://127.0.0.1:8000/build/examples/mkdocs/site/"]

# minorant.js is in docs/.
extra_javascript:
  - minorant.js

theme:
  name: material
  font: false
  features:
    - navigation.instant
  palette:
    - scheme: default
      toggle:
        icon: material/weather-night
        name: Switch to dark mode
    - scheme: slate
      toggle:
        icon: material/weather-sunny
        name: Switch to light mode
