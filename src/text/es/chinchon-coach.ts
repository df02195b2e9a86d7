import type { Words } from '../words.ts';
import { el } from './chinchon-cards.ts';

export const coach: Words['chinchon']['coach'] = {
  reasons: {
    takeWild: (card) => `Roba ${el(card)} del pozo: sirve para cualquier juego.`,
    takeMelds: (card) => `Roba ${el(card)} del pozo: entra directo en un juego.`,
    takeImproves: (card) => `Roba ${el(card)} del pozo: es mejor que robar a ciegas.`,
    takeStock: (card) => `Roba del mazo: promete más que ${el(card)}.`,
    cutChinchon: (card) => `Corta con ${el(card)}: una escalera de siete gana la partida.`,
    cutClean: (card, points) => `Corta con ${el(card)}: ligas las siete y anotas ${points}.`,
    cutNow: (card, points) =>
      `Corta con ${el(card)}: solo sumas ${points}, y nadie tiene tiempo de mejorar.`,
    holdCut: (card) => `Tira ${el(card)} y no cortes aún: conviene esperar.`,
    throwSpare: (card) => `Tira ${el(card)}, aunque liga: así te acercas al corte.`,
    throwLonely: (card) => `Tira ${el(card)}: no combina con otra carta suelta.`,
    throwWeakest: (card) => `Tira ${el(card)}: promete poco para lo que cuesta.`,
    comeBack: () => 'Reengánchate: no cuesta nada, y todavía puedes ganar.',
  },
  helpers: (cards, unseen, all) => `Te sirven: ${cards} (${unseen} de ${all} sin ver).`,
  thenCut: 'Con esa carta ya puedes cortar.',
  noHelpers: 'Ninguna carta te da un juego.',
  cutChance: (percent) => `Probabilidad de cortar en el próximo turno: ${percent}%.`,
  second: (move, cost) => `La segunda opción, ${move}, gana ${cost} partidas menos de cada 100.`,
  asGood: (move) => `La segunda opción, ${move}, vale casi lo mismo.`,
  moves: {
    stock: 'el mazo',
    pile: 'el pozo',
    discard: (card) => `tirar ${el(card)}`,
    cut: (card) => `cortar con ${el(card)}`,
    comeBack: 'reengancharte',
    leave: 'retirarte',
  },
};
