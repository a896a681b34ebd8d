// Compiles one sentence from ICU MessageFormat to TypeScript.
import { parse, type Content, type Token } from '@messageformat/parser';
import { literal } from './write.js';

export interface Message {
  /** An expression, which reads the sentence's values from `values`. */
  code: string;
  /** The type of each value that it takes. */
  takes: Record<string, string>;
}

/** The signs that group digits and mark decimals in a language. */
function separatorsOf(lang: string): (string | undefined)[] {
  const parts = new Intl.NumberFormat(lang).formatToParts(1_000_000.5);
  return ['group', 'decimal'].map((kind) => parts.find(({ type }) => type === kind)?.value);
}

/** For `{n, spellout}`, the code reads `NUMBERS`: the language's names for the numbers from 0. */
export function compileMessage(source: string, lang: string): Message {
  const takes: Message['takes'] = {};

  function valueOf(name: string, type?: string): string {
    takes[name] = type ?? takes[name] ?? 'string | number';
    return `values.${name}`;
  }

  function formatted(name: string, format: string): string {
    const value = valueOf(name, 'number');
    if (format === 'number') return `format.figure(${value}, ${literal(separatorsOf(lang))})`;
    if (format === 'spellout') return `format.spelt(${value}, NUMBERS)`;
    throw new Error(`“${format}” is no format. Use number, spellout, plural or select.`);
  }

  /** `count` is the value that `#` stands for. */
  function codeOf(token: Exclude<Token, Content>, count?: string): string {
    if (token.type === 'octothorpe') return formatted(count!, 'number');
    if (token.type === 'argument') return valueOf(token.arg);
    if (token.type === 'function') return formatted(token.arg, token.key);

    const isSelect = token.type === 'select';
    const inner = isSelect ? count : token.arg;
    if (!token.cases.some(({ key }) => key === 'other')) throw new Error('“other” is missing.');
    const cases = token.cases.map(({ key, tokens }) => `${literal(key)}: ${joined(tokens, inner)}`);
    if (isSelect) return `format.select(${valueOf(token.arg, 'string | boolean')}, {${cases}})`;
    const kind = token.type === 'plural' ? 'cardinal' : 'ordinal';
    return `format.plural(${valueOf(token.arg, 'number')}, '${lang}', '${kind}', {${cases}})`;
  }

  /** Some tokens as a template literal. */
  function joined(tokens: Token[], count?: string): string {
    const parts = tokens.map((token) =>
      token.type === 'content'
        ? token.value.replace(/[`\\$]/g, '\\$&')
        : `\${${codeOf(token, count)}}`,
    );
    return `\`${parts.join('')}\``;
  }

  return { code: joined(parse(source)), takes };
}
