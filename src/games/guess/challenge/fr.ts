// What a challenge says in French.
import type { Sentences } from './en.js';

const fr: Sentences = {
  damaged:
    'Le code de ce défi («\u00a0challenge\u00a0») est endommagé ou incomplet. ' +
    'Demandez qu’on vous renvoie le lien.',
};

export default fr;
