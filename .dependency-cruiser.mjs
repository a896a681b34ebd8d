// Which folder of src may import which, and no import cycle. Imports of types count too.

const PURE = ['engine', 'languages'];
const WIDGET = [...PURE, 'games', 'lists', 'links', 'platform', 'session'];
const FOR_WRITERS = [...PURE, 'games', 'lists', 'links', 'platform', 'site'];

/** The other folders, and the packages, that each folder may import. */
const MAY_IMPORT = {
  engine: { folders: ['languages'] },
  languages: { folders: [] },
  lists: { folders: PURE, packages: ['papaparse', '@exodus/bytes'] },
  games: { folders: [...PURE, 'lists'] },
  links: { folders: [...PURE, 'games'] },
  platform: { folders: [...PURE, 'games', 'links'], packages: ['fflate'] },
  session: { folders: [...WIDGET, 'panels'] },
  community: { folders: WIDGET },
  panels: { folders: WIDGET, packages: ['lit'] },
  elements: { folders: WIDGET, packages: ['lit'] },
  tally: { folders: [...PURE, 'games'] },
  site: { folders: [...FOR_WRITERS, 'session', 'elements'], packages: ['lit'] },
  'list-editor': {
    folders: FOR_WRITERS,
    packages: ['lit', '@borgar/xlsx-convert', 'numfmt', 'fflate'],
  },
  builder: { folders: [...FOR_WRITERS, 'list-editor'], packages: ['lit', 'fflate'] },
  wordpress: { folders: [...FOR_WRITERS, 'list-editor', 'builder'], packages: ['lit', 'react'] },
};

const anyOf = (names) => `(${names.join('|')})`;

const folderRules = Object.entries(MAY_IMPORT).flatMap(([folder, { folders, packages = [] }]) => [
  {
    name: `folders-of-${folder}`,
    // engine/index.ts is an entry of the package, which gathers what a programmer needs.
    from: { path: `^src/${folder}/`, pathNot: '^src/engine/index\\.ts$' },
    to: { path: '^src/[^/]+/', pathNot: `^src/${anyOf([folder, ...folders])}/` },
  },
  {
    name: `packages-of-${folder}`,
    from: { path: `^src/${folder}/` },
    to: { path: 'node_modules/', pathNot: `node_modules/(@types/)?${anyOf(packages)}/` },
  },
]);

export default {
  forbidden: [
    { name: 'no-cycle', from: {}, to: { circular: true } },
    {
      name: 'no-game-in-another',
      from: { path: '^src/games/([^/]+)/' },
      to: { path: '^src/games/[^/]+/', pathNot: '^src/games/$1/' },
    },
    {
      name: 'src-stands-alone',
      from: { path: '^src/' },
      to: { path: '^(demo|scripts|test|words)/' },
    },
    {
      name: 'no-page-in-another',
      from: { path: '^demo/([^/]+)/' },
      to: { path: '^demo/', pathNot: '^demo/$1/' },
    },
    ...folderRules,
  ].map((rule) => ({ ...rule, severity: 'error' })),
  options: {
    doNotFollow: { path: 'node_modules' },
    // The generated files join code with its sentences and words, whatever their folders.
    exclude: { path: '^src/generated/' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'default'] },
  },
};
