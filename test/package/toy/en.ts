export default { next: 'Next word in', copy: 'Copy the word.', wrong: 'Look again' };
