import type { ReactNode } from 'react';
import { addressOf, type Place, titleOf } from '../../src/hosting/lobby/place.ts';
import { hostingWords } from '../../src/hosting/words/words.ts';
import type { ScreenContext } from '../../src/store/state.ts';
import type { Room } from '../../src/store/window.ts';
import { wrap } from '../../src/words/format.ts';
import type { Words } from '../../src/words/words.ts';
import { useRoom } from '../context.ts';
import { Lines } from '../Lines.tsx';
import { bold } from '../paint.ts';
import type { Narration } from '../renderer.tsx';
import { ScreenLayout } from '../ScreenLayout.tsx';
import { useQrCode } from './qr-code.ts';

/** The lines that say how to join, and the QR code if it fits in `qrRoom` less those lines. */
export function useInvitation(
  text: Words,
  place: Place,
  qrRoom: Room,
): { lines: string[]; qrCode: string[] } {
  const { howToScan, howToJoin } = hostingWords(text).lobby;
  const { width } = useRoom();
  const linesWith = (how: string): string[] => [
    ...wrap(how, width),
    ...wrap(addressOf(place), width).map((line) => bold(line)),
  ];
  const qrCode = useQrCode(addressOf(place), {
    ...qrRoom,
    height: qrRoom.height - linesWith(howToScan).length,
  });
  return { lines: linesWith(qrCode.length > 0 ? howToScan : howToJoin), qrCode };
}

export const spokenInvitation = (text: Words, place: Place): string =>
  `${hostingWords(text).lobby.howToJoin} ${addressOf(place)}`;

export function Invitation({
  context: { text, local },
}: {
  context: ScreenContext<Place>;
}): ReactNode {
  const { lines, qrCode } = useInvitation(text, local, useRoom());
  return (
    <ScreenLayout
      title={titleOf(text, local.hostedTable)}
      corner={hostingWords(text).nameForm.titles.join}
      centered
    >
      <Lines>{lines}</Lines>
      <Lines>{qrCode}</Lines>
    </ScreenLayout>
  );
}

export const narrateInvitation = ({ text, local }: ScreenContext<Place>): Narration => ({
  news: [spokenInvitation(text, local)],
});
