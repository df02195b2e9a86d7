export const GRADES = ['best', 'fine', 'doubtful', 'bad', 'blunder'] as const;
export type Grade = (typeof GRADES)[number];

/** The least loss that earns each grade below `best`. */
const CHANCE_STEPS = [0.001, 0.01, 0.025, 0.06];
const POINT_STEPS = [0.1, 1.5, 3.5, 8];

const gradeBy = (steps: readonly number[], loss: number): Grade =>
  GRADES[steps.filter((step) => loss >= step).length];

export const gradeChance = (lost: number): Grade => gradeBy(CHANCE_STEPS, lost);
export const gradePoints = (lost: number): Grade => gradeBy(POINT_STEPS, lost);

export const isWorse = (a: Grade, b: Grade): boolean => GRADES.indexOf(a) > GRADES.indexOf(b);
