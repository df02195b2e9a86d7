// Stands in for Ink's devtools, which any `DEV=true` would start, and for its screen of errors.

export const isDev = (): boolean => false;

export default function ErrorOverview(): null {
  return null;
}
