// How a fault is put to the reader, and to the writer.
import { LoadError } from '../engine/extras.js';
import type { Strings } from '../languages/strings.js';

/** An error whose message is for the reader. Its `detail` is for the writer, in the console. */
export type Fault = Error & { detail?: string };

export const fault = (message: string, detail: string): Fault =>
  Object.assign(new Error(message), { detail });

/** The same, for a failure that a retry may mend. */
export const loadFault = (message: string, detail: string): Fault =>
  Object.assign(new LoadError(message), { detail });

export const badValue = ({ faults }: Strings, name: string, takes: string): Fault =>
  fault(faults.setting({ name }), `The attribute “${name}” takes ${takes}.`);
