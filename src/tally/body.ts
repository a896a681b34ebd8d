// Reads a request's body as JSON, within a limit.
import { Fault, quote } from './fault.js';

const MOST_BYTES = 2048;
const TYPES = ['text/plain', 'application/json'];

/** Counts as it reads, since a body need not declare its length. */
async function readText({ body }: Request): Promise<string> {
  if (!body) return '';
  const reader = body.getReader();
  const decoder = new TextDecoder();
  let text = '';
  let bytes = 0;
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    bytes += chunk.value.length;
    if (bytes > MOST_BYTES)
      throw new Fault(413, `The body is larger than the limit of ${MOST_BYTES} bytes.`);
    text += decoder.decode(chunk.value, { stream: true });
  }
  return text + decoder.decode();
}

export async function readBody(request: Request): Promise<unknown> {
  const text = await readText(request);
  const type = request.headers.get('Content-Type')?.split(';')[0].trim().toLowerCase();
  if (!type || !TYPES.includes(type))
    throw new Fault(415, `Content-Type must be ${TYPES.join(' or ')}, but is ${quote(type)}.`);
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Fault(400, `The body is not JSON: ${(error as Error).message}.`);
  }
}
