// An element's attributes are its only store of what the page sets: each property reads and writes one.
import { attributesOf, propertiesOf } from "../model/attributes.ts";
import { attributeOf, type Field, textOf } from "../model/fields.ts";
import type { Model, State } from "../model/state.ts";

export function defineProperties(prototype: HTMLElement, model: Model): void {
  for (const [key, shape] of Object.entries(propertiesOf(model))) {
    const name = attributeOf(key);
    Object.defineProperty(prototype, key, {
      configurable: true,
      enumerable: true,
      get(this: HTMLElement) {
        const text = this.getAttribute(name) ?? textOf(shape, shape.initial);
        return shape.type === "boolean"
          ? text !== null
          : shape.type === "number" && text !== null
            ? Number(text)
            : text;
      },
      set(this: HTMLElement, value: unknown) {
        const text = shape.type === "boolean" ? (value ? "" : null) : (value ?? null);
        write(this, name, text === null ? null : String(text));
      },
    });
  }
}

/** A page may set a property before the script has defined the element. It would hide the real one. */
export function adoptProperties(element: HTMLElement, model: Model): void {
  for (const key of Object.keys(propertiesOf(model)).filter((key) => Object.hasOwn(element, key))) {
    const value = Reflect.get(element, key);
    Reflect.deleteProperty(element, key);
    Reflect.set(element, key, value);
  }
}

/** Brings the attributes up to date. An option that already means the right thing keeps the page's spelling. */
export function reflect(element: HTMLElement, model: Model, state: State): void {
  const wanted = attributesOf(model, state);
  for (const [key, shape] of Object.entries(propertiesOf(model))) {
    const name = attributeOf(key);
    const [text, next] = [element.getAttribute(name), wanted[name] ?? null];
    if (text !== next && (!shape.read || meaningOf(shape as Field, name, text) !== next))
      write(element, name, next);
  }
}

function meaningOf(field: Field, name: string, text: string | null): string | null {
  try {
    return textOf(field, text === null ? field.initial : field.read(text, name));
  } catch {
    return text;
  }
}

function write(element: HTMLElement, name: string, text: string | null): void {
  if (text === null) element.removeAttribute(name);
  else element.setAttribute(name, text);
}
