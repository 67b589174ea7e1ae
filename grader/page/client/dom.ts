/** Shorthand for common elements. Strings become text nodes, so nobody's text becomes markup. */
import { ComponentChildren, h, VNode } from 'preact';

export type Node = VNode<any>;

export function box(className: string, ...children: ComponentChildren[]): Node {
  return h('div', { class: className }, ...children);
}

export function span(className: string, ...children: ComponentChildren[]): Node {
  return h('span', { class: className }, ...children);
}

/** Someone's own words, which run in whichever direction their script does. */
export function words(text: string): Node {
  return h('bdi', null, text);
}

export function button(label: ComponentChildren, onClick: () => void, className = ''): Node {
  return h('button', { type: 'button', class: className, onClick }, label);
}

export function keyHint(key: string): Node {
  return h('kbd', { 'aria-hidden': true }, key);
}

export function section(heading: string, ...children: ComponentChildren[]): Node {
  return h('section', { 'aria-label': heading }, h('h2', null, heading), ...children);
}
