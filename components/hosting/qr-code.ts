import chalk from 'chalk';
import { useMemo } from 'react';
import { encode } from 'uqr';
import { chunks } from '../../src/core/lists.ts';
import type { Room } from '../../src/store/window.ts';
import { useStoreState } from '../context.ts';

/** The standard asks for a margin of four modules. For a long address, scanners make do with less. */
const MARGINS = [4, 3, 2];

/** Black on white whatever the terminal's own colours. With colour off it is still inverse text. */
const paint = chalk.inverse.whiteBright.bgBlack;

/** Each character is two modules, one above the other. */
function linesOf(address: string, border: number): string[] {
  return chunks(encode(address, { ecc: 'L', border }).data, 2).map(([upper, lower = []]) =>
    upper
      .map((isDark, column) => ' ▀▄█'[Number(isDark) + 2 * Number(lower[column] ?? false)])
      .join(''),
  );
}

/** The code's lines. There are none if they don't fit, or in ASCII, which has no half blocks. */
export function useQrCode(address: string, { width, height }: Room): string[] {
  const ascii = useStoreState(({ settings }) => settings.ascii);
  return useMemo(() => {
    const lines = MARGINS.map((margin) => linesOf(address, margin)).find(
      (each) => each.length <= height && each[0].length <= width,
    );
    return ascii || !lines ? [] : lines.map((line) => paint(line));
  }, [address, width, height, ascii]);
}
