/**
 * How far a player has got in a game. The guide is offered at its `start`, and stops at its `end`.
 */
export type GuideStage = 'start' | 'middle' | 'end';

export type GuideState = 'offered' | 'on' | 'off';

/** `taught` is the player's setting under `taughtKey`, which explains its three values. */
export function guideState(taught: unknown, stage: GuideStage): GuideState {
  if (taught === false) return stage === 'end' ? 'off' : 'on';
  return taught === undefined && stage === 'start' ? 'offered' : 'off';
}
