// The anywidget adapter, for Jupyter and MyST. Both load a single file that can import nothing beside
// it, so the build appends this to the classic script.

/** The part of anywidget's model that is used here. */
interface Model {
  get(key: string): unknown;
  set(key: string, value: unknown): void;
  save_changes(): void;
  on(event: string, listener: () => void): void;
}

type Figure = HTMLElement & Record<string, unknown>;

/** Python's spelling of an attribute. */
const keyOf = (attribute: string) => attribute.replaceAll("-", "_");
const propertyOf = (attribute: string) => attribute.replace(/-(.)/g, (_, letter) => letter.toUpperCase());

function render({ model, el }: { model: Model; el: HTMLElement }): (() => void) | undefined {
  const game = model.get("game") || "taquin";
  const Game = customElements.get(`minorant-${game}`);
  if (!Game) {
    el.textContent = `Minorant has no game called "${String(game).slice(0, 40)}".`;
    return undefined;
  }
  const figure = new Game() as Figure;
  // JupyterLab would otherwise take the board's keys for its own shortcuts.
  figure.dataset.lmSuppressShortcuts = "true";

  const observed: string[] = Reflect.get(Game, "observedAttributes");
  // Every widget of ipywidgets has a `layout`, which is another widget.
  const isGiven = (name: string) => name !== "layout" && model.get(keyOf(name)) !== undefined;
  const attributes = [...observed, "lang"].filter(isGiven);
  let mounted = true;
  for (const name of attributes) {
    const follow = () => mounted && setAttribute(figure, name, model.get(keyOf(name)));
    follow();
    model.on(`change:${keyOf(name)}`, follow);
  }

  const observer = new MutationObserver(() => writeBack(figure, attributes, model));
  observer.observe(figure, { attributeFilter: attributes });
  el.append(figure);
  return () => {
    mounted = false;
    observer.disconnect();
    figure.remove();
  };
}

/** `None`, `False` and the empty text, which are the defaults of Python's traits, leave the attribute out. */
function setAttribute(figure: Figure, name: string, value: unknown): void {
  if (value === null || value === false || value === "") figure.removeAttribute(name);
  else {
    const text = value === true ? "" : String(value);
    if (figure.getAttribute(name) !== text) figure.setAttribute(name, text);
  }
}

function writeBack(figure: Figure, attributes: string[], model: Model): void {
  let changed = false;
  for (const name of attributes) {
    const old = model.get(keyOf(name));
    const value = readAs(old, figure, name);
    if (value === old) continue;
    model.set(keyOf(name), value);
    changed = true;
  }
  try {
    if (changed) model.save_changes();
  } catch {
    // A MyST page has no kernel to save to, and says so by throwing.
  }
}

/** An attribute's value in the type of `old`, since a Python trait refuses any other. */
function readAs(old: unknown, figure: Figure, name: string): unknown {
  const text = figure.getAttribute(name);
  if (typeof old === "boolean") return text !== null;
  if (typeof old === "string") return text ?? "";
  if (typeof old === "number") return text !== null && Number.isFinite(Number(text)) ? Number(text) : old;
  if (Array.isArray(old) && text === String(old)) return old;
  return text === null ? null : (figure[propertyOf(name)] ?? text);
}

export default { render };
