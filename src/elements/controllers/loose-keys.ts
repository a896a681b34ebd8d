// Plays the physical keys that are pressed with nothing in focus, and that the page does not want.
import type { ReactiveController } from 'lit';
import type { Alphabet } from '../../languages/letters.js';
import { BLANK } from '../../engine/rulebook.js';
import { windowOf, withAncestors, withHosts } from '../../platform/dom.js';
import { inputsOf, isShortcut } from '../keystroke.js';
import type { Board } from '../../session/snapshot.js';
import { boardInPlay, gridOf, isGridKey, playKey, pressOnGrid, type GameHost } from './host.js';

interface KeysHost extends GameHost {
  readonly keys: string;
}

/** A widget with less than this share of itself showing is not in view. */
const IN_VIEW = 0.25;
/** The widget that was last played keeps the keys while this share of it is showing. */
const KEEPS_KEYS = 0.5;

/** The widgets on the page, the one last played first. */
let widgets: KeysHost[] = [];

/**
 * Routers and skip links put the focus on a box round the content, or on a heading. Those have no
 * use for keys, so they count as nothing.
 */
function isNothingFocused(widget: Element): boolean {
  const roots = withHosts(widget).map((inner) => inner.getRootNode() as Document | ShadowRoot);
  const focused = (roots.map((root) => root.activeElement).find(Boolean) ??
    widget.ownerDocument.body) as HTMLElement;
  if (focused === widget || focused.isContentEditable) return false;
  if (focused.matches('body, :is(h1, h2, h3)[tabindex="-1"]')) return true;
  const isBox = focused.matches('[tabindex], dialog') && !focused.shadowRoot?.activeElement;
  return isBox && withAncestors(widget).includes(focused);
}

function canTakeKeys(widget: KeysHost): boolean {
  if (widget.keys === 'focus' || !boardInPlay(widget)) return false;
  if (withHosts(widget).some((element) => element.closest('[inert]'))) return false;
  return widget.checkVisibility?.({ visibilityProperty: true }) !== false;
}

/** How much of a widget is showing, from 0 to 1. It may force a layout. */
function shareInView(widget: Element): number {
  const { top, bottom, left, right, width, height } = widget.getBoundingClientRect();
  const { innerWidth, innerHeight } = windowOf(widget);
  const share = (from: number, to: number, size: number, room: number): number =>
    Math.max(0, Math.min(to, room) - Math.max(from, 0)) / Math.min(size, room);
  return share(top, bottom, height, innerHeight) * share(left, right, width, innerWidth) || 0;
}

/**
 * Letters are always the game's, and Enter and Backspace are while there is a draft. Keys that
 * would scroll the page are the game's only once the player is at it.
 */
function isWanted(event: KeyboardEvent, board: Board, alphabet: Alphabet): boolean {
  if (isGridKey(event, board)) return board.isBegun;
  const [input] = inputsOf(event, board.keys, alphabet);
  if (input === 'enter') return board.hasDraft && !event.repeat;
  if (input === 'backspace') return board.hasDraft;
  if (input === BLANK) return board.hasDraft || board.presses > 0;
  return !!input && (alphabet.letters.includes(input) || board.isBegun);
}

export class LooseKeysController implements ReactiveController {
  #isSeen = false;
  #observer?: IntersectionObserver;
  #presses = 0;
  #connection?: AbortController;

  constructor(private readonly host: KeysHost) {
    host.addController(this);
  }

  hostConnected(): void {
    widgets.push(this.host);
    this.#connection = new AbortController();
    const { signal } = this.#connection;
    const page = this.host.ownerDocument;
    // The document's listeners have each key first. The window's never hear one that is played,
    // since some act on it whatever `preventDefault` says.
    const listenLast = (): void => {
      page.removeEventListener('keydown', this.#take);
      page.addEventListener('keydown', this.#take, { signal });
    };
    windowOf(this.host).addEventListener('keydown', listenLast, { signal, capture: true });
    const note = (entries: IntersectionObserverEntry[]): void => {
      this.#isSeen = entries.at(-1)!.intersectionRatio >= KEEPS_KEYS;
    };
    this.#observer = new IntersectionObserver(note, { threshold: KEEPS_KEYS });
    this.#observer.observe(this.host);
  }

  hostDisconnected(): void {
    widgets = widgets.filter((widget) => widget !== this.host);
    this.#connection?.abort();
    this.#observer?.disconnect();
    this.#isSeen = false;
  }

  hostUpdated(): void {
    const { host } = this;
    const presses = host.snapshot.board?.presses ?? 0;
    if (presses > this.#presses && host.isConnected) {
      widgets = [host, ...widgets.filter((widget) => widget !== host)];
    }
    this.#presses = presses;
  }

  readonly #take = (event: KeyboardEvent): void => {
    const board = boardInPlay(this.host);
    if (!board || event.defaultPrevented) return;
    if (isShortcut(event) || !isNothingFocused(this.host)) return;
    if (!isWanted(event, board, this.host.snapshot.alphabet) || !this.#isChosen()) return;
    event.stopPropagation();
    if (!isGridKey(event, board)) return void playKey(this.host, event);
    const grid = gridOf(this.host)!;
    // Until the grid has the focus its cursor cannot be seen, so a first Enter places nothing.
    if (event.key.startsWith('Arrow')) grid.moveCursor(event);
    else pressOnGrid(this.host, event, board);
  };

  /** Whether this is the widget that the keys go to. */
  #isChosen(): boolean {
    const candidates = widgets
      .filter((widget) => widget.ownerDocument === this.host.ownerDocument)
      .filter(canTakeKeys);
    if (!candidates.includes(this.host)) return false;
    // The usual case needs no measuring, so that typing forces no layout.
    if (candidates.length === 1 && this.#isSeen) return true;
    const shares = candidates.map(shareInView);
    const best = shares[0] >= KEEPS_KEYS ? 0 : shares.indexOf(Math.max(...shares));
    return candidates[best] === this.host && shares[best] >= IN_VIEW;
  }
}
