// Making and updating elements. Text only ever goes in as text.

/** @type {(id: string) => HTMLElement} */
export function byId(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`the page has no #${id}`);
  return found;
}

/** @type {(id: string) => HTMLInputElement} */
export const field = (id) => /** @type {HTMLInputElement} */ (byId(id));

/** @type {(selector: string, within?: ParentNode) => HTMLElement[]} */
export const all = (selector, within = document) =>
  /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);

/** @type {<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, className: string, ...children: Child[]) => HTMLElementTagNameMap[Tag]} */
export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

/** @type {(label: string, action: () => void, className?: string) => HTMLButtonElement} */
export function button(label, action, className = "") {
  const made = element("button", className, label);
  made.onclick = action;
  return made;
}

/** @type {(node: Element, text: string) => void} */
export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/** @type {(node: HTMLElement, icon: string, label: string) => void} */
export function setIcon(node, icon, label) {
  if (node.ariaLabel === label) return;
  node.ariaLabel = label;
  node.querySelector("use")?.setAttribute("href", `#i-${icon}`);
}

/** @type {WeakMap<Element, string>} */
const childKeys = new WeakMap();

/**
 * Gives `parent` a child for each item. One whose key was there before is kept, with its focus and
 * any click that is under way.
 * @template Item
 * @param {HTMLElement} parent
 * @param {Item[]} items
 * @param {(item: Item) => HTMLElement} make
 * @param {(item: Item) => string} keyOf
 * @returns {HTMLElement[]}
 */
export function sync(parent, items, make, keyOf = (item) => JSON.stringify(item)) {
  const old = new Map(all(":scope > *", parent).map((child) => [childKeys.get(child), child]));
  const children = items.map((item) => {
    const key = keyOf(item);
    const child = old.get(key) ?? make(item);
    old.delete(key);
    childKeys.set(child, key);
    return child;
  });
  const kept = new Set(children);
  for (const child of all(":scope > *", parent)) if (!kept.has(child)) child.remove();
  let next = parent.firstElementChild;
  for (const child of children) {
    if (child === next) next = child.nextElementSibling;
    else parent.insertBefore(child, next);
  }
  return children;
}

/** @type {(number: number, digits?: number) => string} */
export const hex = (number, digits = 4) => `$${number.toString(16).toUpperCase().padStart(digits, "0")}`;

/** Takes `$C000`, `0xC000` or `49152`.
 * @type {(text: string) => number | undefined} */
export function parseAddress(text) {
  const number = Number(text.trim().replace(/^\$/, "0x") || NaN);
  return Number.isInteger(number) && number >= 0 && number <= 0xffff ? number : undefined;
}
