// What several of the sample searches share.

export function pathTo(parents, node) {
  return parents.get(node) === undefined ? [node] : [...pathTo(parents, parents.get(node)), node];
}

export class Heap {
  entries = [];

  get size() {
    return this.entries.length;
  }

  push(key, value) {
    const { entries } = this;
    let at = entries.push({ key, value }) - 1;
    for (; at > 0 && key < entries[(at - 1) >> 1].key; at = (at - 1) >> 1) this.swap(at, (at - 1) >> 1);
  }

  pop() {
    this.swap(0, this.size - 1);
    const { value } = this.entries.pop();
    for (let at = 0, child = this.lesserChild(0); this.entries[child]?.key < this.entries[at]?.key; ) {
      this.swap(at, child);
      [at, child] = [child, this.lesserChild(child)];
    }
    return value;
  }

  lesserChild(at) {
    return 2 * at + (this.entries[2 * at + 2]?.key < this.entries[2 * at + 1]?.key ? 2 : 1);
  }

  swap(a, b) {
    [this.entries[a], this.entries[b]] = [this.entries[b], this.entries[a]];
  }
}
