// What a challenge says in English.
const en = {
  damaged: 'This challenge code is damaged or cut short. Ask your friend to send the link again.',
};

export type Sentences = typeof en;
export default en;
