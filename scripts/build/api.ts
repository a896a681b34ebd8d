// Writes the API page from the manifest and the package's exports.
import { readFileSync } from 'node:fs';
import type { ClassMember } from 'custom-elements-manifest/schema.js';
import { inRoot } from '../paths.js';
import { exportsByEntry, type Export } from './exports.js';
import { elements, type Element } from './manifest.js';

type Cells = (string | undefined)[];

const code = (text?: string): string => (text ? `\`${text}\`` : '');

const cellText = (text = ''): string => text.replace(/\s+/g, ' ').replaceAll('|', '\\|');

const row = (cells: Cells): string =>
  cells
    .map((cell) => cellText(cell))
    .join(' | ')
    .trimEnd();

/** A column that is empty in every row is left out, and so is a table with no rows. */
function table(headings: string[], rows: Cells[] = []): string {
  const filled = (cells: Cells): Cells =>
    cells.filter((_, column) => rows.some((other) => other[column]));
  return rows.length
    ? [headings, headings.map(() => '---'), ...rows].map(filled).map(row).join('\n')
    : '';
}

const paragraphs = (...texts: Cells): string => texts.filter(Boolean).join('\n\n');

const section = (heading: string, body: string): string => body && paragraphs(heading, body);

/** The names in an event's `detail`: `state, reason`. */
const detailOf = (type = ''): string | undefined => type.match(/\w+(?=:)/g)?.join(', ');

function signatureOf(member: ClassMember): string {
  if (member.kind === 'field')
    return member.type ? `${member.name}: ${member.type.text}` : member.name;
  const parameters = member.parameters?.map(({ name, type }) => `${name}: ${type?.text}`) ?? [];
  return `${member.name}(${parameters.join(', ')}): ${member.return?.type?.text}`;
}

function elementSection(element: Element): string {
  const {
    tagName,
    description,
    attributes = [],
    members = [],
    events,
    cssParts,
    cssProperties,
    slots,
  } = element;
  const others = members.filter(
    ({ name }) => !attributes.some(({ fieldName }) => fieldName === name),
  );
  const listed = (heading: string, headings: string[], rows?: Cells[]): string =>
    section(`### ${heading}`, table([...headings, 'Description'], rows));
  return paragraphs(
    `## \`<${tagName}>\``,
    description,
    listed(
      'Attributes',
      ['Attribute'],
      attributes.map((each) => [code(each.name), each.description]),
    ),
    listed(
      'Properties and methods',
      ['Member'],
      others.map((each) => [code(signatureOf(each)), each.description]),
    ),
    listed(
      'Events',
      ['Event', 'Detail'],
      events?.map((each) => [code(each.name), code(detailOf(each.type?.text)), each.description]),
    ),
    listed(
      'Parts',
      ['Part'],
      cssParts?.map((each) => [code(each.name), each.description]),
    ),
    listed(
      'Custom properties',
      ['Property', 'Default'],
      cssProperties?.map((each) => [code(each.name), code(each.default), each.description]),
    ),
    listed(
      'Slots',
      ['Slot'],
      slots?.map((each) => [code(each.name) || 'The default', each.description]),
    ),
  );
}

function entrySection([path, exported]: [string, Export[]]): string {
  const values = exported.flatMap(({ signature, description }) =>
    signature ? [[code(signature), description]] : [],
  );
  // The table of events says all that their map does.
  const types = exported.flatMap(({ name, declaration, description }) =>
    declaration && name !== 'FiveLettersEventMap'
      ? [(description && `/** ${description} */\n`) + declaration]
      : [],
  );
  return section(
    `## Imports from \`${path}\``,
    paragraphs(
      table(['Export', 'Description'], values),
      types.length ? `\`\`\`ts\n${paragraphs(...types)}\n\`\`\`` : '',
    ),
  );
}

export function apiPage(): string {
  const text = paragraphs(
    '# API',
    '`npm run build` writes this page from the JSDoc in `src/`. To change it, edit that.',
    ...elements().map(elementSection),
    '## A game from the parts',
    'The parts take the same custom properties, and their labels are English.',
    `\`\`\`html\n${readFileSync(inRoot('docs/parts.html'), 'utf8')}\`\`\``,
    ...exportsByEntry().map(entrySection),
  );
  return `${text}\n`;
}
