-- {{< minorant taquin board="8 6 7/2 5 4/3 0 1" >}}: the live figure in HTML and slides, and its SVG elsewhere.

local stringify = pandoc.utils.stringify

-- The package's pkg/ folder. The document's `minorant` option names it, from the project's root.
local function package_file(meta, name)
  local folder = meta.minorant and stringify(meta.minorant) or "node_modules/minorant/pkg"
  local root = quarto.project.directory or pandoc.path.directory(quarto.doc.input_file)
  local path = pandoc.path.join({ root, folder, name })
  local file = io.open(path) or error("Minorant is not at " .. path .. ". Install it, or set the `minorant` option.")
  file:close()
  return path
end

local function tag(game, attributes)
  local parts = {}
  for name, value in pairs(attributes) do
    table.insert(parts, string.format(' %s="%s"', name, (value:gsub("&", "&amp;"):gsub('"', "&quot;"))))
  end
  table.sort(parts)
  return string.format("<minorant-%s%s></minorant-%s>", game, table.concat(parts), game)
end

local function minorant(args, kwargs, meta)
  local game, attributes = stringify(args[1] or "taquin"), {}
  for name, value in pairs(kwargs) do
    attributes[name] = stringify(value)
  end
  local picture = attributes.picture
  attributes.picture = nil

  if quarto.doc.is_format("html:js") then
    quarto.doc.add_html_dependency({ name = "minorant", scripts = { package_file(meta, "minorant.js") } })
    if quarto.doc.is_format("revealjs") then
      attributes.layout = attributes.layout or "slide"
      -- What a slide of 700 pixels has left under its title.
      attributes.style = attributes.style or "height: 590px"
    end
    return pandoc.RawBlock("html", tag(game, attributes))
  end

  attributes.lang = attributes.lang or (meta.lang and stringify(meta.lang))
  local command = { package_file(meta, "cli.js"), "figure", picture and "--picture=" .. picture }
  local svg = pandoc.pipe("node", command, tag(game, attributes))
  local name = "minorant-" .. pandoc.utils.sha1(svg) .. ".svg"
  pandoc.mediabag.insert(name, "image/svg+xml", svg)
  return pandoc.Para({ pandoc.Image({}, name) })
end

return { minorant = minorant }
