// A writer's title, clue, reward and issues, as they are drawn. Their rules are in test/session.
import { expect } from '@open-wc/testing';
import { win } from './support/games.js';
import { openPanel, pick, play, press, push } from './support/input.js';
import { change, mount, page, remount, setDay, TODAY, widgetsIn } from './support/page.js';
import { focus, has, names, one, parts, textOf, tiles, under } from './support/roles.js';

const CLUED = 'words="word,clue\ncrane,A tall bird"';

const linksIn = (root) => under(root).filter(({ localName }) => localName === 'a');

describe('slots', () => {
  async function slotted() {
    const [game] = widgetsIn(
      await page(`<five-letters words="crane">
        <p slot="won">Prize</p><p slot="lost">Consolation</p><p>No scripts</p>
      </five-letters>`),
    );
    const shown = () => [...game.children].filter((child) => child.getClientRects().length);
    return { game, shown: () => shown().map(textOf) };
  }

  it('`won` is shown after a win alone, and not for practice', async () => {
    const { game, shown } = await slotted();
    expect(shown()).to.eql([]);
    await win(game);
    expect(shown()).to.eql(['Prize']);
    await pick(game, 'Practice');
    await win(game);
    expect(shown()).to.eql([]);
  });

  it('`lost` is shown after a loss', async () => {
    const { game, shown } = await slotted();
    await openPanel(game, 'Menu', 'Give up');
    await push(game, 'Really give up?');
    expect([game.state.status, shown()]).to.eql(['lost', ['Consolation']]);
  });

  it('a form in one gets its own keys', async () => {
    const [game] = widgetsIn(
      await page('<five-letters words="crane"><input slot="won"></five-letters>'),
    );
    const field = game.firstElementChild;
    const heard: string[] = [];
    field.addEventListener('keydown', ({ key }) => heard.push(key));
    await win(game);
    field.focus();
    await press('a', 'b', 'Backspace');
    expect([field.value, heard]).to.eql(['a', ['a', 'b', 'Backspace']]);
  });
});

describe('a clue', () => {
  const clues = (game) => parts(game, 'clue').map(textOf);

  it('stands above the board when it is shown, and ::part(clue) reaches it', async () => {
    await page('<style>five-letters::part(clue) { color: rgb(1, 2, 3) }</style>');
    const game = await mount(`${CLUED} clues="shown"`);
    const [clue] = parts(game, 'clue');
    expect([clues(game), getComputedStyle(clue).color]).to.eql([
      ['Clue A tall bird'],
      'rgb(1, 2, 3)',
    ]);
    const { top } = tiles(game)[0].getBoundingClientRect();
    expect(clue.getBoundingClientRect().bottom).to.be.at.most(top);
  });

  it('waits for the result by default', async () => {
    const game = await mount(CLUED);
    expect(textOf(game)).not.to.contain('tall bird');
    await win(game);
    expect(clues(one(game, 'group', 'Result'))).to.eql(['Clue A tall bird']);
  });

  it('can be asked for by keyboard, which leaves the focus in the game', async () => {
    const game = await mount(`${CLUED} clues="asked" keys="focus"`);
    expect(textOf(game)).not.to.contain('tall bird');
    one(game, 'button', 'Show the clue').focus();
    await press('Enter', 'c');
    expect([clues(game), game.state.draft]).to.eql([['Clue A tall bird'], 'c']);
    expect(focus()).not.to.equal('nothing');
  });
});

describe('a writer’s text and links', () => {
  it('text stays text in the title, the clue, the definition and the message', async () => {
    const hostile = (name) => `<img src=x><a href=/>${name}</a>`;
    const row = ['crane', ...['clue', 'definition', 'message'].map(hostile)];
    const game = await mount('clues="shown"');
    await change(game, {
      name: hostile('title'),
      words: `word,clue,definition,message\n${row.join(',')}`,
    });
    await win(game);
    for (const name of ['title', 'clue', 'definition', 'message']) {
      expect(textOf(game)).to.contain(hostile(name));
    }
    await change(game, { words: 'crane', 'won-text': hostile('reward') });
    expect(textOf(game)).to.contain(hostile('reward'));
    expect(under(game).filter((element) => element.matches('img, a'))).to.have.length(0);
  });

  it('each link shows the host that it really leads to', async () => {
    const game = await mount('words="crane" name="Birds"');
    await change(game, {
      'home-url': 'https://writer.example/birds',
      'won-link': 'https://bank.example@shop.example/prize',
    });
    expect(names(game, 'heading')).to.eql(['Birds writer.example']);
    expect(linksIn(game)).to.have.length(1);
    await win(game);
    expect(linksIn(game).map((link: any) => [link.host, textOf(link)])).to.eql([
      ['writer.example', 'Birds writer.example'],
      ['shop.example', 'shop.example'],
      ['writer.example', 'More from Birds writer.example'],
    ]);
    expect(linksIn(game)[1].getAttribute('rel')).to.contain('noopener');
  });

  it('a link that is not http or https is never drawn', async () => {
    const game = await mount('home-url="javascript:void 0" won-link="data:text/html,x" name="B"');
    await change(game, { words: 'word,link\ncrane,javascript:void 0' });
    await win(game);
    expect([has(game, 'group', 'Result'), linksIn(game).length]).to.eql([true, 0]);
  });
});

describe('issues', () => {
  it('ten letters fit 320 px', async () => {
    const game = await mount('words="lighthouse" style="width: 320px"');
    await play(game, 'wwwwwwwwww');
    const frame = game.getBoundingClientRect();
    const row = tiles(game).slice(0, 10);
    const boxes = row.map((tile) => tile.getBoundingClientRect());
    expect([frame.width, tiles(game).length]).to.eql([320, 60]);
    expect(boxes[0].left).to.be.at.least(frame.left);
    expect(boxes[9].right).to.be.at.most(frame.right);
    expect(boxes[0].width).to.be.at.least(24);
    expect(row.filter((tile) => tile.scrollWidth > tile.clientWidth)).to.have.length(0);
  });

  it('the archive lists those that have opened, and opens one', async () => {
    const weekly = 'words="maple honey syrup sugar" schedule="weekly" from="2026-07-20"';
    setDay(TODAY - 14);
    await win(await mount(weekly));
    setDay(TODAY);
    const game = await remount(weekly);
    const panel = await openPanel(game, 'Menu', 'Archive');
    expect(names(panel, 'button')).to.eql([
      'Close',
      'No. 3, Monday 3 August 2026, not played',
      'No. 2, Monday 27 July 2026, not played',
      'No. 1, Monday 20 July 2026, finished, 1',
    ]);
    await push(panel, /^No\. 2/);
    await game.ready;
    expect(game.state).to.include({ issue: 2, day: TODAY - 7, mode: 'archive' });
    expect(textOf(parts(game, 'header')[0])).to.contain('No. 2 Monday 27 July');
  });
});
