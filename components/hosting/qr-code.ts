import chalk from 'chalk';
import { useMemo } from 'react';
import { encode } from 'uqr';
import { chunks } from '../../src/core/lists.ts';
import type { Room } from '../../src/store/window.ts';
import { useStoreState } from '../context.ts';

/** The standard asks for a margin of four modules. Scanners accept less, if that won't fit. */
const MARGINS = [4, 3, 2];

/** From the 256-colour palette, because terminal themes change the first sixteen colours. */
const [BLACK, WHITE] = [16, 231];

/**
 * A character holds two modules, one above the other. The upper one is its background, which unlike
 * a glyph also fills any space between the lines.
 */
function painted(isUpperDark: boolean, isLowerDark: boolean): string {
  const [upper, lower] = [isUpperDark, isLowerDark].map((isDark) => (isDark ? BLACK : WHITE));
  const cell = chalk.bgAnsi256(upper);
  // Some programs drop plain spaces from the end of a line, and the code's margin with them.
  return upper === lower ? cell('\xa0') : cell.ansi256(lower)('▄');
}

/** With colour off there is only inverse text, which is dark on light in a dark theme. */
const inverted = (isUpperDark: boolean, isLowerDark: boolean): string =>
  chalk.inverse(' ▀▄█'[Number(isUpperDark) + 2 * Number(isLowerDark)]);

/** The code's lines. There are none if they don't fit, or in ASCII, which has no half blocks. */
export function useQrCode(address: string, { width, height }: Room): string[] {
  const { ascii, color } = useStoreState(({ settings }) => settings);
  return useMemo(() => {
    const modules = MARGINS.map((border) => encode(address, { ecc: 'L', border }).data).find(
      ({ length }) => length <= Math.min(2 * height, width),
    );
    const draw = color ? painted : inverted;
    return chunks(ascii || !modules ? [] : modules, 2).map(([upper, lower = []]) =>
      upper.map((isDark, column) => draw(isDark, lower[column] ?? false)).join(''),
    );
  }, [address, width, height, ascii, color]);
}
