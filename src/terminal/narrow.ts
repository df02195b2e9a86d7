/** Latin letters and the game's own drawing characters: one code unit and one column each. */
const NARROW = /^[ -~\xa0-\xac\xae-\u02ff–“”…←↑→↓−≈─-▟▲▸▼◂○●★♠♣♥♦✓✗✦]*$/;

export const isNarrow = (text: string): boolean => NARROW.test(text);
