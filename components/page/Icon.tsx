import type { ReactNode } from 'react';

/** Each is drawn in strokes, on a square of 24. */
const PATHS = {
  menu: 'M4 6h16M4 12h16M4 18h16',
  close: 'M6 6l12 12M18 6L6 18',
  next: 'M9 5l7 7-7 7',
  erase: 'M9 5h12v14H9l-7-7zM12 9l6 6M18 9l-6 6',
  lines: 'M9 6h11M9 12h11M9 18h11M4 6h.01M4 12h.01M4 18h.01',
  grid: 'M4 4h16v16H4zM4 9h16M4 14.5h16M12 4v16',
  sort: 'M7 4v16M3 16l4 4 4-4M14 6h7M14 11h5M14 16h3',
  scissors: 'M6 4a3 3 0 100 6 3 3 0 000-6M6 14a3 3 0 100 6 3 3 0 000-6M8.5 9L21 18M8.5 15L21 6',
  television: 'M3 5h18v12H3zM8 21h8',
  undo: 'M9 14L4 9l5-5M4 9h10a6 6 0 010 12h-3',
  add: 'M12 5v14M5 12h14',
  people: 'M9 11a4 4 0 100-8 4 4 0 000 8M2 21a7 7 0 0114 0M16 3.5a4 4 0 010 7M22 21a7 7 0 00-4-6.3',
  computer: 'M5 8h14v11H5zM12 8V4M9 12v2M15 12v2M2 12v3M22 12v3',
  phone: 'M7 2h10v20H7zM11 18h2',
  book: 'M12 6c-2-2-6-2-9-2v15c3 0 7 0 9 2 2-2 6-2 9-2V4c-3 0-7 0-9 2v15',
  sliders: 'M4 7h16M4 17h16M9 4v6M15 14v6',
  leave: 'M10 4H5v16h5M15 8l4 4-4 4M9 12h10',
  pencil: 'M4 20l1-5L16 4l4 4L9 19zM14 6l4 4',
  eye: 'M2 12c5-9 15-9 20 0-5 9-15 9-20 0M12 9.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5',
  play: 'M7 4l13 8-13 8z',
  qrCode: 'M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2M20 14v3h-3v3M14 18v2M20 20h.01',
  bulb: 'M9 17v-1c0-2-3-3-3-7a6 6 0 0112 0c0 4-3 5-3 7v1zM10 21h4',
  trophy: 'M7 4h10v6a5 5 0 01-10 0zM7 6H3c0 4 2 5 4 5M17 6h4c0 4-2 5-4 5M12 15v5M8 20h8',
};

export type IconName = keyof typeof PATHS;

export const Icon = ({ name }: { name: IconName }): ReactNode => (
  <svg className={`icon ${name}-icon`} viewBox="0 0 24 24" aria-hidden="true">
    <path d={PATHS[name]} />
  </svg>
);
