import chalk from 'chalk';
import { Box, renderToString, Text } from 'ink';
import { createElement } from 'react';

function build(node) {
  if (typeof node === 'string') return node;
  const { box, text, children } = node;
  return createElement(box ? Box : Text, box ?? text, ...children.map(build));
}

/** Draws a tree of `{ box: props, children }`, `{ text: props, children }` and strings. */
export function draw(tree) {
  const { level } = chalk;
  chalk.level = 1;
  const drawn = renderToString(build(tree), { columns: 60 });
  chalk.level = level;
  return drawn;
}
