import { type ReactNode, useMemo } from 'react';
import { encode } from 'uqr';
import { pageWords } from '../../src/page/words/words.ts';
import { useLobby, useText } from './hooks.ts';
import { Sheet } from './Sheet.tsx';

export function QrCode(): ReactNode {
  const { qrCode } = pageWords(useText()).lobby;
  const { address = '' } = useLobby();
  const { data, size } = useMemo(() => encode(address, { ecc: 'L', border: 4 }), [address]);
  const squares = data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')),
  );
  return (
    <>
      <svg className="qr-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={qrCode}>
        <path d={squares.join('')} />
      </svg>
      <p className="address" translate="no">
        {address}
      </p>
    </>
  );
}

/** The table's address and its QR code, for a latecomer. */
export function Invitation(): ReactNode {
  const { invite, aboutInviting } = pageWords(useText()).lobby;
  return (
    <Sheet title={invite}>
      <p>{aboutInviting}</p>
      <QrCode />
    </Sheet>
  );
}
