// Run by Node alone, so with none of the stand-ins: draws each tree that it is given as JSON.
import { json } from 'node:stream/consumers';
import { draw } from './draw.js';

process.stdout.write(JSON.stringify((await json(process.stdin)).map(draw)));
