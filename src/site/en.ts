// What every page with a game on it may say, in English.

const en = {
  foreignList:
    'This link asks for a word list from a site that site.json does not name, ' +
    'so here is the ordinary game.',
  badLink: (parameter: string): string =>
    `“${parameter}” takes an address that starts with http:// or https://, so it was left out.`,
  badColour: (parameter: string): string =>
    `“${parameter}” takes six hexadecimal digits, such as 17704d, so it was left out.`,
  damaged: (parameter: string): string =>
    `“${parameter}” has been cut short or altered in this link, so it was left out.`,
  noModule: 'The game could not be loaded. Check your connection, then reload the page.',
};

export type Sentences = typeof en;
export default en;
