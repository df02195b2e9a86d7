import { Text } from 'ink';
import type { ReactNode } from 'react';
import { figure } from '../../src/words/format.ts';
import { Bar } from '../Bar.tsx';
import { BAD, badge, seatColor, seatMark } from '../colors.ts';
import { useText } from '../context.ts';

/** A player as the table shows them. */
export interface SeatInfo {
  readonly name: string;
  readonly badge: number;
  readonly total: number;
  readonly leads: boolean;
  readonly toMove: boolean;
  /** The hand in which they went out. */
  readonly outIn: number | undefined;
}

/** In a narrow place the leader has only a star. */
export function Name({ player, brief }: { player: SeatInfo; brief?: boolean }): ReactNode {
  const { leads } = useText().chinchon;
  const color = seatColor(player.badge);
  const name = `${seatMark(player.badge)} ${player.name}`;
  return (
    <Text>
      <Text {...(player.toMove ? badge(color) : { bold: true, color })}>
        {player.toMove ? `▸ ${name} ` : name}
      </Text>
      {player.leads && <Text bold>{brief ? ' ★' : ` ★ ${leads}`}</Text>}
    </Text>
  );
}

interface TotalProps {
  readonly player: SeatInfo;
  readonly limit: number;
  readonly width: number;
}

/** A total, and how far it has gone toward the limit. */
export function Total({ player: { total, badge }, limit, width }: TotalProps): ReactNode {
  const label = `${useText().common.total} `;
  const figures = `${figure(total)}/${limit} `;
  return (
    <Text>
      {label}
      <Text bold>{figures}</Text>
      <Bar
        share={total / limit}
        width={Math.max(1, width - label.length - figures.length)}
        color={total > limit * 0.8 ? BAD : seatColor(badge)}
      />
    </Text>
  );
}
