// Makes the module and its extras as small as they can be.
import { minify, type MinifyOptions } from 'terser';

/** Members that no page, template or stored value ever names, so that they can be shortened. Lit marks its own with `_$`. */
const INTERNAL =
  `_\\$\\w+ accepts afterword again aids amendments announce aside attributesChanged backUp badValue beforePress board
  bounce catchUp changes chart check choice choose chosen claimWarning clicked clock compare confirming copyByHand current days deleted
  dismiss drop emit errands example explain extras flash flashed follow forPoints guesses hasHardMode heading inEnglish inside isDated
  isPast isUntouched lasting launch layouts lexicon lines listen locale logbook messages note notes notices offers opener opening
  opens options outdate packed panels picture play player pool practise prefer prepare present press proof quietly readHistory redraw
  refresh refusal reminder report reset reveal rhythm root run running save seed sendWaiting series seriesOn settle shake sheet shown
  sitting store sync takes tell themes turn unknown unsaved view wake wanted whenIdle widget`.replace(
    /\s+/g,
    '|',
  );

const COMPRESS = { passes: 3, inline: 1, keep_fargs: false, lhs_constants: false } as const;

/** Gives a function that shortens each member alike in every file that it is given, one file at a time. */
export function squeezer(): (code: string) => Promise<string> {
  const properties = { builtins: true, regex: new RegExp(`^(${INTERNAL})$`) };
  let props: object | undefined;
  return async (code) => {
    const quoted = new RegExp(`(?<!class=)"(${INTERNAL})"`).exec(code)?.[1];
    if (quoted)
      throw new Error(
        `“${quoted}” stands in quotes, so it may name a member that is shortened. Take it out of INTERNAL.`,
      );
    const nameCache = { props };
    const options: MinifyOptions = {
      module: true,
      ecma: 2020,
      compress: COMPRESS,
      mangle: { properties },
      nameCache,
    };
    const squeezed = await minify(code, options);
    ({ props } = nameCache);
    return squeezed.code!;
  };
}

/** Moves the word lists behind the code, where gzip gives them a block of their own. That saves about 1.5 kB. */
export function withWordsLast(code: string): string {
  const lists: string[] = [];
  const rest = code.replace(/"[A-Za-z]{2000,}"/g, (list) => `words${lists.push(list)}()`);
  return rest + lists.map((list, index) => `function words${index + 1}(){return${list}}`).join('');
}
