// What each entry of the package exports, as the compiler sees it.
import ts from 'typescript';
import { inRoot } from '../paths.js';

export interface Export {
  name: string;
  /** A value's signature or type. */
  signature?: string;
  /** A type's declaration, with its comments. */
  declaration?: string;
  description: string;
}

/** Each import path of the package, with its source. */
const ENTRIES = {
  'five-letters': 'src/five-letters.ts',
  'five-letters/engine': 'src/engine/index.ts',
  'five-letters/words': 'src/words.ts',
};

function programOf(files: string[]): ts.Program {
  const options = {
    strict: true,
    target: ts.ScriptTarget.ES2023,
    module: ts.ModuleKind.NodeNext,
    types: [],
  };
  return ts.createProgram(
    files.map((file) => inRoot(file)),
    options,
  );
}

const descriptionOf = (symbol: ts.Symbol, checker: ts.TypeChecker): string =>
  ts.displayPartsToString(symbol.getDocumentationComment(checker));

/** The type and the JSDoc of each member of a type that a file exports. */
export function membersOfType(
  file: string,
  name: string,
): Record<string, { type: string; description: string }> {
  const program = programOf([file]);
  const checker = program.getTypeChecker();
  const module = checker.getSymbolAtLocation(program.getSourceFile(inRoot(file))!)!;
  const exported = checker.tryGetMemberInModuleExports(name, module)!;
  const members = checker.getDeclaredTypeOfSymbol(exported).getProperties();
  return Object.fromEntries(
    members.map((member) => {
      const type = checker.typeToString(checker.getTypeOfSymbol(member));
      return [member.name, { type, description: descriptionOf(member, checker) }];
    }),
  );
}

/** The names of types in a piece of source. */
function typeNamesIn(node: ts.Node): ts.Node[] {
  const names: ts.Node[] = [];
  if (ts.isTypeReferenceNode(node)) names.push(node.typeName);
  if (ts.isExpressionWithTypeArguments(node)) names.push(node.expression);
  node.forEachChild((child) => void names.push(...typeNamesIn(child)));
  return names;
}

/** Each entry's exports, then the types that they use. Classes are left to the manifest. */
export function exportsByEntry(): [string, Export[]][] {
  const program = programOf(Object.values(ENTRIES));
  const checker = program.getTypeChecker();

  const original = (symbol: ts.Symbol): ts.Symbol =>
    symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
  const isOwnType = ({ flags, declarations }: ts.Symbol): boolean =>
    !!(flags & (ts.SymbolFlags.Interface | ts.SymbolFlags.TypeAlias)) &&
    !declarations![0].getSourceFile().isDeclarationFile;

  function declarationOf(symbol: ts.Symbol): string {
    const source = symbol.declarations![0].getText().replace(/^export /, '');
    // A type that is derived from a value means nothing without that value, so it is spelt out.
    if (!(symbol.flags & ts.SymbolFlags.TypeAlias) || !/\btypeof\b/.test(source)) return source;
    const flags =
      ts.TypeFormatFlags.InTypeAlias |
      ts.TypeFormatFlags.UseSingleQuotesForStringLiteralType |
      ts.TypeFormatFlags.NoTruncation;
    const type = checker.getDeclaredTypeOfSymbol(symbol);
    return `type ${symbol.name} = ${checker.typeToString(type, undefined, flags)};`;
  }

  function describe(symbol: ts.Symbol): Export {
    const { name } = symbol;
    const description = descriptionOf(symbol, checker);
    if (isOwnType(symbol)) return { name, description, declaration: declarationOf(symbol) };
    const type = checker.getTypeOfSymbol(symbol);
    const [call] = type.getCallSignatures();
    return {
      name,
      description,
      signature:
        name + (call ? checker.signatureToString(call) : `: ${checker.typeToString(type)}`),
    };
  }

  return Object.entries(ENTRIES).map(([path, file]) => {
    const module = checker.getSymbolAtLocation(program.getSourceFile(inRoot(file))!)!;
    const symbols = new Set(
      checker
        .getExportsOfModule(module)
        .map(original)
        .filter(({ flags }) => !(flags & ts.SymbolFlags.Class)),
    );
    for (const symbol of symbols) {
      const names = isOwnType(symbol) ? typeNamesIn(symbol.declarations![0]) : [];
      for (const used of names
        .map((name) => original(checker.getSymbolAtLocation(name)!))
        .filter(isOwnType))
        symbols.add(used);
    }
    return [path, [...symbols].map(describe)];
  });
}
