// Writes src/generated: the sentences, the alphabets, the extras and the words that tools need.
import { writeAlphabets } from './alphabets.js';
import { writeExtras } from './generate/extras.js';
import { writeSentences } from './generate/sentences.js';
import { writeWords } from './generate/words.js';
import { removeOthers } from './generate/write.js';

const interfaces = writeSentences();
writeAlphabets();
writeExtras(interfaces);
writeWords();
removeOthers();
