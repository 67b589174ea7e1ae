/** Hashes have 30 bits, which V8 stores and looks up without making an object. */
export function combine(first: number, second: number): number {
  const mixed = Math.imul(Math.imul(first, 0x9e3779b1) ^ (first >>> 15) ^ second, 0x85ebca6b);
  return Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35) >>> 2;
}

export function hashOf(text: string): number {
  let hash = text.length;
  for (let i = 0; i < text.length; i++) {
    hash = combine(hash, text.charCodeAt(i));
  }
  return hash;
}
