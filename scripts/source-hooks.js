import { pathToFileURL } from 'node:url';
import { standIn } from './stand-ins.js';

export function resolve(specifier, context, next) {
  const file = standIn(specifier, context.parentURL);
  return next(file ? pathToFileURL(file).href : specifier, context);
}
