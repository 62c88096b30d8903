project = "Heuristic search"
html_theme = "furo"

# minorant.js is in _static/.
html_static_path = ["_static"]
html_js_files = ["minorant.js"]
