import { isPerson } from '../../core/players.ts';
import { parseMove } from '../../dice/moves.ts';
import { boxName } from '../../text/dice/boxes.ts';
import type { Binding } from '../binding.ts';
import { notify } from '../state.ts';
import type { DiceContext } from './cursor.ts';

/** Takes back the last box that a person wrote, with all that computers have done since. */
export function undoKey({ store, text, save, sight, local, takeBack }: DiceContext): Binding {
  const { players, moves, changes = [] } = save.record;
  const { turns, dice, seat, rules, over } = sight.view;
  const { notices, refusals, keys } = text.dice;
  const turn = turns.findLastIndex((each) => isPerson(players[each.seat]));
  const writtenAt = (): number =>
    moves.flatMap((move, index) => (parseMove(move)?.type === 'write' ? index : []))[turn];

  function refusal(): string | false {
    if (over && !local.played) return refusals.gameOver;
    if (turn < 0 || (dice.length > 0 && isPerson(players[seat]))) return notices.nothingToUndo;
    return changes.some(({ after }) => after > writtenAt()) && notices.seatsChanged;
  }

  return {
    keys: ['u'],
    label: ['U', keys.undo],
    refusal: refusal(),
    run() {
      const { box } = turns[turn];
      const { outlook, toldOfBook } = local;
      notify(store, notices.undone(boxName(text, rules, box)));
      takeBack(moves.length - writtenAt(), { box, outlook, toldOfBook });
    },
  };
}
