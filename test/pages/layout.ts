// Finds what is wrong with a widget's layout. It runs in the page.

/** With `whole`, the grid and the keyboard must also be on the screen with no scrolling. */
export function layoutFaults(game: Element, whole: boolean) {
  const within = (root: ParentNode): Element[] =>
    [...root.querySelectorAll('*')].flatMap((each) => [
      each,
      ...(each.shadowRoot ? within(each.shadowRoot) : []),
    ]);
  const parentOf = (each: Element) => each.parentElement ?? (each.getRootNode() as ShadowRoot).host;
  const around = (each: Element): Element[] =>
    each === game ? [] : [parentOf(each), ...around(parentOf(each))];
  const nameOf = (each: Element) =>
    `“${(each.ariaLabel ?? each.textContent!).trim().slice(0, 30)}”`;
  const scrolls = (each: Element) =>
    getComputedStyle(each).overflowY === 'auto' && each.scrollHeight > each.clientHeight + 1;
  const faults = new Set<string>();
  const frame = game.getBoundingClientRect();
  const { scrollWidth, clientWidth, scrollHeight, clientHeight } = document.documentElement;
  if (scrollWidth > clientWidth || (whole && scrollHeight > clientHeight))
    faults.add('The page scrolls');

  // A passing message lies over the board on purpose, and a live region is not for the eye.
  const things = within(game.shadowRoot!)
    .filter((each) =>
      each.matches(
        'button, select, input, textarea, label, h2, h3, p, dt, dd, li, [role$=cell], [role=rowheader]',
      ),
    )
    .filter(
      (each) =>
        each.checkVisibility({ visibilityProperty: true }) &&
        !each.matches('[role=status][part], .unseen'),
    )
    .map((each) => ({
      each,
      box: each.getBoundingClientRect(),
      scroller: around(each).find(scrolls),
    }))
    .filter(({ box }) => box.width && box.height);

  for (const [index, { each, box, scroller }] of things.entries()) {
    const name = nameOf(each);
    if (box.left < frame.left - 1 || box.right > frame.right + 1)
      faults.add(`${name} sticks out sideways`);
    if (!scroller && (box.top < frame.top - 1 || box.bottom > frame.bottom + 1))
      faults.add(`${name} is out of reach`);
    const isText = each.matches('button:not([part~=key]), h2, h3, p, dt, dd');
    if (isText && each.scrollWidth > each.clientWidth + 1) faults.add(`${name} is cut short`);
    const isTarget =
      each.matches('button') ||
      (each.matches('[role=gridcell][part]') && game.getAttribute('game') === 'squares');
    if (isTarget && Math.min(box.width, box.height) < 24)
      faults.add(`A ${each.part[0] ?? name} is under 24 px`);
    if (whole && scroller && each.matches('[part~=key]'))
      faults.add('The keyboard needs scrolling');
    // A ladder grows without limit, so its rungs scroll behind its target.
    const isRung =
      game.getAttribute('game') === 'ladder' &&
      scroller?.getRootNode() === each.getRootNode() &&
      each.matches('[role]');
    if (isRung) continue;
    if (whole && scroller && each.matches('[role=gridcell]') && box.bottom > frame.bottom)
      faults.add('The grid needs scrolling');
    for (const other of things.slice(index + 1)) {
      if (other.scroller !== scroller || each.contains(other.each)) continue;
      const across = Math.min(box.right, other.box.right) - Math.max(box.left, other.box.left);
      const down = Math.min(box.bottom, other.box.bottom) - Math.max(box.top, other.box.top);
      if (across > 1 && down > 1) faults.add(`${name} overlaps ${nameOf(other.each)}`);
    }
  }
  return things.length ? [...faults] : ['Nothing is drawn'];
}
