// The ways to one target, with the words of one day.
import { bestRoute, distancesTo, type Distances } from './graph.js';
import type { Vocabulary } from './words.js';

type Verdict = 'closer' | 'closerByEveryday' | 'level' | 'further';

/** A route leaves out the word that it is from. None passes through a coarse word. */
export class Routes {
  /** The fewest moves from each word, by way of any accepted words. */
  readonly pars: Distances;
  #cleanDistances?: Distances;
  #ordinaryDistances?: Distances;

  constructor(
    readonly target: string,
    private readonly vocabulary: Vocabulary,
  ) {
    this.pars = distancesTo(target, vocabulary.neighbours);
  }

  get #clean(): Distances {
    const { neighbours, coarse } = this.vocabulary;
    this.#cleanDistances ??= distancesTo(this.target, neighbours, (word) => !coarse.has(word));
    return this.#cleanDistances;
  }

  get #ordinary(): Distances {
    const { neighbours, ordinary, coarse } = this.vocabulary;
    const isOrdinary = (word: string): boolean => ordinary.has(word) && !coarse.has(word);
    this.#ordinaryDistances ??= distancesTo(this.target, neighbours, isOrdinary);
    return this.#ordinaryDistances;
  }

  /** Whether the target can be reached at all without a coarse word. */
  hasCleanRoute(start: string): boolean {
    return this.#clean.has(start);
  }

  /** Whether par can be made without a coarse word. */
  isClean(start: string): boolean {
    return this.pars.has(start) && this.#clean.get(start) === this.pars.get(start);
  }

  /** Whether par can be made with ordinary words alone. */
  isFair(start: string): boolean {
    return this.pars.has(start) && this.#ordinary.get(start) === this.pars.get(start);
  }

  /** The shortest route through ordinary words. */
  ordinary(from: string): string[] | undefined {
    const { neighbours, weight } = this.vocabulary;
    return bestRoute(from, neighbours, this.#ordinary, weight);
  }

  /** The shortest route. It has an obscure word only if that makes it shorter. */
  best(from: string): string[] | undefined {
    const { neighbours, weight } = this.vocabulary;
    const shortest = bestRoute(from, neighbours, this.#clean, weight);
    const ordinary = this.ordinary(from);
    return ordinary?.length === shortest?.length ? ordinary : shortest;
  }

  /** What a move did. One that a hint or a shown route could advise is always closer. */
  verdictOn(from: string, to: string): Verdict {
    const change = (movesFrom: (word: string) => number | undefined): number =>
      (movesFrom(to) ?? NaN) - (movesFrom(from) ?? NaN);
    const byAnyWords = change((word) => this.pars.get(word));
    const byBest = change((word) => this.best(word)?.length);
    const byOrdinary = change((word) => this.ordinary(word)?.length);
    if (byAnyWords < 0 || byBest < 0) return 'closer';
    if (byBest === 0 && byOrdinary < 0) return 'closerByEveryday';
    return byAnyWords > 0 ? 'further' : 'level';
  }

  /** The words one move from the target, sorted. */
  approaches(): string[] {
    const { neighbours, coarse } = this.vocabulary;
    const clean = neighbours(this.target).filter((word) => !coarse.has(word));
    return clean.sort();
  }
}
