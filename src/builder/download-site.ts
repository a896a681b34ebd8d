// "Download my site": asks what must be asked, and gives the home page its link preview.
import { strFromU8, strToU8, zipSync } from 'fflate';
import type { Sentences } from '../generated/sentences/builder.js';
import { ask } from '../list-editor/question.js';
import { saveFile } from '../platform/save-file.js';
import { make } from '../site/dom.js';
import type { Design } from './design.js';
import { fetchFile } from './fetch-file.js';
import { paletteFor, pitchOf, titleOf } from './invitation.js';
import type { Puzzle } from './puzzle.js';
import { homeDesign, isBehind, liveSite, PICTURE, releaseFiles, siteFiles } from './site-zip.js';

const WIDTH = 1200;
const HEIGHT = 630;

export interface Order {
  address: string;
  /** The first is the home page. */
  ticked: Puzzle[];
  remembered: Puzzle[];
  picture?: File;
}

/** The writer's own picture, cut to size, or else their title over a row of tiles. */
async function drawPicture(design: Design, own?: File): Promise<Uint8Array> {
  const canvas = make('canvas', { width: WIDTH, height: HEIGHT });
  const pen = canvas.getContext('2d')!;
  const { paper, ink, green, yellow, grey } = paletteFor(design);
  pen.fillStyle = paper;
  pen.fillRect(0, 0, WIDTH, HEIGHT);
  if (own) {
    const image = await createImageBitmap(own);
    const scale = Math.max(WIDTH / image.width, HEIGHT / image.height);
    const [width, height] = [image.width * scale, image.height * scale];
    pen.drawImage(image, (WIDTH - width) / 2, (HEIGHT - height) / 2, width, height);
  } else {
    Object.assign(pen, { fillStyle: ink, font: 'bold 104px Georgia, serif', textAlign: 'center' });
    pen.fillText(titleOf(design), WIDTH / 2, 270, WIDTH - 120);
    for (const [index, colour] of [green, yellow, grey, green, green].entries()) {
      pen.fillStyle = colour;
      pen.fillRect(268 + index * 136, 350, 120, 120);
    }
  }
  const blob = await new Promise<Blob | null>((done) => canvas.toBlob(done));
  return new Uint8Array(await blob!.arrayBuffer());
}

/** Programs that draw a link's preview run no script, so the page itself must name the puzzle. */
function withPreview(page: Uint8Array, design: Design, address: string): Uint8Array {
  const html = new DOMParser().parseFromString(strFromU8(page), 'text/html');
  const [title, pitch] = [titleOf(design), pitchOf(design)];
  const contents = {
    description: pitch,
    'og:title': title,
    'og:description': pitch,
    'og:image': address + PICTURE,
    'og:image:alt': title,
  };
  html.title = title;
  for (const [name, content] of Object.entries(contents)) {
    const meta = html.querySelector(`meta[name="${name}"], meta[property="${name}"]`);
    meta?.setAttribute('content', content);
  }
  return strToU8(`<!doctype html>\n${html.documentElement.outerHTML}`);
}

/** Says whether the zip was given, and not turned down. Throws a sentence if it cannot be made. */
export async function downloadSite(order: Order, strings: Sentences): Promise<boolean> {
  const { address, ticked, remembered, picture } = order;
  const { unreached, behind } = strings.site;
  const release = await releaseFiles(fetchFile, strings);
  const live = await liveSite(address, remembered, fetchFile, strings);
  if (!live && !(await ask({ ...unreached, text: unreached.text({ address }) }))) return false;
  const undone = ticked.filter((puzzle) => live && isBehind(puzzle, live));
  const items = undone.map((puzzle) => titleOf(homeDesign(puzzle)));
  if (items.length && !(await ask({ ...behind, items }))) return false;

  const files = siteFiles(release, ticked, address, live);
  const home = ticked[0] ? homeDesign(ticked[0]) : live?.home && { address, attributes: live.home };
  if (home) {
    files['index.html'] = withPreview(files['index.html'], home, address);
    const keepsPicture = live?.picture && live.home?.name === home.attributes.name && !picture;
    if (!keepsPicture) {
      files[PICTURE] = await drawPicture(home, picture).catch(() => {
        throw new Error(strings.site.badPicture);
      });
    }
  }
  saveFile('five-letters-site.zip', zipSync(files), 'application/zip');
  return true;
}
