import quickWidth from './string-width.ts';

type Transformer = (line: string, index: number) => string;

/**
 * Stands in for Ink's `Output`, which takes every frame apart into styled characters and puts it
 * together again. No two texts of this game overlap or are clipped, so joining them is enough.
 */
export default class Output {
  private readonly rows: { x: number; line: string }[][];

  constructor({ height }: { height: number }) {
    this.rows = Array.from({ length: height }, () => []);
  }

  write(
    x: number,
    y: number,
    text: string,
    { transformers }: { transformers: Transformer[] },
  ): void {
    text.split('\n').forEach((plain, index) => {
      const line = transformers.reduce((styled, transform) => transform(styled, index), plain);
      this.rows[y + index]?.push({ x, line });
    });
  }

  get(): { output: string; height: number } {
    const lines = this.rows.map((pieces) => {
      let joined = '';
      let width = 0;
      for (const { x, line } of pieces.sort((a, b) => a.x - b.x)) {
        joined += ' '.repeat(Math.max(0, x - width)) + line;
        width = Math.max(x, width) + quickWidth(line);
      }
      return joined;
    });
    return { output: lines.join('\n'), height: lines.length };
  }
}
