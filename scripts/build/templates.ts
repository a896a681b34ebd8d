// Minifies the css`` and html`` templates of a source file, without changing what they draw.
import { transformSync } from 'esbuild';
import ts from 'typescript';

/** Stands for each `${…}` while a template is treated as one text. */
const HOLE = '\uE000';

const CSS_STRING = /("(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*')/;
const CSS_STRING_OR_COMMENT = new RegExp(`${CSS_STRING.source}|/\\*[^${HOLE}]*?\\*/`, 'g');
const HTML_TAG = /<[a-z](?:"[^"]*"|'[^']*'|[^"'>])*>/i;
const HTML_TAG_OR_BREAK = new RegExp(`${HTML_TAG.source}|[ \\t]*\\n[ \\t\\n]*`, 'gi');

function minifyCss(text: string): string {
  if (!text.includes(HOLE)) {
    const { code, warnings } = transformSync(text, {
      loader: 'css',
      minify: true,
      charset: 'utf8',
    });
    if (!warnings.length) return code.trim();
  }
  // A fragment, or a sheet with holes, cannot be parsed. It loses only its comments and the spaces that never count.
  return text
    .replace(CSS_STRING_OR_COMMENT, '$1')
    .split(CSS_STRING)
    .map((part, index) =>
      index % 2 ? part : part.replace(/[ \t\n]+/g, ' ').replace(/ ?([{};,]) ?|(:) /g, '$1$2'),
    )
    .join('');
}

/** A line break between tags becomes one space, never none: it may be all that parts two words. */
function minifyHtml(text: string): string {
  if (/<(pre|textarea)\b[^>]*>(?!<\/\1>)/.test(text)) return text;
  const minifyTag = (tag: string): string =>
    tag.replace(
      /("[^"]*"|'[^']*')|[ \t\n]+(>)?/g,
      (_, quoted?: string, end?: string) => quoted ?? end ?? ' ',
    );
  return text.replace(HTML_TAG_OR_BREAK, (found) =>
    found.startsWith('<') ? minifyTag(found) : ' ',
  );
}

const MINIFIERS = new Map([
  ['css', minifyCss],
  ['html', minifyHtml],
]);

export function minifyTemplates(source: string): string {
  const file = ts.createSourceFile('source.ts', source, ts.ScriptTarget.Latest);
  const edits: { start: number; end: number; text: string }[] = [];

  function visit(node: ts.Node): void {
    ts.forEachChild(node, visit);
    if (!ts.isTaggedTemplateExpression(node)) return;
    const minify = MINIFIERS.get(node.tag.getText(file).split('.').at(-1)!);
    if (!minify) return;
    const { template } = node;
    const parts = ts.isTemplateExpression(template)
      ? [template.head, ...template.templateSpans.map(({ literal }) => literal)]
      : [template];
    const texts = minify(parts.map(({ text }) => text).join(HOLE)).split(HOLE);
    parts.forEach((part, index) => {
      const closing = index === parts.length - 1 ? '`' : '${';
      edits.push({
        start: part.getStart(file) + 1,
        end: part.end - closing.length,
        text: texts[index].replace(/\\|`|\$\{/g, '\\$&'),
      });
    });
  }

  visit(file);
  return edits
    .sort((a, b) => b.start - a.start)
    .reduce(
      (edited, { start, end, text }) => edited.slice(0, start) + text + edited.slice(end),
      source,
    );
}
