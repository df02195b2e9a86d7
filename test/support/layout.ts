import stringWidth from '../../src/terminal/tuning/string-width.ts';

/** Where Ink has put each text. Ink lets texts run over each other, so a frame alone can't tell. */
function placesOf(node, left = 0, top = 0) {
  if (!node.yogaNode) return [];
  const [x, y] = [left + node.yogaNode.getComputedLeft(), top + node.yogaNode.getComputedTop()];
  if (node.nodeName !== 'ink-text')
    return node.childNodes.flatMap((child) => placesOf(child, x, y));
  const textOf = (each) => each.nodeValue ?? each.childNodes.map(textOf).join('');
  const lines = textOf(node).split('\n');
  return lines.map((line, row) => ({
    x,
    y: y + row,
    line,
    width: stringWidth(line),
    room: node.yogaNode.getComputedWidth(),
  }));
}

/** The texts that leave the window, outgrow their box, or cover another. */
export function layoutFaults(root, { columns, rows }) {
  const places = placesOf(root)
    .filter(({ width }) => width > 0)
    .sort((a, b) => a.y - b.y || a.x - b.x);
  const overlaps = (place, next) => next?.y === place.y && next.x < place.x + place.width;
  return places.filter(
    (place, index) =>
      place.y >= rows ||
      place.x + place.width > columns ||
      place.width > place.room ||
      overlaps(place, places[index + 1]),
  );
}
