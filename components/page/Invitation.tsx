import type { ReactNode } from 'react';
import { encode } from 'uqr';
import { pageWords } from '../../src/page/words/words.ts';
import { useLobby, useText } from './hooks.ts';
import { Sheet } from './Sheet.tsx';

/** The table's address and its QR code, for a latecomer. */
export function Invitation(): ReactNode {
  const { invite, aboutInviting, qrCode } = pageWords(useText()).lobby;
  const { address = '' } = useLobby();
  const { data, size } = encode(address, { ecc: 'L', border: 4 });
  const squares = data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')),
  );
  return (
    <Sheet title={invite}>
      <p>{aboutInviting}</p>
      <svg className="qr-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={qrCode}>
        <path d={squares.join('')} />
      </svg>
      <p className="address" translate="no">
        {address}
      </p>
    </Sheet>
  );
}
