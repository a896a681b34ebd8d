// The headings that name a list's columns, in the languages that most writers use.
import { fold } from '../engine/fold.js';
import type { Column } from './model.js';

/** `notes` may be for the writer's own eyes. A `detail` is known, and is of no use to the game. */
export type Heading = Column | 'notes' | 'detail';

const LONGEST_HEADING = 80;

const ORDER = ['word', 'issue', 'date', 'clue', 'definition', 'message', 'link', 'notes'] as const;

/** For each of `ORDER`, between commas, the names that it has. */
const NAMES: Record<string, string> = {
  en: 'word answer, issue, date, clue hint, definition def meaning description gloss explanation, message reward congratulation, link url, note comment remark',
  fr: 'mot réponse, numéro, date, indice, définition sens signification, message récompense félicitation, lien, note commentaire remarque',
  es: 'palabra respuesta, número, fecha, pista, definición significado, mensaje premio, enlace, nota comentario',
  de: 'wort wörter lösung lösungswort antwort, ausgabe, datum, hinweis tipp, definition bedeutung erklärung, nachricht belohnung, link, notiz notizen kommentar',
  it: 'parola risposta soluzione, numero, data, indizio suggerimento, definizione significato, messaggio premio, collegamento, note commento',
  pt: 'palavra resposta, número, data, dica pista, definição significado, mensagem prémio, ligação, nota comentário',
  nl: 'woord woorden antwoord, editie, datum, hint aanwijzing, definitie betekenis, bericht beloning, link, notitie opmerking',
  pl: 'słowo słowa hasło wyraz, wydanie, data, podpowiedź wskazówka, definicja znaczenie, wiadomość nagroda, link, notatki uwagi',
  cs: 'slovo slova, vydání, datum, nápověda, definice význam, zpráva odměna, odkaz, poznámka poznámky',
  ru: 'слово слова ответ, выпуск, дата, подсказка, определение значение, сообщение награда, ссылка, заметки примечание',
  uk: 'слово слова відповідь, випуск, дата, підказка, визначення значення, повідомлення нагорода, посилання, нотатки примітка',
  el: 'λέξη λέξεις απάντηση, τεύχος, ημερομηνία, στοιχείο υπόδειξη, ορισμός σημασία, μήνυμα, σύνδεσμος, σημειώσεις',
  tr: 'kelime sözcük cevap, sayı, tarih, ipucu, tanım anlam, mesaj ödül, bağlantı, notlar',
  sv: 'ord svar, utgåva, datum, ledtråd, definition betydelse, meddelande, länk, anteckningar',
  da: 'ord svar, udgave, dato, ledetråd, definition betydning, besked, link, noter',
  nb: 'ord svar, utgave, dato, ledetråd, definisjon betydning, melding, lenke, notater',
  fi: 'sana sanat vastaus, numero, päivämäärä, vihje, määritelmä merkitys, viesti, linkki, muistiinpanot',
  hu: 'szó szavak, szám, dátum, tipp súgó, meghatározás jelentés, üzenet, hivatkozás, megjegyzés',
  ro: 'cuvânt cuvinte răspuns, ediție, data, indiciu, definiție, mesaj, link, note',
  ca: 'paraula paraules, número, data, pista, definició significat, missatge, enllaç, notes',
};

/** Headings that count only if no plainer one names their column. */
const LOOSE: [Heading, RegExp][] = [
  ['word', /^((solution|terme?|lemm[ae]|forme?)s?|entry|entree|ortho)$/],
  ['issue', /^issue ?(#|no\.?|number)$/],
  ['date', /^(day|jour|when|week of|opens|published|publication|parution)$/],
  ['clue', /^(question|riddle|devinette)s?$/],
  ['definition', /^explications?$/],
  ['detail', /^(#|n[o°r]?\.?|id|num(ber|mer)?|ran[kg]|count|freq\w*|pos|part of speech)$/],
  ['detail', /^(categor\w+|(edition|week|semaine)( ?(#|no\.?|number))?)$/],
];

/** As in `Send date`, `Date d’envoi`, `Word of the week` and `Clue text`. */
const QUALIFIED = [
  /^\w+[ _-](\S+)$/,
  /^(?:\w+[ _-])?(\S+) (?:text$|d['’]|(?:de|du|del|della|des|der|do|da|van|of|to|for|pour) )/,
];

const LANGUAGES_BY_NAME = new Map<string, { heading: Heading; languages: string[] }>();
for (const [lang, columns] of Object.entries(NAMES)) {
  columns.split(', ').forEach((names, index) => {
    for (const name of fold(names).split(' ')) {
      const languages = [...(LANGUAGES_BY_NAME.get(name)?.languages ?? []), lang];
      LANGUAGES_BY_NAME.set(name, { heading: ORDER[index], languages });
    }
  });
}

/** Folded, and without a closing colon or a remark in brackets. */
const plain = (cell: string): string =>
  cell.length > LONGEST_HEADING ? '' : fold(cell).replace(/ ?(:|\(.{0,30}\))$/, '');

/** What a cell names in one word. With `lang`, only that language, English and French count. */
export function exactHeading(cell: string, lang?: string): Heading | undefined {
  const name = plain(cell).replace(/^word ?list$/, 'words');
  const found = LANGUAGES_BY_NAME.get(name) ?? LANGUAGES_BY_NAME.get(name.replace(/s$/, ''));
  const isExpected = found?.languages.some((each) => !lang || [lang, 'en', 'fr'].includes(each));
  return isExpected ? found?.heading : undefined;
}

export const looseHeading = (cell: string): Heading | undefined =>
  LOOSE.find(([, pattern]) => pattern.test(plain(cell)))?.[0];

function qualifiedHeading(cell: string): Heading | undefined {
  const names = QUALIFIED.map((pattern) => pattern.exec(plain(cell))?.[1] ?? '');
  return names.map((name) => exactHeading(name)).find((found) => found && found !== 'issue');
}

export const headingOf = (cell: string): Heading | undefined =>
  exactHeading(cell) ?? looseHeading(cell) ?? qualifiedHeading(cell);
