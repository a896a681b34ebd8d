// Tells the session what the page asks for, and what happens around the element.
import type { ReactiveController, ReactiveElement } from 'lit';
import { ATTRIBUTES, defaultOf, PROPERTY_NAMES } from '../../attributes.js';
import type { ElementProperties, Properties, PropertyName } from '../../attributes.js';
import {
  challengeCode,
  challengeIn,
  removeChallengeFromAddress,
} from '../../platform/challenge-link.js';
import { inheritedLanguage, watchLanguage } from '../../platform/dom.js';
import type { GameSession } from '../../session/game-session.js';
import type { PageOptions } from '../../session/options.js';
import type { Snapshot } from '../../session/snapshot.js';
import type { GamesController } from './games.js';

interface PageHost extends ReactiveElement, ElementProperties {
  readonly session: GameSession;
  readonly snapshot: Snapshot;
  readonly preview: string;
  readonly strings?: Record<string, unknown>;
}

/** A property as the session takes it. Frameworks unset one with null, which means the default. */
function optionOf(host: ElementProperties, name: PropertyName): string | boolean {
  if (ATTRIBUTES[name].kind === 'flag') return !!host[name];
  const text = `${host[name] ?? ''}`;
  // Blank lines at the top of a list count when the line of a bad entry is named.
  return (name === 'words' ? text.trimEnd() : text.trim()) || defaultOf(name);
}

export const propertiesOf = (host: ElementProperties): Properties =>
  Object.fromEntries(PROPERTY_NAMES.map((name) => [name, optionOf(host, name)]));

export class PageController implements ReactiveController {
  /** The tag that the element last inherited. */
  lang?: string;
  #linkedChallenge = '';
  #removedChallenge?: string;
  #connection?: AbortController;

  constructor(
    private readonly host: PageHost,
    private readonly games: GamesController,
  ) {
    host.addController(this);
  }

  /** The element's properties, with the language and any challenge that it inherits. */
  options(): PageOptions {
    const { host } = this;
    const options: PageOptions = {
      ...propertiesOf(host),
      lang: inheritedLanguage(host),
      preview: `${host.preview ?? ''}`.trim(),
      strings: host.strings ?? undefined,
    };
    if (options.challenge === 'none') return { ...options, challenge: '', hasNoChallenges: true };
    return { ...options, challenge: challengeCode(options.challenge!) || this.#challengeInLink() };
  }

  /** Hands the options to the session. Off the page, the element has no language to ask for. */
  configure(): void {
    if (!this.host.isConnected) return;
    const options = this.options();
    this.lang = options.lang;
    this.host.session.configure(this.games.withOpenGame(options));
  }

  hostConnected(): void {
    const { host } = this;
    const { session } = host;
    this.#connection = new AbortController();
    const { signal } = this.#connection;
    const wakeIfSeen = (): void => {
      if (!document.hidden) session.wake();
    };

    session.connect();
    addEventListener('storage', ({ key }) => session.storeChanged({ key: key ?? undefined }), {
      signal,
    });
    // A page that comes back from the browser's history has heard no storage events meanwhile.
    addEventListener('pageshow', ({ persisted }) => persisted && session.storeChanged({}), {
      signal,
    });
    for (const type of ['visibilitychange', 'focus', 'pageshow']) {
      addEventListener(type, wakeIfSeen, { signal });
    }
    addEventListener('online', () => session.wake(), { signal });
    addEventListener('hashchange', () => this.#followLink(), { signal });
    watchLanguage(host, () => this.configure(), signal);

    if (!host.hasUpdated) return;
    // The element has been off the page, where it heard nothing.
    this.configure();
    session.storeChanged({});
    session.wake();
  }

  hostUpdated(): void {
    const { leftChallenge } = this.host.snapshot;
    if (leftChallenge === this.#removedChallenge) return;
    this.#removedChallenge = leftChallenge;
    if (!leftChallenge) return;
    this.#linkedChallenge = '';
    removeChallengeFromAddress(leftChallenge);
  }

  hostDisconnected(): void {
    this.#connection?.abort();
    this.host.session.disconnect();
  }

  /** A challenge's link opens it, even if it is the one that the player has just left. */
  #followLink(): void {
    const isChallengeLink = challengeIn(location.href) !== undefined;
    if (isChallengeLink) this.games.openChallenges();
    this.configure();
    if (isChallengeLink && this.host.snapshot.leftChallenge) {
      this.host.session.run({ type: 'as-the-page-asks' });
    }
  }

  #challengeInLink(): string {
    // A link to another part of the page does not end a challenge, but a router's other page does.
    const isAnchor = /^#(?!!?\/)./.test(location.hash);
    this.#linkedChallenge = challengeIn(location.href) ?? (isAnchor ? this.#linkedChallenge : '');
    return this.#linkedChallenge;
  }
}
