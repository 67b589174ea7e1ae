import Prism from 'prismjs';
import 'prismjs/components/prism-typescript';
import { Node, span } from './dom';

/** Highlighting uses regular expressions, which a very long line could keep busy. */
const LONGEST_LINE = 400;

/** A file's lines, each as coloured pieces. */
export function highlight(text: string): (Node | string)[][] {
  const plain = text.split('\n');
  if (plain.some(({ length }) => length > LONGEST_LINE)) {
    return plain.map((line) => [line]);
  }
  const lines: (Node | string)[][] = [[]];
  const add = (token: Prism.TokenStream, type: string): void => {
    if (Array.isArray(token)) {
      token.forEach((each) => add(each, type));
    } else if (typeof token === 'object') {
      add(token.content, token.type);
    } else {
      for (const [i, piece] of token.split('\n').entries()) {
        if (i > 0) {
          lines.push([]);
        }
        lines.at(-1)!.push(type === '' ? piece : span(`t-${type}`, piece));
      }
    }
  };
  add(Prism.tokenize(text, Prism.languages.typescript), '');
  return lines;
}
